"""The buttons that come and go, such as Next round."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import chain, repeat

from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class


class Offers:
    """Buttons are made when first needed. After that their labels change, which is quicker."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._handlers: list[Callable[[], object]] = []
        self.widget = screen.row(classes=["ct-offers"])

    def show(self, offers: Mapping[str, Callable[[], object]]) -> None:
        self._handlers = list(offers.values())
        for index, label in list(enumerate(offers))[len(self.widget.children) :]:
            button = self._screen.button(label, partial(self._pressed, index), "ct-next")
            self.widget.children += (button,)
        for button, label in zip(self.widget.children, chain(offers, repeat("")), strict=False):
            if button.description != label:
                with button.hold_sync():
                    button.description = label
                    set_class(button, "ct-gone", on=not label)

    def _pressed(self, index: int) -> None:
        if index < len(self._handlers):
            self._handlers[index]()
