"""Small things to do with stock widgets."""

from collections.abc import Iterator, Sequence
from typing import Any

import ipywidgets
from traitlets import TraitError


def take_change(widget: Any, state: dict[str, object]) -> None:
    """A choice from a list that has changed since is put back, where it would raise."""
    try:
        type(widget).set_state(widget, state)
    except TraitError:
        widget.send_state()


def discard(widget: Any) -> None:
    """Close a widget and all that is inside it, apart from what its screen shares."""
    for each in _parts(widget):
        each.close()


def _parts(widget: Any) -> Iterator[Any]:
    for child in getattr(widget, "children", ()):
        yield from _parts(child)
    for name in ("layout", "style"):
        part = getattr(widget, name, None)
        if isinstance(part, ipywidgets.Widget) and not getattr(part, "shared", False):
            yield part
    yield widget


def set_class(widget: Any, name: str, *, on: bool) -> None:
    if on:
        widget.add_class(name)
    else:
        widget.remove_class(name)


def class_names(words: str) -> list[str]:
    return [f"ct-{word}" for word in words.split()]


def set_classes(widget: Any, names: list[str]) -> None:
    widget._dom_classes = tuple(dict.fromkeys(names))


def set_children(box: Any, children: list[Any]) -> None:
    if list(box.children) != children:
        box.children = children


def merged(children: Sequence[Any], wanted: list[Any]) -> list[Any]:
    """The wanted widgets in order, with each hidden one after the widget that it followed."""
    all_of_them, place = list(wanted), 0
    for child in children:
        if child not in all_of_them:
            all_of_them.insert(place, child)
        place = all_of_them.index(child) + 1
    return all_of_them
