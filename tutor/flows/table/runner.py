"""Keeps a game moving: it shows events, lets the computers play, and waits for people."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.engine.game import Game
from tutor.flows.flow import Memory
from tutor.flows.scheduler import OneJob, Scheduler
from tutor.flows.table.origins import Origin, Origins
from tutor.flows.table.playback import Playback, Played
from tutor.flows.table.seating import Player, Seating
from tutor.flows.table.settings import Style
from tutor.flows.table.turns import Next, Turns

_ROUND_PAUSE = 4  # seconds for which a round's scores stay, if there is nobody to ask


class Runner:
    """It knows nothing of screens. `shown` is called whenever the table may look different."""

    def __init__(
        self,
        game: Game,
        players: Sequence[Player],
        scheduler: Scheduler,
        style: Style,
        shown: Callable[[], object],
    ) -> None:
        self.game, self.style, self._shown = game, style, shown
        self.playback, self.seating = Playback(game), Seating(game, players)
        self.turns = Turns(self.playback, self.seating)
        self.origins = Origins(self.playback.timeline)
        self.attended = False  # somebody looks on who can start a round, even if nobody plays
        self.skipping = False
        self._thinking = False
        self.before_restart: Played | None = None
        self._ready: set[int] = set()  # for the next round
        self._job = OneJob(scheduler)
        self._closed = False

    @property
    def held(self) -> bool:
        """Whether play stands still for something other than the game, such as a lesson."""
        return False

    @property
    def awaited(self) -> list[int]:
        """The people without whom it cannot go on."""
        if self.turns.next is not Next.ROUND:
            return self.turns.asked
        return [s for s in self.turns.still_in or self.seating.people if s not in self._ready]

    @property
    def memory(self) -> Memory:
        playback = self.playback
        return playback.played._asdict() | {
            "shown": playback.moment.told if playback.behind else None,
            "passed for": list(playback.private),
            "style": self.style._asdict(),
            "origins": self.origins.as_data(),
            "before restart": self.before_restart,
            "ready": sorted(self._ready),
            "skipping": self.skipping,
            "stepping": self._thinking and self.style.step,
        }

    def recall(self, memory: Memory) -> None:
        """Without "moves", the game stays as it stands."""
        playback, timeline = self.playback, self.playback.timeline
        self.style = self.style.updated(memory.get("style", {}))
        self.origins.restore(memory.get("origins", {}))
        if "moves" in memory:
            playback.return_to(Played(memory.get("given", 0), memory["moves"]))
        if "shown" not in memory:
            self.origins.note_undoing()
            playback.catch_up()
            self.set_the_scene()
        elif memory["shown"]:
            playback.show_up_to(memory["shown"])
        for line in memory.get("passed for", ()):
            view = timeline.view(timeline.lines[line].seat or 0, timeline.moment(line))
            if automatic := self.turns.automatic(view):
                playback.tell_privately(line, automatic[1])
        earlier = memory.get("before restart")
        self.before_restart = Played(*earlier) if earlier else None
        self._ready = set(memory.get("ready", ()))

    def go_on(self, memory: Memory) -> None:
        """After `recall`, take up whatever was under way."""
        self.go()
        if memory.get("skipping"):
            self.skip_to_the_end()
        elif memory.get("stepping"):
            self.step()

    def go(self) -> None:
        """Show the table, and arrange whatever happens next."""
        self._job.cancel()
        self.skipping = self._thinking = False
        if self.playback.changed_elsewhere:
            self.playback.catch_up()
            self.origins.note_undoing()
        hurry = not (self.style.pace or self.style.step)
        while hurry and self.turns.next is Next.EVENT and not self.held:
            self.playback.advance()
        waiting_for = self.turns.next
        if waiting_for is not Next.ROUND:
            self._ready.clear()
        self._shown()
        if self._closed or self.held or waiting_for in (Next.PERSON, Next.NOTHING):
            return
        if waiting_for is Next.ROUND:
            if not (self.attended or self.awaited):
                self._job.later(0 if self._ready else _ROUND_PAUSE, self.step)
        elif not self.style.step:
            self._job.later(self._pause(), self.step)

    def step(self) -> None:
        """Let the next thing happen that needs no person."""
        turn = self.playback.moment.state.turn or 0
        match None if self.playback.changed_elsewhere else self.turns.next:
            case Next.COMPUTER:
                self._thinking = True
                self._think(turn)
                return
            case Next.AUTOMATIC if automatic := self.turns.automatic(self.turns.view(turn)):
                self.playback.play(*automatic)
            case Next.EVENT | Next.ROUND:
                self.playback.advance()
        self.go()

    def ready(self, seat: int) -> None:
        """A person has seen the round's scores."""
        self._ready.add(seat)
        if self.awaited:
            self._shown()
        else:
            self.step()

    def decide(self, seat: int, move: str, origin: Origin) -> None:
        if not self.playback.changed_elsewhere:
            decision = self.origins.coming(seat)
            if self.before_restart:  # only now is the earlier play given up
                self.origins.note_undoing()
            self.turns.answer(seat, move)
            self.origins.mark(decision, origin)
            self.before_restart = None
        self.go()

    def skip_to_the_end(self) -> None:
        def finish(moves: list[str]) -> None:
            if not self.playback.changed_elsewhere:
                self.playback.play_through(moves)
            self.go()

        self.skipping = True
        self._shown()
        self._job.background(self.seating.ending(), finish)

    def last_choice(self) -> int | None:
        """The index of the latest line that a person chose."""
        timeline, people = self.playback.timeline, self.seating.people
        for index in reversed(range(len(timeline.lines))):
            seat, _, move, _ = timeline.lines[index]
            if move is None or seat is None or seat not in people:
                continue
            if not self.turns.automatic(timeline.view(seat, timeline.moment(index))):
                return index
        return None

    def undo(self) -> None:
        """Go back to a person's last decision or, just after a restart, to where the game was."""
        index, earlier, self.before_restart = self.last_choice(), self.before_restart, None
        if index is not None:
            self.playback.rewind(index)
            self.origins.note_undoing()
        elif earlier:
            self.playback.return_to(earlier)
        self.go()

    def restart(self) -> None:
        if self.last_choice() is not None:
            self.before_restart = self.playback.played
        self.playback.rewind(0)
        self.set_the_scene()
        self.go()

    def set_the_scene(self) -> None:
        """In step mode, a game in which nobody has moved begins with the dealing."""
        timeline = self.playback.timeline
        if self.style.step and timeline.last_decision() is None and not timeline.setup.position:
            self.playback.show_from(0)

    def close(self) -> None:
        self._closed = True
        self._job.cancel()

    def _pause(self) -> float:
        """The seconds for which the table stays as it is now."""
        return self.style.pace

    def _think(self, seat: int) -> None:
        thinking = partial(self.seating.computers[seat], self.turns.view(seat))
        if self.seating.is_quick(seat):  # in the background it would wait behind others' hints
            self._job.later(0, lambda: self._computer_moves(thinking()))
        else:
            self._job.background(thinking, self._computer_moves)

    def _computer_moves(self, move: str) -> None:
        if not self.playback.changed_elsewhere:
            self.playback.play(move)
        self.go()
