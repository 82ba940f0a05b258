"""Moves, lines of play and the events that they cause."""

from typing import Any, NamedTuple


class Move(str):
    """A decision. It is its own text, so `move == "take"` holds."""

    @property
    def label(self) -> str:
        """The move as a button or a heading shows it."""
        return self.capitalize()


class Line(NamedTuple):
    """One line of play in a record: a decision, an act of chance, or both, as in a chosen draw."""

    seat: int | None
    verb: str
    move: Move | None = None
    cards: tuple[Any, ...] = ()


class Event(NamedTuple):
    """Something that the whole table sees, and the rule that caused it. It holds no secret."""

    rule: str
    text: str
    kind: str = ""
    seat: int | None = None
    about: tuple[Any, ...] = ()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text} ({self.rule})>"


# The kind of the event that opens a round. A view's history starts at the latest one.
NEW_ROUND = "round"
