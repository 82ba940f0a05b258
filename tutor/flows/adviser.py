"""Fetches the coach's advice for one position at a time, in the background."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tutor.engine.position import View
from tutor.flows.scheduler import Cancel, Scheduler

if TYPE_CHECKING:
    from tutor.coach.advice import Advice


class Adviser:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._view: View | None = None
        self._advice: Advice | None = None
        self._then: Callable[[Advice], object] | None = None
        self._cancel: Cancel = lambda: None

    def ask(self, view: View, then: Callable[[Advice], object] | None = None) -> None:
        """Call `then` once with the advice, unless another request or `forget` comes first."""
        if view != self._view:
            self.forget()
            self._view, self._then = view, then
            work, done = partial(_advice_or_error, view), partial(self._arrived, view)
            self._cancel = self._scheduler.background(work, done)
        else:
            self._then = then
            if self._advice:
                self._arrived(view, self._advice)

    def forget(self) -> None:
        self._cancel()
        self._view = self._advice = self._then = None

    def _arrived(self, view: View, result: Advice | Exception) -> None:
        if view != self._view:
            return
        if isinstance(result, Exception):
            self.forget()  # so that asking again tries again
            raise result
        self._advice = result
        then, self._then = self._then, None
        if then:
            then(result)


def _advice_or_error(view: View) -> Advice | Exception:
    from tutor.coach.advice import advise  # a table opens sooner without it

    try:
        return advise(view)
    except Exception as error:
        return error
