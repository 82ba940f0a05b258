"""Small things to do with stock widgets."""

from collections.abc import Iterator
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
    if not hasattr(widget, "notice"):  # a screen closes its own parts
        for child in getattr(widget, "children", ()):
            yield from _parts(child)
        for name in ("layout", "style"):
            part = getattr(widget, name, None)
            if isinstance(part, ipywidgets.Widget) and not getattr(part, "shared", False):
                yield part
    yield widget


def set_class(widget: Any, name: str, *, on: bool) -> None:
    """Classes to use: ct-gone takes a widget out, ct-unseen hides it and keeps its place."""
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
