"""The teacher's room."""

from pathlib import Path

from tutor.live.console.console import KIND, Console
from tutor.ui import kernel
from tutor.ui.flow_screen import FlowScreen


def room() -> FlowScreen:
    """A teacher's console for a live class, which pupils join from any browser.

    It takes no arguments, and opens no port until "Open a room" is pressed. The room outlasts
    the notebook: call it again to get back in.

    >>> console = tutor.room()
    """
    return FlowScreen(Console, (KIND, f"{Path().absolute()} {kernel.cell_id()}"), personal=False)
