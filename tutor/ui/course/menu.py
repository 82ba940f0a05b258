"""Screens that open another in their place, with a way back."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from tutor.drawing.html import escape
from tutor.ui.screen import Screen


class Host(Screen):
    def __init__(self, back: str) -> None:
        super().__init__()
        self.add_styles("ui/course/course.css")
        self.home: list[Any] = []
        self.guest: Screen | None = None
        self._way_back = self.row(self.button(back, self.go_home, "ct-once"))

    def open_guest(self, make: Callable[[], Screen]) -> None:
        guest = make()
        self._close_guest()
        self.guest = guest
        self.say("")
        self.show(guest, self._way_back)

    def go_home(self) -> None:
        self.show(*self.home)
        self._close_guest()

    def close(self) -> None:
        if not getattr(self, "closed", True):
            self.show(*self.home, self._way_back)  # so that these are closed too
        super().close()

    def _close_guest(self) -> None:
        if self.guest:
            self.guest.close()
        self.guest = None


class Menu(Host):
    """A row of buttons under each heading."""

    def __init__(
        self, intro: str, groups: Mapping[str, Mapping[str, Callable[[], Screen]]]
    ) -> None:
        super().__init__("Choose another")
        for heading, items in groups.items():
            title = self.surface()
            above = "" if self.home else intro
            title.paint(sheet=f'{above}<div class="ct-heading ct-sheet">{escape(heading)}</div>')
            buttons = [
                self.button(label, partial(self.open_guest, make), "ct-once")
                for label, make in items.items()
            ]
            self.home += [title, self.row(*buttons)]
        self.go_home()
