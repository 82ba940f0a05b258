"""Slow work gives way to the table, and ends early once nobody waits for it."""

import os
import sys
from collections.abc import Callable
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

T = TypeVar("T")

_abandoned: ContextVar[Event | None] = ContextVar("abandoned", default=None)


class Abandoned(Exception):
    """The result is no longer wanted."""


def run_until(abandoned: Event, work: Callable[[], T]) -> T:
    """Do the work. Once the event is set, its next `stop_if_abandoned` raises Abandoned."""
    token = _abandoned.set(abandoned)
    try:
        return work()
    finally:
        _abandoned.reset(token)


def stop_if_abandoned() -> None:
    if (abandoned := _abandoned.get()) and abandoned.is_set():
        raise Abandoned


def give_way() -> None:
    """Let clicks and the browser come before this thread."""
    # A click waits this long for the interpreter, several times over. The default is 5 ms.
    sys.setswitchinterval(min(sys.getswitchinterval(), 0.0005))
    if sys.platform == "linux":  # elsewhere this would slow the whole process
        os.nice(19)
