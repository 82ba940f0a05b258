"""Runs that choose their own questions, a round at a time."""

from abc import abstractmethod
from collections.abc import Sequence

from tutor.course.exercises.exercise import Exercise
from tutor.course.learner.learner import Learner
from tutor.course.progress.tries import Attempt, Try
from tutor.flows.flow import Memory
from tutor.flows.questions.runs import ExerciseRun

NEXT_ROUND = "next-round"


class RoundRun(ExerciseRun):
    """Each round is judged by its own tries alone."""

    learner: Learner
    _can_look_back = False

    @abstractmethod
    def _found(self, ids: Sequence[str]) -> list[Exercise]: ...

    @abstractmethod
    def _fresh_round(self) -> list[Exercise]:
        """The questions that another round would begin with, if there are any."""

    @property
    def memory(self) -> Memory:
        return {**super().memory, "round": [each.id for each in self.exercises]}

    def _recalled_exercise(self, memory: Memory) -> Exercise:
        self.exercises = self._found(memory["round"])
        return super()._recalled_exercise(memory)

    @property
    def _has_ending(self) -> bool:
        return True

    def _counted(self) -> list[Attempt]:
        return self._own_attempts()

    def _keep(self, made: Try) -> None:
        self._note_down(made)
        super()._keep(made)

    def _leave_ending(self, key: str) -> None:
        if key == NEXT_ROUND:
            self._start_the_day()
        else:
            super()._leave_ending(key)

    def _start_the_day(self) -> None:
        if exercises := self._fresh_round():
            self.exercises, self._tries, self._drafts = exercises, [], {}
            self._read_past()
            self._go(0)
