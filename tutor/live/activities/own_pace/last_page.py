"""The ending that follows a pupil's pages."""

from collections.abc import Sequence

from tutor.course.exercises.exercise import Exercise
from tutor.course.progress.tries import Attempt
from tutor.flows.flow import Memory
from tutor.flows.questions.runs import ExerciseRun, attempts_in
from tutor.flows.scheduler import Scheduler

WHAT_NEXT = "Your teacher will say what comes next."


class LastPage(ExerciseRun):
    """It has the `tries` from the other pages. Only "Two more" is answered on this one."""

    _can_look_back = False

    def __init__(
        self, scheduler: Scheduler, exercises: Sequence[Exercise], tries: Sequence[Memory]
    ) -> None:
        self._on_pages = attempts_in(tries)
        super().__init__(scheduler, exercises)
        self.has_ended = True

    def _own_attempts(self) -> list[Attempt]:
        return [*self._on_pages, *super()._own_attempts()]

    @property
    def _has_ending(self) -> bool:
        return True

    def _ending_notes(self) -> list[str]:
        return [] if self._still_open() else [WHAT_NEXT]
