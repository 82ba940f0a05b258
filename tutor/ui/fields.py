"""Labelled fields for forms."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import ipywidgets

from tutor.drawing.html import subheading
from tutor.engine import catalogue
from tutor.engine.names import visible
from tutor.engine.setup import SOME_NAMES, Setup, make_setup
from tutor.ui.screen import Screen
from tutor.ui.surface import Surface


def field(kind: str, label: str, size: str = "", **traits: Any) -> Any:
    """A stock widget under its label. `size` is "short", "narrow", "", "roomy" or "wide"."""
    if kind == "Checkbox":
        traits["indent"] = False
    classes = ["ct-labelled", *([f"ct-{size}"] if size else [])]
    return getattr(ipywidgets, kind)(description=label, _dom_classes=classes, **traits)


def form(*widgets: Any) -> Any:
    """Fields and buttons side by side, on as many lines as they need."""
    return ipywidgets.Box(widgets, _dom_classes=["ct-fields"])


def heading(screen: Screen, text: str) -> Surface:
    surface = screen.surface()
    surface.paint(subhead=subheading(text))
    return surface


def offer(dropdown: Any, options: Sequence[Any], value: object) -> None:
    """Set what a dropdown lists and what it shows, leaving it alone if nothing changes."""
    if list(dropdown.options) != list(options):
        dropdown.options = options
    dropdown.value = value


def split_names(text: str) -> list[str]:
    return list(filter(None, map(visible, re.split("[,;，、；،\n]", text))))


class Seating:
    """The players' names and a game's options."""

    def __init__(
        self,
        game: str,
        players: Sequence[str] = SOME_NAMES[:3],
        options: Mapping[str, int] | None = None,
    ) -> None:
        self.game = game
        self.names = field(
            "Text", "Players, with commas between", "roomy", value=", ".join(players)
        )
        self.options = {}
        for option in catalogue.ruleset(game).options:
            value = (options or {}).get(option.name, option.default)
            kind, size = ("Checkbox", "") if option.is_switch else ("IntText", "narrow")
            self.options[option.name] = field(kind, option.title, size, value=value)
        self.fields = [self.names, *self.options.values()]

    def setup(self, seed: int | None = None) -> Setup:
        options = {name: widget.value for name, widget in self.options.items()}
        return make_setup(self.game, split_names(self.names.value), seed, options)
