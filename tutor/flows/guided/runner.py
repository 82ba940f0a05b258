"""Keeps a game on its script, and knows which step the learner has reached."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from tutor.flows.flow import Memory
from tutor.flows.guided.script import Choice, Script, Step, Stop, first_id, move_of, script_of
from tutor.flows.table.runner import Runner

_WORDS_A_SECOND = 3  # that a child reads


class ScriptRunner(Runner):
    """`done` counts the steps behind the learner: those of their path, and then the ending's."""

    done = 0

    @cached_property
    def script(self) -> Script[Any]:
        return script_of(self.game.name)

    @property
    def path(self) -> Sequence[Step]:
        return self.script.path_of(self.playback.moves) or self.script.paths[0]

    @property
    def scripted(self) -> bool:
        return self.done < len(self.path)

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
        """The ids of the rules that the steps behind the learner have stated, in that order."""
        lessons = (step for step in self._steps[: self.done] if not isinstance(step, str))
        return [rule for step in lessons for rule in step.teaches]

    @property
    def memory(self) -> Memory:
        return {**super().memory, "done": first_id(self._steps[self.done :])}

    def recall(self, memory: Memory) -> None:
        path = self.script.path_of(memory.get("moves", self.playback.moves)) or self.path
        ids = [None if isinstance(step, str) else step.id for step in (*path, *self.script.ending)]
        due = self.script.id_of(memory.get("done", 0))
        self.done = ids.index(due) if due in ids else len(ids)
        super().recall(memory)
        self._follow_the_game()

    def step_at(self, line: int) -> Step | None:
        """The one whose move is, or will be, that line of the game. None in free play."""
        made = sum(bool(each.move) for each in self.playback.timeline.lines[:line])
        steps = [step for step in self.path if move_of(step)]
        return steps[made] if made < len(steps) else None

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

    @property
    def _steps(self) -> tuple[Step, ...]:
        return (*self.path, *self.script.ending)

    def _pause(self) -> float:
        """Play waits for the praise of a move to be read, as the next step takes it away."""
        timeline, words = self.playback.timeline, 0
        last = timeline.last_decision()
        if last is not None and self.playback.moment.told == timeline.moment(last).told + 1:
            step = self.step_at(last)
            words = len(step.praise.split()) if isinstance(step, Choice) else 0
        return super()._pause() * max(1, words / _WORDS_A_SECOND)

    def _think(self, seat: int) -> None:
        if self.current and (move := move_of(self.current)):
            self._computer_moves(move)
        else:
            super()._think(seat)

    def _follow_the_game(self) -> None:
        """Keep `done` between the steps of the last move made and of the next."""
        steps, made = self.path, self.playback.moves
        places = [index for index, step in enumerate(steps) if move_of(step)]
        if self.script.path_of(made) and len(made) <= len(places):
            bounds = [-1, *places, len(steps)]
            first, last = bounds[len(made)] + 1, bounds[len(made) + 1]
        else:
            first, last = len(steps), len(steps) if self.game.to_move else len(self._steps)
        self.done = min(max(self.done, first), last)
