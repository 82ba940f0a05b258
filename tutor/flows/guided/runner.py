"""Keeps a game on its script, and knows which step the learner has reached."""

from collections.abc import Callable, Sequence
from typing import Any

from tutor.engine.game import Game
from tutor.flows.flow import Memory
from tutor.flows.guided.script import Script, ScriptLesson, Step, Stop, move_of, script_of
from tutor.flows.scheduler import Scheduler
from tutor.flows.table.runner import Runner
from tutor.flows.table.seating import Player
from tutor.flows.table.settings import Style


class ScriptRunner(Runner):
    """`done` counts the steps behind the learner, and then those of the ending."""

    def __init__(
        self,
        game: Game,
        players: Sequence[Player],
        scheduler: Scheduler,
        style: Style,
        shown: Callable[[], object],
    ) -> None:
        super().__init__(game, players, scheduler, style, shown)
        self.script: Script[Any] = script_of(game.name)
        self._steps = (*self.script.steps, *self.script.ending)
        self.done = 0

    @property
    def scripted(self) -> bool:
        return self.done < len(self.script.steps)

    @property
    def current(self) -> Step | None:
        """The step that is due. None while events are being shown, and in free play."""
        if self.done == len(self._steps) or not (self.scripted or self.game.to_move is None):
            return None
        step = self._steps[self.done]
        due = not self.playback.behind or (isinstance(step, Stop) and step.early)
        return step if due else None

    @property
    def held(self) -> bool:
        return isinstance(self.current, Stop)

    @property
    def met(self) -> list[str]:
        """The ids of the rules that have been stated, in that order."""
        steps = self._steps[: self.done + (self.current is not None)]
        return [rule for step in steps if isinstance(step, ScriptLesson) for rule in step.teaches]

    @property
    def memory(self) -> Memory:
        return {**super().memory, "done": self.done}

    def recall(self, memory: Memory) -> None:
        self.done = memory.get("done", 0)
        super().recall(memory)

    def go(self) -> None:
        self._follow_the_game()
        super().go()

    def step(self) -> None:
        if self.game.to_move is None:  # the ending explains the scoring, which is shown whole
            self.playback.catch_up()
        super().step()

    def pass_stop(self) -> None:
        self.done += 1
        self._follow_the_game()
        if self.held:
            self.go()
        else:
            self.step()  # the learner has been looking at this table, so it needs no more time

    def restart(self) -> None:
        self.done = 0
        super().restart()

    def set_the_scene(self) -> None:
        self._follow_the_game()
        step, last = self.current, self.playback.timeline.last_decision()
        if isinstance(step, Stop) and step.early and last is not None:
            self.playback.show_from(last + 1)

    def _think(self, seat: int) -> None:
        if self.current and (move := move_of(self.current)):
            self._computer_moves(move)
        else:
            super()._think(seat)

    def _follow_the_game(self) -> None:
        """Keep `done` between the steps of the last move made and of the next."""
        steps, made = self.script.steps, self.playback.moves
        places = [index for index, step in enumerate(steps) if move_of(step)]
        followed = all(move == move_of(steps[at]) for move, at in zip(made, places, strict=False))
        if followed and len(made) <= len(places):
            bounds = [-1, *places, len(steps)]
            first, last = bounds[len(made)] + 1, bounds[len(made) + 1]
        else:
            first, last = len(steps), len(steps) if self.game.to_move else len(self._steps)
        self.done = min(max(self.done, first), last)
