"""`tutor.room`."""

from tutor.ui.room.console import Console


def room() -> Console:
    """A teacher's console for a live class, which pupils join from any browser.

    It takes no arguments, and opens no port until "Open a room" is pressed. The room outlasts
    the notebook: call it again to get back in.

    >>> console = tutor.room()
    """
    return Console()
