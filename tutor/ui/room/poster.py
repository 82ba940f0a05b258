"""Something of a room's, large enough for a projector, and kept up to date."""

from collections.abc import Callable

import ipywidgets

from tutor.drawing.markup import Markup
from tutor.drawing.stage import stage_styles
from tutor.live.console.desk import Desk
from tutor.ui.browser import FullScreenButton
from tutor.ui.screen import Screen


class Poster(Screen):
    def __init__(self, desk: Desk, draw: Callable[[], Markup], back: Callable[[], object]) -> None:
        super().__init__("ct-projector")
        self.add_styles(*stage_styles())
        surface = self.surface()
        ways = self.row(FullScreenButton(), self.button("Back to the room", back))
        stage = [surface.add_class("ct-poster-board"), ways.add_class("ct-ways-out")]
        self.show(ipywidgets.Box(stage, _dom_classes=["ct-stage"]))
        paint = self.guard(lambda: surface.paint(poster=draw()))
        desk.listen(paint)
        paint()
