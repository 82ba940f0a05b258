"""What a replay needs from a game."""

from typing import Any, Protocol

from tutor.engine.catalogue import Part
from tutor.engine.moves import Line, Move
from tutor.engine.own_types import S_contra


class Replaying(Protocol[S_contra]):
    """`seen_by` is the seat whose knowledge is shown, or None for everything."""

    EXAMPLE_CARDS: dict[str, str]  # some from each of the library's games, by its file's number

    def pointer(self, view: Any, move: Move, /) -> tuple[str, str]:
        """The piece on the table that a move is made with, by its `fly` name, and a label."""

    def caption(self, line: Line, players: tuple[str, ...], seen_by: int | None, /) -> str:
        """A line of play for the move list."""

    def subject(self, state: S_contra, /) -> str:
        """What a decision here is about, in mid-sentence. A review groups mistakes by it."""

    def charted(self, state: S_contra, seen_by: int | None, /) -> dict[str, list[int | None]]:
        """What the charts follow, by title and seat, scores first. None is a hidden value."""


replaying_of = Part[Replaying[Any]]("table.replaying")
