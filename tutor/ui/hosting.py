"""The teacher's room."""

import os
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
    # A copy of a notebook has the same cells, and may be on the projector while this shows names.
    notebook = Path(os.environ.get("JPY_SESSION_NAME", "")).name
    place = KIND, f"{Path(notebook).absolute()} {kernel.cell_id()}"
    return FlowScreen(Console, place, personal=False)
