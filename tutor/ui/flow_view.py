"""Shows any flow in a notebook: its regions on a surface, and its actions as stock widgets."""

from functools import partial
from itertools import dropwhile
from typing import Any

import ipywidgets

from tutor.drawing.markup import NOTHING
from tutor.flows.flow import Action, Flow
from tutor.ui.action_row import BUTTONS, ActionRow
from tutor.ui.screen import Screen
from tutor.ui.surface import Surface
from tutor.ui.widgets import set_class


class FlowView:
    """One seat's frames, as one `widget`. The flow is closed with the screen, its scheduler.

    A frame with a "table" is laid out as a board. In any other, the controls follow the regions,
    apart from "sheet", which lies under them.
    """

    def __init__(
        self, screen: Screen, flow: Flow, seat: int = 0, keys: tuple[str, ...] = ()
    ) -> None:
        self.flow, self._screen, self._seat = flow, screen, seat
        self.frame = flow.frame(seat)
        self._notice = NOTHING
        layout = screen.plain_layout
        self.surface = Surface(screen.guard(self._clicked), keys, layout=layout)
        self.surface.on_control = screen.guard(self._used)
        self.surface.on_typing = screen.guard(self._typing)
        self._rows = {"controls": ActionRow(screen, "controls", self._act)}
        self._box = ipywidgets.Box([self.surface, self._rows["controls"].widget], layout=layout)
        self.widget: Any = ipywidgets.VBox([self._box], layout=layout, _dom_classes=["ct-flow"])
        screen.own(self.widget)
        screen.on_close(flow.close)
        flow.listen(self._refresh)
        self._paint()

    def add(self, widget: Any) -> None:
        """Put one more widget among the regions, for a style sheet to place."""
        self._box.children += (widget,)

    def _refresh(self) -> None:
        self.frame = self.flow.frame(self._seat)
        self._paint()

    def _paint(self) -> None:
        frame = self.frame
        self.surface.show(frame.stamp, frame.regions)
        set_class(self._box, "ct-board", on="table" in frame.regions)
        for action in frame.actions:
            if action.row not in self._rows:
                self._rows[action.row] = ActionRow(self._screen, action.row, self._act)
        for name, row in self._rows.items():
            row.show([action for action in frame.actions if action.row == name], frame.stamp)
        self.widget.children = (self._box, *[row.widget for row in self._rows.values()][1:])
        if frame.notice != self._notice:
            self._notice = frame.notice
            self._screen.say_html(frame.notice)

    def _clicked(self, target: str) -> None:
        if target.startswith("rule:") and "table" not in self.frame.regions:
            self._screen.show_rule(target.removeprefix("rule:"))
        else:
            self._act(target)

    def _act(self, key: str, value: str = "") -> None:
        """A message about an earlier action goes once the seat has got somewhere."""
        stamp, said = self.frame.stamp, self._screen.notice.regions.get("notice")
        self.flow.act(key, value, seat=self._seat)
        unchanged = said and said == self._screen.notice.regions.get("notice")
        if unchanged and self.frame.stamp != stamp and not self._screen.closed:
            self._screen.say("")

    def _used(self, mark: str, stamp: object, typed: dict[str, str]) -> None:
        """A button was pressed, or Enter in a field, on the frame with this stamp."""
        current = stamp == self.frame.stamp
        for each, text in typed.items() if current else ():
            for row in self._rows.values():
                row.type_in(each, text)
        onward = dropwhile(partial(self._lacks, mark), self.frame.actions)
        button = next((action for action in onward if action.kind in BUTTONS), None)
        if button and button.enabled and (current or (button.kind == "tool" and not button.once)):
            self._act(button.key)

    def _typing(self, typed: dict[str, str]) -> None:
        for mark, text in typed.items():
            for row in list(self._rows.values()):
                row.report_typing(mark, text)

    def _lacks(self, mark: str, action: Action) -> bool:
        return self._rows[action.row].mark(action) != mark
