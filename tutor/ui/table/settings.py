"""The learner's settings under the table."""

from collections.abc import Callable
from typing import Any, NamedTuple

import ipywidgets

from tutor.ui.screen import Screen

# How much of the chance of winning a move must give away for tutor mode to step in.
_THRESHOLDS = {
    "off": 0.0,
    "big mistakes": 0.15,
    "any mistake": 0.07,
    "even small slips": 0.03,
}
SLOWEST = 3.0


class Style(NamedTuple):
    """How the learner likes to play. It carries over from one game to the next."""

    pace: float = 0.6
    step: bool = False
    strict: bool = False
    threshold: float = 0.0


class Settings:
    def __init__(self, screen: Screen, style: Style, on_change: Callable[[], object]) -> None:
        def make(kind: Any, description: str, tooltip: str, **traits: object) -> Any:
            traits |= {"layout": screen.plain_layout, "style": screen.shared(kind.style.klass)}
            widget = kind(description=description, tooltip=tooltip, **traits)
            return screen.watch(widget, on_change)

        self.pace = make(
            ipywidgets.BoundedFloatText,
            "Seconds a move",
            "How long each computer move stays before the next",
            value=style.pace,
            min=0,
            max=max(SLOWEST, style.pace),
            step=0.2,
        )
        self.step = make(
            ipywidgets.Checkbox,
            "Step by step",
            "Stop after everything that happens, and show its rule",
            value=style.step,
            indent=False,
        )
        self.strict = make(
            ipywidgets.Checkbox,
            "Strict",
            "No help with what can be played, and mistakes cost what they would at a real table",
            value=style.strict,
            indent=False,
        )
        self.threshold = make(
            ipywidgets.Dropdown,
            "Tutor mode",
            "The coach stops a move that lowers your chance of winning by 15, 7 or 3 in 100",
            options=_THRESHOLDS,
            value=style.threshold,
        )

    @property
    def style(self) -> Style:
        return Style(self.pace.value, self.step.value, self.strict.value, self.threshold.value)
