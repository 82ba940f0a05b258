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
        """Classes: replay-quiet has a label for screen readers only; replay-grows fills the row."""
        self._screen = screen
        self.widget = getattr(ipywidgets, kind)(
            description=label, _dom_classes=["replay-field", *classes], **traits
        )
        screen.watch(self.widget, lambda: handler(self.widget.value))

    def show(self, value: object, **traits: object) -> None:
        with self._screen.filling(), self.widget.hold_sync():
            for name, wanted in (*traits.items(), ("value", value)):
                if getattr(self.widget, name) != wanted:
                    setattr(self.widget, name, wanted)


def numbered(labels: Sequence[str]) -> tuple[tuple[str, int], ...]:
    """A dropdown's options, with each label's index as its value."""
    return tuple((label, index) for index, label in enumerate(labels))
