"""Keeps the editor's fields and its draft in step."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets

from tutor.classroom.authoring.draft import ExerciseDraft
from tutor.ui.fields import form
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class


class Binding:
    """The draft is the truth. A field writes to it, and `fill` shows it without writing back."""

    def __init__(
        self,
        screen: Screen,
        draft: ExerciseDraft,
        changed: Callable[[], None],
        typed: Callable[[], None],
    ) -> None:
        self.screen, self.draft, self.changed, self._typed = screen, draft, changed, typed
        self._plain: dict[str, Any] = {}

    def on_edit(self, widget: Any, write: Callable[[], object]) -> Any:
        def edited() -> None:
            write()
            (self._typed if getattr(widget, "continuous_update", False) else self.changed)()

        return self.screen.watch(widget, edited)

    def bind(self, name: str, widget: Any) -> Any:
        """A field whose value is the draft's attribute of this name."""
        self._plain[name] = widget
        return self.on_edit(widget, lambda: setattr(self.draft, name, widget.value))

    def fill(self) -> None:
        for name, widget in self._plain.items():
            widget.value = getattr(self.draft, name)


class Rows:
    """A list in the draft, as rows of fields. There is always an empty row for one more."""

    def __init__(self, binding: Binding, name: str, make: Callable[[], Sequence[Any]]) -> None:
        self._binding, self._name, self._make = binding, name, make
        self._blank: list[str] = []
        self.rows: list[Sequence[Any]] = []
        self.widget = ipywidgets.VBox()

    def grow(self) -> list[tuple[Sequence[Any], list[str]]]:
        """Show as many rows as are needed. Returns each row with what it should hold."""
        items = getattr(self._binding.draft, self._name)
        while len(self.rows) <= len(items):
            row = [self._binding.on_edit(widget, self._write) for widget in self._make()]
            self._blank = [widget.value for widget in row]
            self.rows.append(row)
            self.widget.children += (form(*row),)
        for index, box in enumerate(self.widget.children):
            set_class(box, "ct-gone", on=index > len(items))
        padded = [*items, *[self._blank] * (len(self.rows) - len(items))]
        return list(zip(self.rows, padded, strict=True))

    def _write(self) -> None:
        items = [[widget.value for widget in row] for row in self.rows]
        while items and items[-1] == self._blank:
            items.pop()
        setattr(self._binding.draft, self._name, items)


def keeping(options: Sequence[tuple[str, str]], *chosen: str) -> list[tuple[str, str]]:
    """The options, and whatever is chosen though it is no longer among them."""
    known = [value for _, value in options]
    return [*options, *((value, value) for value in dict.fromkeys(chosen) if value not in known)]
