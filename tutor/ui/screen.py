"""The widget that a public function returns: a message, and under it the view of a flow."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets

from tutor.drawing import still
from tutor.drawing.html import ROOT_CLASSES, style
from tutor.flows.frame import Frame
from tutor.ui import kernel
from tutor.ui.door import NotebookDoor
from tutor.ui.surface import Surface
from tutor.ui.unwatched import keep_widgets_private_if_unwatched
from tutor.ui.widgets import class_names, discard, set_classes

# Messages can arrive on several threads, and one screen calls into another: one lock serves all.
_ONE_AT_A_TIME = threading.RLock()
_BY_CELL: dict[str, tuple[str, list["Screen"]]] = {}
_CLASSES = [*ROOT_CLASSES.split(), "ct-app"]


class Screen(ipywidgets.VBox):
    """Its handlers run one at a time, and show their errors as messages."""

    closed = True  # until it is built, as ipywidgets also closes one whose building failed

    def __init__(self) -> None:
        keep_widgets_private_if_unwatched()
        self._shared: dict[type, Any] = {}
        self.plain_layout = self.shared(ipywidgets.Layout)
        self.notice = Surface(layout=self.plain_layout)
        super().__init__([self.notice], layout=self.plain_layout, _dom_classes=_CLASSES)
        self.closed = False
        self.door = NotebookDoor(self.guard, self.notice)
        self._styles: dict[str, None] = {}
        if cell := kernel.running_cell():
            self._replace_earlier_runs(*cell)

    def shared(self, kind: type) -> Any:
        """The screen's one layout or style of a kind. Each is a widget, and takes time to make."""
        if kind not in self._shared:
            self._shared[kind] = kind()
            self._shared[kind].shared = True
        return self._shared[kind]

    def dress(self, frame: Frame) -> None:
        """Take on a frame's classes, and the style sheets of all that is in it.

        With the class notice-below, messages lie under the content, so that they move nothing.
        """
        parts = list(frame.walk())
        styles = self._styles | {path: None for part in parts for path in part.styles}
        if styles != self._styles:
            self._styles = styles
            self.notice.paint(style=style(*styles))
        below = any("notice-below" in part.classes.split() for part in parts)
        set_classes(self, _CLASSES + class_names(frame.classes + " notice-below" * below))

    def tell_of(self, troubles: Sequence[str]) -> None:
        if troubles:
            self.door.say(" ".join(troubles), tone="warn")

    def guard(self, handler: Callable[..., object]) -> Callable[..., None]:
        """The handler, made safe to call from a widget or a timer."""

        def guarded(*arguments: object) -> None:
            with _ONE_AT_A_TIME:
                for step in (partial(handler, *arguments), self._after_handler):
                    try:
                        if not self.closed:
                            step()
                    except Exception as error:
                        self.door.show_error(error)

        return guarded

    def still(self) -> str:
        """What a saved or published notebook keeps."""
        return ""

    def close(self) -> None:
        with _ONE_AT_A_TIME:
            if self.closed:
                return
            self.closed = True
            self.door.cancel_all()
            self._close_content()
            for widget in (self.notice, *self._shared.values()):
                discard(widget)
            super().close()

    def _after_handler(self) -> None:
        return

    def _close_content(self) -> None:
        return

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options) or {}
        if picture := self.still():
            return bundle | {"text/plain": repr(self), "text/html": still.captioned(picture)}
        return bundle | {"text/plain": "Run this notebook in card-tutor to use this part."}

    def __repr__(self) -> str:
        return "<card-tutor screen>"

    def _replace_earlier_runs(self, cell: str, run: str) -> None:
        """Running a cell again hides its widgets, but they would go on playing and saving."""
        earlier_run, screens = _BY_CELL.get(cell, (run, []))
        if earlier_run != run:
            for screen in screens:
                screen.close()
            screens = []
        _BY_CELL[cell] = (run, [*screens, self])
