"""Fetches the coach's advice for one position at a time, off the event loop."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.engine.position import View
from tutor.ui.screen import Screen

if TYPE_CHECKING:
    from tutor.coach.advice import Advice


class Adviser:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._view: View | None = None
        self._advice: Advice | None = None
        self._then: Callable[[Advice], object] | None = None
        self._cancel: Callable[[], None] = lambda: None

    def ask(self, view: View, then: Callable[[Advice], object] | None = None) -> None:
        """Call `then` with the advice, unless another request or `forget` comes first."""
        known = view == self._view
        if not known:
            self.forget()
        self._then = then
        if not known:
            self._view = view
            self._cancel = self._screen.background(lambda: self._work(view), self._arrived)
        elif self._advice:
            self._arrived(self._advice)

    def forget(self) -> None:
        self._cancel()
        self._view = self._advice = self._then = None

    def _work(self, view: View) -> Advice:
        from tutor.coach.advice import advise  # a table opens sooner without it

        try:
            return advise(view)
        except Exception:
            if self._view is view:
                self._view = None  # so that asking again tries again
            raise

    def _arrived(self, advice: Advice) -> None:
        self._advice = advice
        then, self._then = self._then, None
        if then:
            then(advice)
