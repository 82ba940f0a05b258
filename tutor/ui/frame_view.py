"""One frame as widgets: its regions on a surface, its actions in rows, and its parts below."""

from collections.abc import Callable, Iterator
from typing import Any

import ipywidgets

from tutor.drawing.markup import NOTHING
from tutor.flows.frame import REPLY, Frame
from tutor.ui.action_row import ActionRow, Acts
from tutor.ui.browser import Paper
from tutor.ui.screen import Screen
from tutor.ui.surface import Surface
from tutor.ui.widgets import class_names, discard, merged, set_children, set_classes

_PLACED = ("controls", REPLY)


class FrameView:
    """Making a widget is slow, so each is made when it is first needed, and then kept.

    A frame with a "table" is laid out as a board. In any other, the controls follow the regions,
    apart from "sheet", which lies under them. The reply and its row come last, in a dock.
    """

    def __init__(self, screen: Screen, acts: Acts, surface: Surface | None = None) -> None:
        """The outermost is given its `surface`, which also reports every control in it."""
        self._screen, self._acts, self._outermost = screen, acts, surface is not None
        self.frame = Frame(-1)
        self.since = 0  # the number of the update that brought its stamp
        self.rows: dict[str, ActionRow] = {}
        self._parts: dict[str, FrameView] = {}
        self._made: dict[str, Any] = {"surface": surface} if surface else {}
        self.widget: Any = ipywidgets.VBox(layout=screen.plain_layout)

    def walk(self) -> Iterator["FrameView"]:
        """Those that are on show."""
        yield self
        for name in self.frame.parts:
            yield from self._parts[name].walk()

    def show(self, frame: Frame, update: int) -> None:
        self.since = self.since if frame.stamp == self.frame.stamp else update
        self.frame = frame = frame._replace(actions=frame.placed_actions())
        inside = self._regions(update)
        for name in dict.fromkeys(action.row for action in frame.actions):
            if name not in self.rows:
                self.rows[name] = ActionRow(self._screen, name, self._acts)
        for name, row in self.rows.items():
            row.show([action for action in frame.actions if action.row == name], frame.stamp)
        inside += [row.widget for name, row in self.rows.items() if name == "controls"]
        inside += self._links()
        box = self._box(inside)
        under = [*self._other_rows(), *self._dock(), *self._paper(), *self._below(update)]
        set_children(self.widget, [*box, *under])
        own = "" if self._outermost else frame.classes
        set_classes(self.widget, class_names(f"{'flow' if box else 'stack'} {own}"))

    def discard(self) -> None:
        for part in self._parts.values():
            part.discard()
        for widget in (self.widget, *self._made.values(), *(r.widget for r in self.rows.values())):
            discard(widget)

    def _other_rows(self) -> list[Any]:
        """An empty one keeps its place, as moving a row would draw it anew."""
        names = dict.fromkeys(action.row for action in self.frame.actions)
        rows = {name: row.widget for name, row in self.rows.items() if name not in _PLACED}
        earlier = [each for each in self.widget.children if each in rows.values()]
        return merged(earlier, [rows[name] for name in names if name in rows])

    def _once(self, name: str, make: Callable[[], Any]) -> Any:
        if name not in self._made:
            self._made[name] = make()
        return self._made[name]

    def _regions(self, update: int) -> list[Any]:
        frame = self.frame
        if not (frame.regions or frame.keys or "surface" in self._made):
            return []
        surface = self._surface("surface")
        regions = {name: content for name, content in frame.regions.items() if name != REPLY}
        surface.show(frame.stamp, regions, frame.keys, update if self._outermost else None)
        return [surface]

    def _surface(self, name: str) -> Any:
        surface = self._once(name, lambda: Surface(layout=self._screen.plain_layout))
        surface.on_click = self._screen.guard(self._clicked)
        return surface

    def _dock(self) -> list[Any]:
        reply = self.frame.regions.get(REPLY, NOTHING)
        if not (reply or REPLY in self._made):
            return []
        surface, layout = self._surface(REPLY), self._screen.plain_layout
        surface.show(self.frame.stamp, {REPLY: reply}, (), None)
        dock = self._once("dock", lambda: ipywidgets.Box(layout=layout, _dom_classes=["ct-dock"]))
        set_children(dock, [surface, *(row.widget for n, row in self.rows.items() if n == REPLY)])
        return [dock]

    def _clicked(self, target: str) -> None:
        if target.startswith("rule:") and "table" not in self.frame.regions:
            self._screen.door.show_rule(target.removeprefix("rule:"))
        else:
            self._acts.act(self.frame.prefix + target, "")

    def _links(self) -> list[Any]:
        """Only in an output does JupyterLab open a link to a notebook."""
        if not self.frame.links:
            return []
        output = self._once("links", lambda: ipywidgets.Output(_dom_classes=["ct-linked"]))
        data = {"text/html": str(self.frame.links)}
        output.outputs = ({"output_type": "display_data", "data": data, "metadata": {}},)
        return [output]

    def _box(self, inside: list[Any]) -> list[Any]:
        if not inside:
            return []
        box = self._once("box", lambda: ipywidgets.Box(inside, layout=self._screen.plain_layout))
        set_children(box, inside)
        set_classes(box, ["ct-board"] * ("table" in self.frame.regions))
        return [box]

    def _paper(self) -> list[Any]:
        if not self.frame.paper:
            return []
        page = dict(zip(("name", "html"), self.frame.paper, strict=True))
        paper = self._once("paper", lambda: Paper(page=page))
        paper.page = page
        return [paper]

    def _below(self, update: int) -> list[Any]:
        for name, part in self.frame.parts.items():
            if name not in self._parts:
                self._parts[name] = FrameView(self._screen, self._acts)
            self._parts[name].show(part, update)
        return [self._parts[name].widget for name in self.frame.parts]

    def drop_guests_that_left(self) -> None:
        for name, part in list(self._parts.items()):
            if name in self.frame.parts:
                part.drop_guests_that_left()
            elif "app" in part.frame.classes.split():
                self._parts.pop(name).discard()
