"""A row of a frame's actions as stock widgets, which are kept, as making them is slow."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any, Protocol

import ipywidgets

from tutor.engine.errors import TutorError
from tutor.flows.flow import Files
from tutor.flows.frame import BUTTONS, TYPED, Action
from tutor.ui.browser import FullScreenButton
from tutor.ui.screen import Screen
from tutor.ui.uploads import upload_button
from tutor.ui.widgets import class_names, discard, merged, set_class, set_classes, take_change

_CLASSES = {"decision": "primary", "next": "next", "switch": "switch"}
_INPUTS: dict[str, tuple[Any, dict[str, object]]] = {
    "switch": (ipywidgets.ToggleButton, {}),
    "tick": (ipywidgets.Checkbox, {"indent": False}),
    "choice": (ipywidgets.Dropdown, {}),
    "choices": (ipywidgets.SelectMultiple, {}),
    "field": (ipywidgets.Text, {"continuous_update": False}),
    "suggesting field": (ipywidgets.Combobox, {"continuous_update": False}),
    "text": (ipywidgets.Textarea, {"continuous_update": False}),
    "slider": (ipywidgets.IntSlider, {"readout": False}),
}
_MOST_SPARE = 24
_FITS_A_ROW = 44  # characters; longer decisions go one under another
_SERIALS = count()


class Acts(Protocol):
    def act(self, key: str, value: str) -> None: ...

    def upload(self, key: str, files: Files) -> None: ...


@dataclass
class _Control:
    widget: Any
    mark: str  # a class, by which the script says which control was used
    own_classes: tuple[str, ...]
    shown: Action | None = None
    drawn: tuple[Action, bool] | None = None  # as the widget has it, and whether it is pushed
    draft: str | None = None  # what is typed there, which the widget learns only when it is left
    in_use: bool = False  # Somebody is typing in it, so what the flow gives back is out of date.

    @property
    def is_drafting(self) -> bool:
        return self.draft is not None and self.draft != self.widget.value


class ActionRow:
    def __init__(self, screen: Screen, name: str, acts: Acts) -> None:
        self._screen, self._acts, self._is_form = screen, acts, "fields" in name.split()
        self._controls: dict[tuple[str, str], _Control] = {}
        self._stamp: int | None = None
        self._is_filling = False
        self.widget = ipywidgets.HBox(
            layout=screen.plain_layout, _dom_classes=["ct-row", *class_names(name)]
        )

    def show(self, actions: Sequence[Action], stamp: int) -> None:
        tools = (action for action in actions if action.kind == "tool")
        first_tool = next(tools, None) if self._pushes(actions) else None
        wanted = []
        for action in actions:
            control = self._controls.get((action.key, action.kind)) or self._make(action)
            self._update(control, action, stamp, pushed=action is first_tool)
            wanted.append(control.widget)
        self._stamp = stamp
        spare = {key: each for key, each in self._controls.items() if each.widget not in wanted}
        for control in spare.values():
            set_class(control.widget, "ct-gone", on=True)
            control.shown = control.drawn = None
        if len(spare) > _MOST_SPARE:
            self.widget.children = wanted
            for key in spare:
                discard(self._controls.pop(key).widget)
        elif [each for each in self.widget.children if each in wanted] != wanted:
            self.widget.children = merged(self.widget.children, wanted)
        set_class(self.widget, "ct-gone", on=not actions)
        labels = "".join(action.label for action in actions if action.kind == "decision")
        set_class(self.widget, "ct-long", on=len(labels) > _FITS_A_ROW)

    def marked(self, mark: str) -> Action | None:
        return next((each.shown for each in self._controls.values() if each.mark == mark), None)

    def type_in(self, mark: str, text: str) -> None:
        if control := self._field(mark):
            control.widget.value = text

    def report_typing(self, mark: str, text: str) -> None:
        """Give the flow a draft. If it is refused, that is said only once the field is left."""
        if (control := self._field(mark)) and control.shown and control.shown.value != text:
            control.in_use, control.draft = True, text
            try:
                with suppress(TutorError):
                    self._acts.act(control.shown.key, text)
            finally:
                control.in_use = False

    def _pushes(self, actions: Sequence[Action]) -> bool:
        """Whether its tools stand on the right, as they do unless the flow arranges the row."""
        arranged = any({"push", "left"} & set(action.classes.split()) for action in actions)
        return not (self._is_form or arranged)

    def _field(self, mark: str) -> _Control | None:
        fields = (each for (_, kind), each in self._controls.items() if kind in TYPED)
        return next((each for each in fields if each.shown and each.mark == mark), None)

    def _make(self, action: Action) -> _Control:
        screen, acts, key = self._screen, self._acts, action.key
        mark, classes = f"ct-action-{next(_SERIALS)}", _CLASSES.get(action.kind, "")
        if action.kind in BUTTONS:
            widget = self._stock(ipywidgets.Button, action)
            widget.on_click(screen.guard(lambda _button: acts.act(key, "")))
            classes += " button"
        elif action.kind in _INPUTS:
            kind, traits = _INPUTS[action.kind]
            widget = self._stock(kind, action, **traits)
            entered = screen.guard(lambda: self._entered(control))
            widget.observe(lambda _change: self._is_filling or entered(), "value")
            widget.set_state = partial(take_change, widget)
            classes += " typed" * (action.kind in TYPED)
            classes += " labelled" * (self._is_form and action.kind != "switch")
        elif action.kind == "full screen":
            widget = FullScreenButton()
        else:
            widget = upload_button(action, screen.guard, partial(acts.upload, key))
        control = _Control(widget, mark, (*widget._dom_classes, mark, *class_names(classes)))
        self._controls[key, action.kind] = control
        return control

    def _stock(self, kind: Any, action: Action, **traits: object) -> Any:
        layout, style = self._screen.plain_layout, self._screen.shared(kind.style.klass)
        return kind(description=action.label, layout=layout, style=style, **traits)

    @contextmanager
    def _filling(self) -> Iterator[None]:
        """What is put into the widgets in here is not reported back."""
        before, self._is_filling = self._is_filling, True
        try:
            yield
        finally:
            self._is_filling = before

    def _entered(self, control: _Control) -> None:
        """A tick or a choice that the flow did not take is put back."""
        if not control.shown:
            return
        control.draft = None
        try:
            self._acts.act(control.shown.key, _reported(control.widget.value))
        finally:
            if control.shown and control.shown.kind not in TYPED and control.widget.comm:
                with self._filling():
                    _fill(control.widget, control.shown)

    def _update(self, control: _Control, action: Action, stamp: int, *, pushed: bool) -> None:
        widget, earlier = control.widget, control.shown
        control.shown = action
        moved_on = action.kind in TYPED and stamp != self._stamp
        has_news = not (earlier and action.value == earlier.value) and not control.in_use
        if has_news or moved_on:
            if control.is_drafting:
                with self._filling():  # or a value that is set back would not seem new
                    widget.value = control.draft
            control.draft = None
        elif (action, pushed) == control.drawn or control.is_drafting:
            return  # Any change to a stock field would wipe what is being typed in it.
        control.drawn = action, pushed
        classes = action.classes + " once" * action.counts_once + " push" * pushed
        with self._filling(), widget.hold_sync():
            set_classes(widget, [*control.own_classes, *class_names(classes)])
            if action.kind == "full screen":
                return
            widget.description, widget.disabled = action.label, not action.enabled
            if not action.kind.startswith("upload"):  # whose style shows its tip as its label
                widget.tooltip = action.tip or None
            if action.kind in TYPED:
                widget.placeholder = action.placeholder or "\u200b"
                if action.kind == "suggesting field":
                    widget.options = [key for key, _ in action.options]
                if has_news or moved_on:
                    widget.value = action.value
            else:
                _fill(widget, action)


def _fill(widget: Any, action: Action) -> None:
    if action.kind in ("switch", "tick"):
        widget.value = bool(action.value)
    elif action.kind == "slider":
        widget.max, widget.value = action.most, int(action.value)
    elif action.kind in ("choice", "choices"):
        if widget.options != (options := tuple((label, key) for key, label in action.options)):
            widget.options = options
        several = action.kind == "choices"
        widget.value = action.value.splitlines() if several else action.value if options else None


def _reported(value: object) -> str:
    if isinstance(value, bool):
        return "on" * value
    return "\n".join(value) if isinstance(value, tuple) else str(value)
