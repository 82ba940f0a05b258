"""What every pad's screen shares, and the screen of a score pad."""

from collections.abc import Callable
from typing import Any

import ipywidgets

from tutor.drawing.html import standalone
from tutor.drawing.pads import ScoringPad
from tutor.ui.screen import Screen

ENTER = "enter:"


class PadScreen(Screen):
    def __init__(self, pad: Any, changed: Callable[[], None], new_game: Callable[[], None]) -> None:
        super().__init__("ct-notice-below")
        self.pad, self._changed = pad, changed
        self._undo = self.button("Undo", lambda: self.enter(pad.undo), "ct-push")
        self._new = self.button("New game", new_game)
        self.build()
        self.paint()

    def build(self) -> None:
        raise NotImplementedError

    def paint(self) -> None:
        raise NotImplementedError

    def clicked(self, target: str) -> None:
        if target.startswith(ENTER):
            self.enter(lambda: self.pad.click(target.removeprefix(ENTER)))

    def enter(self, change: Callable[[], object]) -> None:
        change()
        self.say("")
        self.paint()
        self._changed()


class ScoreScreen(PadScreen):
    pad: ScoringPad

    def build(self) -> None:
        pad = self.pad
        self.add_styles("ui/card_rows.css")
        self.drawn = self.surface(self.clicked)
        self._finish = self.button(
            pad.finish_label, lambda: self.enter(pad.finish), "ct-primary", "ct-once"
        )
        frame = ipywidgets.Box([self.drawn], _dom_classes=["ct-pad"])
        self.show(frame, self.row(self._finish, self._undo, self._new).add_class("ct-fields"))

    def paint(self) -> None:
        pad = self.pad
        self.drawn.paint(banner=pad.banner(), table=pad.table(), totals=pad.sheet())
        self._finish.disabled = pad.state.over
        self._undo.disabled = not pad.steps

    def still(self) -> str:
        return standalone(self.pad.banner() + self.pad.sheet())
