"""A notebook that a program runs, such as `nbconvert --execute`, keeps stills and no widgets.

Such a program saves the state of every widget that it hears of, marks and all, and then prefers
that to the still, though it cannot draw it without a network. So it hears of none of the tutor's.
"""

import os
import sys
from functools import cache
from traceback import walk_stack
from typing import Any

import comm

from tutor.ui import kernel


def keep_widgets_private_if_unwatched() -> None:
    # Voila runs a notebook in the same way, and then shows its widgets live.
    if kernel.request().get("content", {}).get("allow_stdin") is False and not _in_voila():
        _keep_widgets_private()


def _in_voila() -> bool:
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila")


@cache
def _keep_widgets_private() -> None:
    publish = comm.create_comm

    def create_comm(*arguments: Any, **options: Any) -> Any:
        callers = (frame.f_globals.get("__name__", "") for frame, _ in walk_stack(sys._getframe()))
        ours = any(name.startswith("tutor.ui.") and name != __name__ for name in callers)
        watched = kernel.request().get("content", {}).get("allow_stdin")
        return (comm.DummyComm if ours and not watched else publish)(*arguments, **options)

    comm.create_comm = create_comm
