"""A screen of buttons, each of which opens another screen in its place."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from tutor.drawing.course.progress import group_heading
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.ui.screen import Screen


class Menu(Screen):
    """A row of buttons under each heading."""

    def __init__(
        self, intro: Markup, groups: Mapping[str, Mapping[str, Callable[[], Screen]]]
    ) -> None:
        super().__init__()
        self.add_styles("drawing/course/progress.css")
        self._way_back = self.row(self.button("Choose another", self.close_guest, "ct-once"))
        self.own(self._way_back)
        content: list[Any] = []
        for heading, items in groups.items():
            title = self.surface()
            above = NOTHING if content else intro
            title.paint(sheet=join([above, group_heading(heading)]))
            buttons = [
                self.button(label, partial(self._open, make), "ct-once")
                for label, make in items.items()
            ]
            content += [title, self.row(*buttons)]
        self.show(*content)

    def _open(self, make: Callable[[], Screen]) -> None:
        self.host(make(), below=[self._way_back])
        self.say("")
