"""A row of a frame's actions as stock widgets, which are kept, as making them is slow."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

import ipywidgets

from tutor.engine.errors import TutorError
from tutor.flows.flow import Action
from tutor.ui.screen import Screen
from tutor.ui.widgets import discard, set_class

BUTTONS = ("decision", "next", "tool")
_CLASSES = {
    "decision": ("ct-primary", "ct-once"),
    "next": ("ct-next",),
    "switch": ("ct-switch",),
    "field": ("ct-typed",),
}
_MOST_SPARE = 24
_FITS_A_ROW = 44  # characters; longer decisions go one under another
_SERIALS = count()


@dataclass
class _Control:
    widget: Any
    mark: str  # a class, by which the script says which control was used
    shown: Action | None = None
    pushed: bool = False
    in_use: bool = False  # Somebody is typing in it, so what the flow gives back is out of date.


class ActionRow:
    def __init__(self, screen: Screen, name: str, act: Callable[[str, str], object]) -> None:
        self._screen, self._act = screen, act
        self._controls: dict[tuple[str, str], _Control] = {}
        self._stamp: int | None = None
        self.widget = screen.row(classes=[f"ct-{name}"])

    def show(self, actions: Sequence[Action], stamp: int) -> None:
        first_tool = next((action for action in actions if action.kind == "tool"), None)
        wanted = []
        for action in actions:
            control = self._controls.get((action.key, action.kind)) or self._make(action)
            self._update(control, action, stamp, pushed=action is first_tool)
            wanted.append(control.widget)
        self._stamp = stamp
        spare = {key: each for key, each in self._controls.items() if each.widget not in wanted}
        for control in spare.values():
            set_class(control.widget, "ct-gone", on=True)
            control.shown = None
        if len(spare) > _MOST_SPARE:
            self.widget.children = wanted
            for key in spare:
                discard(self._controls.pop(key).widget)
        elif [each for each in self.widget.children if each in wanted] != wanted:
            self.widget.children = _merged(self.widget.children, wanted)
        set_class(self.widget, "ct-gone", on=not actions)
        labels = "".join(action.label for action in actions if action.kind == "decision")
        set_class(self.widget, "ct-long", on=len(labels) > _FITS_A_ROW)

    def mark(self, action: Action) -> str:
        return self._controls[action.key, action.kind].mark

    def type_in(self, mark: str, text: str) -> None:
        if control := self._field(mark):
            control.widget.value = text

    def report_typing(self, mark: str, text: str) -> None:
        """Give the flow a draft. If it is refused, that is said only once the field is left."""
        if (control := self._field(mark)) and control.shown and control.shown.value != text:
            control.in_use = True
            try:
                with suppress(TutorError):
                    self._act(control.shown.key, text)
            finally:
                control.in_use = False

    def _field(self, mark: str) -> _Control | None:
        fields = (each for (_, kind), each in self._controls.items() if kind == "field")
        return next((each for each in fields if each.shown and each.mark == mark), None)

    def _make(self, action: Action) -> _Control:
        screen, mark = self._screen, f"ct-action-{next(_SERIALS)}"
        classes = (mark, *_CLASSES.get(action.kind, ()), *["ct-once"] * action.once)
        if action.kind in BUTTONS:
            press = partial(self._act, action.key, "")
            widget = screen.button(action.label, press, "ct-button", *classes)
        else:
            kind, traits = _setting(action)
            traits |= {"layout": screen.plain_layout, "style": screen.shared(kind.style.klass)}
            widget = kind(description=action.label, _dom_classes=classes, **traits)
            screen.watch(widget, lambda: self._act(action.key, _reported(widget.value)))
        control = self._controls[action.key, action.kind] = _Control(widget, mark)
        return control

    def _update(self, control: _Control, action: Action, stamp: int, *, pushed: bool) -> None:
        widget, earlier = control.widget, control.shown
        control.shown = action
        if action.kind in BUTTONS and (action, pushed) == (earlier, control.pushed):
            return
        control.pushed, has_news = pushed, action != earlier and not control.in_use
        with self._screen.filling(), widget.hold_sync():
            widget.description, widget.disabled = action.label, not action.enabled
            widget.tooltip = action.tip or None
            set_class(widget, "ct-gone", on=False)
            set_class(widget, "ct-push", on=pushed)
            if action.kind in ("switch", "tick"):
                widget.value = bool(action.value)
            elif action.kind == "choice":
                if widget.options != (options := _options(action)):
                    widget.options = options
                widget.value = action.value
            elif action.kind == "field" and (has_news or stamp != self._stamp):
                widget.value = action.value


def _setting(action: Action) -> tuple[Any, dict[str, Any]]:
    if action.kind == "choice":
        return ipywidgets.Dropdown, {"options": _options(action), "value": action.value}
    if action.kind == "field":
        return ipywidgets.Text, {"continuous_update": False}
    if action.kind == "tick":
        return ipywidgets.Checkbox, {"indent": False}
    return ipywidgets.ToggleButton, {}


def _options(action: Action) -> tuple[tuple[str, str], ...]:
    return tuple((label, key) for key, label in action.options)


def _reported(value: bool | str) -> str:
    return "on" * value if isinstance(value, bool) else value


def _merged(children: Sequence[Any], wanted: list[Any]) -> list[Any]:
    """The wanted widgets in order, with each hidden one after the widget that it followed."""
    merged, place = list(wanted), 0
    for child in children:
        if child not in merged:
            merged.insert(place, child)
        place = merged.index(child) + 1
    return merged
