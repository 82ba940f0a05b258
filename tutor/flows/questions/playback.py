"""The steps of an answer, which play themselves out on the table."""

from collections.abc import Callable
from functools import partial

from tutor.course.exercises.playing import Run
from tutor.engine.position import View
from tutor.flows.scheduler import Cancel, Scheduler

PACE = 1.0  # seconds a step


class Playback:
    """The table as it was posed, and then after each event. Without a run there is no table."""

    def __init__(self, scheduler: Scheduler, run: Run | None, on_step: Callable[[], None]) -> None:
        self._scheduler, self._on_step = scheduler, on_step
        self.views: list[View] = [run.view()] if run else []
        self.shown = 0
        self._timer = 0  # a step that was timed under another number is too late
        self._cancel: Cancel = lambda: None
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
        self._timer, self._playing = self._timer + 1, False
        self._cancel()

    def _play_on(self) -> None:
        self.step(1)
        if not self.at_end:
            self._playing = True
            self._cancel = self._scheduler.later(PACE, partial(self._due, self._timer))

    def _due(self, timer: int) -> None:
        if timer == self._timer:
            self._play_on()
            self._on_step()
