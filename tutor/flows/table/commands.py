"""Buttons that whoever sets a table up adds to it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tutor.flows.flow import Action
from tutor.flows.table.place import Offer
from tutor.flows.table.settings import ROW


class Command(NamedTuple):
    """A button for something outside the flow, such as saving. `at_end` is for a finished game."""

    key: str
    label: str
    run: Callable[[], object]
    at_end: bool = False


def standing_offers(commands: Sequence[Command]) -> list[Offer]:
    return [
        Offer(Action(key, label, row=ROW), run)
        for key, label, run, at_end in commands
        if not at_end
    ]


def closing_offers(commands: Sequence[Command]) -> tuple[Offer, ...]:
    """The first is the way on."""
    closing = (each for each in commands if each.at_end)
    return tuple(
        Offer(Action(key, label, "tool" if number else "next"), run)
        for number, (key, label, run, _) in enumerate(closing)
    )
