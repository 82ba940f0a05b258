"""The steps of an answer, which play themselves out on the table."""

from collections.abc import Callable

from tutor.course.exercises.playing import Run
from tutor.engine.position import View
from tutor.flows.scheduler import OneJob, Scheduler

PACE = 1.0  # seconds a step


class AnswerSteps:
    """The table as it was posed, and then after each event. Without a run there is no table."""

    def __init__(self, scheduler: Scheduler, run: Run | None, on_step: Callable[[], None]) -> None:
        self._timer, self._on_step = OneJob(scheduler), on_step
        self.views: list[View] = [run.view()] if run else []
        self.shown = 0
        self._playing = False

    @property
    def at_end(self) -> bool:
        return self.shown >= len(self.views) - 1

    @property
    def comes_to_rest_at(self) -> int:
        return len(self.views) - 1 if self._playing else self.shown

    def follow(self, run: Run) -> None:
        """Show the first of the run's new steps now, and the others in time."""
        self.views[1:] = [run.view(step.moment) for step in run.steps()]
        self._play_on()

    def step(self, by: int) -> None:
        self.stop()
        self.shown = max(0, min(self.shown + by, len(self.views) - 1))

    def stop(self) -> None:
        self._playing = False
        self._timer.cancel()

    def _play_on(self) -> None:
        self.step(1)
        if not self.at_end:
            self._playing = True
            self._timer.later(PACE, self._due)

    def _due(self) -> None:
        self._play_on()
        self._on_step()
