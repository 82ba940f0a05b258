"""Moves, lines of play and the events that they cause."""

from dataclasses import dataclass, fields
from functools import lru_cache, singledispatch
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast, dataclass_transform

T = TypeVar("T")


class Move(str):
    """A decision. It is its own text, so `move == "take"` holds."""

    @property
    def label(self) -> str:
        """The move as a button or a heading shows it."""
        return self.capitalize()

    @property
    def short_label(self) -> str:
        """Enough to tell it from the other legal moves."""
        return self.label


class Line(NamedTuple):
    """One line of play in a record: a decision, an act of chance, or both, as in a chosen draw."""

    seat: int | None
    verb: str
    move: Move | None = None
    cards: tuple[Any, ...] = ()


# A game keeps every line, and few are different. Sharing them spares the garbage collector.
shared_line = lru_cache(maxsize=4096, typed=True)(Line)


@dataclass_transform(frozen_default=True)
def event(kind: type[T]) -> type[T]:
    """Makes a kind of event: a record of named facts, which cannot be changed.

    Most events recur, so each is made once and shared. That saves time, and a long game's memory.
    """
    made: Any = dataclass(frozen=True, slots=True, repr=False)(kind)
    fill = made.__init__

    @lru_cache(maxsize=16_384)
    def shared(cls: type[T], /, *facts: object, **named: object) -> T:
        new = object.__new__(cls)
        fill(new, *facts, **named)
        return new

    made.__new__, made.__init__ = staticmethod(shared), object.__init__
    return cast(type[T], made)


@event
class Event:
    """Something that the whole table sees. It holds no secret.

    `rule` is the id of the rule that caused it, and `text` says it in a sentence.
    """

    players: tuple[str, ...]

    if TYPE_CHECKING:  # A kind either fixes its rule or has it as a field.

        @property
        def rule(self) -> str: ...

    @property
    def text(self) -> str:
        return words_for(self)

    def __reduce__(self) -> tuple[type["Event"], tuple[object, ...]]:
        return type(self), tuple(getattr(self, each.name) for each in fields(self))

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text} ({self.rule})>"


@event
class SeatEvent(Event):
    """Something that one seat does, or that is done to it."""

    seat: int

    @property
    def name(self) -> str:
        return self.players[self.seat]


@event
class NewRound(SeatEvent):
    """`seat` deals. A view's history starts at the latest of these."""


@event
class Retold(Event):
    """An event in a screen's own words, such as a draw with the card named for its drawer."""

    rule: str
    words: str

    @property
    def text(self) -> str:
        return self.words


@singledispatch
def words_for(facts: object) -> str:
    """The sentence for an event or a refusal. A game's wording/ registers them by kind."""
    raise NotImplementedError(f"no sentence is registered for {type(facts).__name__}")
