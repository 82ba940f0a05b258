"""The one anywidget: named regions of HTML that report clicks and keys."""

from collections.abc import Callable, Mapping
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from tutor.drawing.html import assets, stylesheet
from tutor.drawing.scripts import script

_STYLES = (
    "drawing/board.css",
    "drawing/guide.css",
    "drawing/reply.css",
    "ui/screen.css",
    "ui/fields.css",
)


class Surface(anywidget.AnyWidget):
    """Paints each region into a div of the class `ct-<region>`.

    An element with `data-click="x"` reports "x". A key listed in `keys` reports "key:<name>" when
    it is pressed anywhere in the same screen. The region "log" announces its new lines.
    """

    _esm = traitlets.Unicode(script("ui/surface.js")).tag(sync=True)
    _css = traitlets.Unicode(stylesheet() + assets(*_STYLES)).tag(sync=True)
    _anywidget_id = traitlets.Unicode(f"{__name__}.Surface").tag(sync=True)

    # One trait, so that a whole update is one message.
    frame = traitlets.Dict().tag(sync=True)

    def __init__(self, **widget: Any) -> None:
        frame = {"id": uuid4().hex, "regions": {}, "stamp": 0, "keys": (), "update": None}
        super().__init__(model_id=frame["id"], frame=frame, **widget)
        self.on_click: Callable[[str], None] = lambda _target: None
        # Hears of a flow's stock buttons, as their own messages carry no stamp.
        self.on_control: Callable[[str, int, dict[str, str]], None] = lambda *_: None
        self.on_typing: Callable[[int, dict[str, str]], None] = lambda *_: None
        self.on_msg(self._receive)

    def add_traits(self, **traits: Any) -> None:
        """Skips those declared above, for which anywidget would make a new class each time."""
        if new := {name: trait for name, trait in traits.items() if not self.has_trait(name)}:
            super().add_traits(**new)

    @property
    def regions(self) -> dict[str, str]:
        return dict(self.frame["regions"])

    def paint(self, **regions: str) -> None:
        """Replace the regions named, and keep the others."""
        self.frame = self.frame | {"regions": self.regions | regions}

    def show(
        self, stamp: int, regions: Mapping[str, str], keys: tuple[str, ...], update: int | None
    ) -> None:
        """Replace all regions. One with an `update` reports the controls of its whole flow.

        A click on a `ct-once` element that was made under an older `stamp` is dropped.
        """
        shown = {"regions": dict(regions), "stamp": stamp, "keys": keys, "update": update}
        self.frame = self.frame | shown

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        match content:
            case {"click": str(target), "stamp": stamp} if stamp in (None, self.frame["stamp"]):
                self.on_click(target)
            case {"control": str(mark), "update": int(update), "typed": dict(typed)}:
                self.on_control(mark, update, typed)
            case {"typing": dict(typed), "update": int(update)}:
                self.on_typing(update, typed)
            case {"again": True}:
                self.send_state("frame")
