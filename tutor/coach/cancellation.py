"""Lets slow work end early once nobody waits for it, which frees the processor for the table."""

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
