"""The buttons that come and go, such as Next round."""

from collections.abc import Callable, Mapping
from functools import partial

from tutor.ui.screen import Screen, set_class

_MOST = 3


class Offers:
    """A few buttons whose labels change, as making new ones for each move would be slow."""

    def __init__(self, screen: Screen) -> None:
        self._handlers: list[Callable[[], object]] = []
        self.buttons = [
            screen.button("", partial(self._pressed, index), "ct-next", "ct-gone")
            for index in range(_MOST)
        ]

    def show(self, offers: Mapping[str, Callable[[], object]]) -> None:
        self._handlers = list(offers.values())
        labels = [*offers, *[""] * (_MOST - len(offers))]
        for button, label in zip(self.buttons, labels, strict=True):
            if button.description != label:
                with button.hold_sync():
                    button.description = label
                    set_class(button, "ct-gone", on=not label)

    def _pressed(self, index: int) -> None:
        if index < len(self._handlers):
            self._handlers[index]()
