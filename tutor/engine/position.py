"""What every game's states and views have in common."""

from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from tutor.engine.errors import TutorError
from tutor.engine.moves import Event, Move

T = TypeVar("T")


@dataclass(kw_only=True, init=False, eq=False, repr=False)
class Position:
    """Facts that the whole table knows.

    A game extends this with its own public facts, and that class with its hidden ones. Values
    are replaced, never changed in place, so a shallow copy is a snapshot.
    """

    game: str
    players: tuple[str, ...]
    options: dict[str, int]
    turn: int | None = None  # the seat that must decide; None while chance acts, and at the end
    over: bool = False

    @property
    def to_move(self) -> str | None:
        return None if self.turn is None else self.players[self.turn]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = dict(self.__dict__)  # unlike `.copy()`, its fields are quick to read
        return twin

    def facts(self, public: type["Position"]) -> dict[str, Any]:
        """The fields that the class `public` declares, from which to build a view."""
        facts = {name: self.__dict__[name] for name in public.__dataclass_fields__}
        return facts | {"options": dict(self.options)}


@dataclass(kw_only=True, init=False, eq=False, repr=False)
class View(Position):
    """What one seat may know. It has no link back to the game."""

    seat: int
    moves: tuple[Move, ...]
    history: tuple[Event, ...] = field(repr=False)

    @property
    def you(self) -> str:
        return self.players[self.seat]

    def legal_moves(self) -> list[Move]:
        """This seat's moves: none unless it must decide."""
        return list(self.moves)

    def fingerprint(self) -> str:
        """Text that tells most positions apart, to seed choices with. It must never change."""
        raise NotImplementedError


def checked_view(view: object) -> View:
    if not isinstance(view, View):
        raise TutorError(
            f"this needs a view, such as game.view(game.to_move), not {type(view).__name__}"
        )
    return view


def rivals(view: View) -> list[int]:
    """The other seats, clockwise from this one's left."""
    seats = len(view.players)
    return [(view.seat + step) % seats for step in range(1, seats)]


def with_item(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    """A copy of a tuple by seat, with one seat's item replaced."""
    changed = list(items)
    changed[seat] = item
    return tuple(changed)
