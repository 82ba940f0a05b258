"""Shows any flow in a notebook, and tells the flow what is done there."""

from collections.abc import Sequence

from tutor.drawing.markup import NOTHING
from tutor.flows.flow import Files, Flow
from tutor.flows.frame import BUTTONS, Action
from tutor.ui.action_row import ActionRow
from tutor.ui.frame_view import FrameView
from tutor.ui.screen import Screen
from tutor.ui.surface import Surface


class FlowView:
    def __init__(self, screen: Screen, flow: Flow) -> None:
        self.flow, self._screen, self._door = flow, screen, screen.door
        self._notice, self._update = NOTHING, 0
        self._stamps: list[int] = []
        surface = Surface(layout=screen.plain_layout)
        surface.on_control = screen.guard(self._used)
        surface.on_typing = screen.guard(self._typing)
        self._view = FrameView(screen, self, surface)
        self.widget = self._view.widget
        flow.listen(self._paint)
        self._paint()

    def close(self) -> None:
        self.flow.close()
        self._view.discard()

    def act(self, key: str, value: str) -> None:
        """A message about an earlier action goes once the seat has got somewhere."""
        update, said = self._update, self._door.said
        self.flow.act(key, value)
        if said and said is self._door.said and self._update != update:
            self._door.say("")

    def upload(self, key: str, files: Files) -> None:
        self.flow.upload(key, files)

    def _paint(self) -> None:
        frame = self.flow.frame()
        parts = list(frame.walk())
        stamps = [part.stamp for part in parts]
        self._stamps, self._update = stamps, self._update + (stamps != self._stamps)
        self._screen.dress(frame)
        self._view.show(frame, self._update)
        self._view.drop_guests_that_left()
        notice = next((part.notice for part in parts if part.notice), NOTHING)
        if notice != self._notice:
            self._notice = notice
            self._door.say_html(notice)

    def _used(self, mark: str, update: int, typed: dict[str, str]) -> None:
        """A button was pressed, or Enter in a field, when this update was the latest on show."""
        for each, text in typed.items():
            for view, row, _ in self._find(each):
                if view.since <= update:
                    row.type_in(each, text)
        for view, _, used in self._find(mark):
            button = used if used.kind in BUTTONS else _button_after(used, view.frame.actions)
            if not (button and button.enabled):
                return
            if view.since <= update or (button.kind == "tool" and not button.once):
                self.act(button.key, "")

    def _typing(self, update: int, typed: dict[str, str]) -> None:
        for mark, text in typed.items():
            for view, row, _ in self._find(mark):
                if view.since <= update:
                    row.report_typing(mark, text)

    def _find(self, mark: str) -> list[tuple[FrameView, ActionRow, Action]]:
        """The control with this mark, if it is on show."""
        rows = ((view, row) for view in self._view.walk() for row in view.rows.values())
        return [(view, row, action) for view, row in rows if (action := row.marked(mark))]


def _button_after(field: Action, actions: Sequence[Action]) -> Action | None:
    """In a form, one that stands apart or in another row is about something else."""
    onward = actions[actions.index(field) :]
    button = next((each for each in onward if each.kind in BUTTONS), None)
    apart = button and (button.row != field.row or "push" in button.classes.split())
    return None if apart and "fields" in field.row.split() else button
