"""Buttons that whoever sets a table up adds to it."""

from collections.abc import Callable
from typing import NamedTuple


class Command(NamedTuple):
    """A button for something outside the flow, such as saving. `at_end` is for a finished game."""

    key: str
    label: str
    run: Callable[[], object]
    at_end: bool = False
