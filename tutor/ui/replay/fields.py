"""Stock inputs that both show the cursor's state and change it."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets

from tutor.ui.screen import Screen


class Field:
    """Its handler hears what the reader enters, and not what `show` puts there."""

    def __init__(
        self,
        screen: Screen,
        kind: str,
        label: str,
        handler: Callable[[Any], object],
        *classes: str,
        **traits: Any,
    ) -> None:
        """Classes: rp-quiet leaves the label to screen readers, and rp-grows fills the row."""
        self._showing = False
        self.widget = getattr(ipywidgets, kind)(
            description=label, _dom_classes=["rp-field", *classes], **traits
        )
        screen.watch(self.widget, lambda: self._showing or handler(self.widget.value))

    def show(self, value: object, **traits: object) -> None:
        self._showing = True
        try:
            with self.widget.hold_sync():
                for name, wanted in (*traits.items(), ("value", value)):
                    if getattr(self.widget, name) != wanted:
                        setattr(self.widget, name, wanted)
        finally:
            self._showing = False


def numbered(labels: Sequence[str]) -> tuple[tuple[str, int], ...]:
    """A dropdown's options, with each label's index as its value."""
    return tuple((label, index) for index, label in enumerate(labels))
