"""Fetches the coach's advice for one position at a time, in the background."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tutor.engine.position import View
from tutor.flows.scheduler import OneJob, Scheduler

if TYPE_CHECKING:
    from tutor.coach.advice import Advice

PRICE_PATIENCE = 0.4  # seconds; a price takes less, unless a whole class has asked at once


class Adviser:
    _view: View | None
    _advice: Advice | None
    _then: Callable[[Advice], object] | None

    def __init__(self, scheduler: Scheduler) -> None:
        self._work, self._patience = OneJob(scheduler), OneJob(scheduler)
        self.forget()

    def ask(
        self, view: View, then: Callable[[Advice], object] | None = None, *, priced: bool = False
    ) -> None:
        """Call `then` with the advice, unless another request or `forget` comes first.

        The fair price takes a few times as long, so it comes only with `priced`. If it is slow,
        `then` gets the advice without it first.
        """
        is_new = view != self._view
        if is_new:
            self.forget()
        self._view, self._then, self._wants_price = view, then, priced
        if is_new:
            self._work.background(partial(_advice_or_error, view), self._advised)
        elif self._advice:
            self._go_on()

    def forget(self) -> None:
        self._work.cancel()
        self._patience.cancel()
        self._view = self._advice = self._then = None
        self._wants_price = self._is_pricing = self._is_priced = False

    def _advised(self, result: Advice | Exception) -> None:
        if isinstance(result, Exception):
            self.forget()  # so that asking again tries again
            raise result
        self._advice, self._is_priced = result, self._is_pricing
        self._go_on()

    def _go_on(self) -> None:
        assert self._view
        if self._is_priced or not self._wants_price:
            self._patience.cancel()
            self._tell(last=True)
            return
        if not self._is_pricing:
            self._is_pricing = True
            work = partial(_advice_or_error, self._view, self._advice)
            self._work.background(work, self._advised)
        self._patience.later(PRICE_PATIENCE, partial(self._tell, last=False))

    def _tell(self, *, last: bool) -> None:
        then, self._then = self._then, None if last else self._then
        if then and self._advice:
            then(self._advice)


def _advice_or_error(view: View, to_price: Advice | None = None) -> Advice | Exception:
    from tutor.coach.advice import advise  # a table opens sooner without these
    from tutor.coach.pricing import fair_price

    try:
        if to_price is None:
            return advise(view)
        return replace(to_price, fair=fair_price(view, advice=to_price))
    except Exception as error:
        return error
