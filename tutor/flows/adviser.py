"""Fetches the coach's advice for one position at a time, in the background."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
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
        self._priced = False
        self._advice: Advice | None = None
        self._then: Callable[[Advice], object] | None = None
        self._cancel: Cancel = lambda: None

    def ask(
        self, view: View, then: Callable[[Advice], object] | None = None, *, priced: bool = False
    ) -> None:
        """Call `then` once with the advice, unless another request or `forget` comes first.

        The fair price takes a few times as long, so it comes only with `priced`.
        """
        if view != self._view or priced > self._priced:
            known = self._advice if view == self._view else None
            self.forget()
            self._view, self._then, self._priced = view, then, priced
            work = partial(_advice_or_error, view, known, priced)
            self._cancel = self._scheduler.background(work, partial(self._arrived, view, priced))
        else:
            self._then = then
            if self._advice:
                self._arrived(view, self._priced, self._advice)

    def forget(self) -> None:
        self._cancel()
        self._view = self._advice = self._then = None

    def _arrived(self, view: View, priced: bool, result: Advice | Exception) -> None:
        if (view, priced) != (self._view, self._priced):
            return
        if isinstance(result, Exception):
            self.forget()  # so that asking again tries again
            raise result
        self._advice = result
        then, self._then = self._then, None
        if then:
            then(result)


def _advice_or_error(view: View, known: Advice | None, priced: bool) -> Advice | Exception:
    from tutor.coach.advice import advise  # a table opens sooner without these
    from tutor.coach.pricing import fair_price

    try:
        advice = known or advise(view)
        return replace(advice, fair=fair_price(view, advice=advice)) if priced else advice
    except Exception as error:
        return error
