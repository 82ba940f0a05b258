"""In a chain everybody is asked at once, and nobody learns who is taking their time."""

from dataclasses import replace

from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.engine.timeline import Timeline
from tutor.flows.table.playback import Playback
from tutor.flows.table.seating import Seating
from tutor.flows.table.turns import Next, Turns


class AllAtOnce(Turns):
    """Answers are sealed until `open_answers` plays them in the order in which the rules ask.

    So the record is just what asking one after another would have given.
    """

    def __init__(self, playback: Playback, seating: Seating) -> None:
        super().__init__(playback, seating)
        self.sealed: dict[int, str] = {}
        self._found: tuple[object, dict[int, Timeline]] = (None, {})

    @property
    def is_asking_all(self) -> bool:
        return bool(self._turns())

    @property
    def next(self) -> Next:
        return Next.PERSON if self._turns() else super().next

    @property
    def asked(self) -> list[int]:
        if not (turns := self._turns()):
            return super().asked
        return [seat for seat in turns if seat in self.seating.people and seat not in self.sealed]

    def view(self, seat: int) -> View:
        view = super().view(seat)
        if seat not in self._turns():
            return view
        # The passes that would bring the turn to this seat have not happened, so are not told.
        return replace(self._turns()[seat].view(seat), history=view.history)

    def check(self, seat: int, move: Move) -> None:
        self._turns().get(seat, self.playback.timeline).check(move)

    def answer(self, seat: int, move: str) -> None:
        if self._turns():
            self.sealed[seat] = str(move)
        else:
            super().answer(seat, move)

    def open_answers(self) -> list[int]:
        """Play them up to the first that is no pass. Returns the seats whose card came too late."""
        turns, played = self._turns(), len(self.playback.timeline.lines)
        passes = {seat: self.controls.declining(self.view(seat)) for seat in turns}
        computers = {s: program for s, program in self.seating.computers.items() if s in turns}
        answers = self.sealed | {s: program(turns[s].view(s)) for s, program in computers.items()}
        playing = [seat for seat in turns if answers[seat] != passes[seat]]
        for seat in turns:
            self.playback.game.play(answers[seat])
            if seat in playing:
                break
        self.sealed = {}
        self.playback.show_from(played + 1)
        return playing[1:]

    def _turns(self) -> dict[int, Timeline]:
        """Each seat that would be asked, in order, with the game as it would then stand."""
        now = self.playback.timeline.now
        if self.playback.behind or len(self.seating.people) < 2:
            return {}
        if self._found[0] is not now:
            turns, line = {}, self.playback.timeline
            while (seat := line.state.turn) is not None:
                if (declining := self.controls.declining(line.view(seat))) is None:
                    break
                turns[seat], line = line, line.fork(len(line.lines))
                line.decide(declining)
            self._found = now, turns
        return self._found[1]
