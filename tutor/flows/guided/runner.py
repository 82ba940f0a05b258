"""Keeps a game on its script, and knows which step the learner has reached."""

from functools import cached_property
from typing import Any

from tutor.flows.flow import Memory
from tutor.flows.guided.script import Script, ScriptLesson, Step, Stop, move_of, script_of
from tutor.flows.table.runner import Runner


class ScriptRunner(Runner):
    """`done` counts the steps behind the learner, and then those of the ending."""

    done = 0

    @cached_property
    def script(self) -> Script[Any]:
        return script_of(self.game.name)

    @cached_property
    def _steps(self) -> tuple[Step, ...]:
        return (*self.script.steps, *self.script.ending)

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
