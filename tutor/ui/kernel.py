"""What widgets need from the kernel: its event loop, and the cell that is running."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from IPython.core.getipython import get_ipython

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop


def running_loop() -> AbstractEventLoop | None:
    """None in a plain script or a test, which is spared the time that asyncio takes to import."""
    asyncio = sys.modules.get("asyncio")
    try:
        return asyncio.get_running_loop() if asyncio else None
    except RuntimeError:
        return None


def request() -> dict[str, Any]:
    """The message that the kernel is answering; empty in a plain script or a test."""
    get_parent: Callable[[], dict[str, Any]] | None = getattr(get_ipython(), "get_parent", None)
    return get_parent() if get_parent else {}


def runs_by_itself() -> bool:
    """Whether the tutor's profile started this cell unasked. Then it may replace no file."""
    return bool(getattr(getattr(get_ipython(), "folder", None), "by_itself", False))


def running_cell() -> tuple[str, str] | None:
    """The ids of the notebook cell that is running and of this run of it; None in a handler."""
    cell = request().get("metadata", {}).get("cellId")
    return (cell, request()["header"]["msg_id"]) if cell else None


def cell_id() -> str:
    """It stays the same from run to run, so a place can be kept for one cell alone."""
    return (running_cell() or ("",))[0]
