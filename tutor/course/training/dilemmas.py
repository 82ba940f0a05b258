"""What puzzles are about. Each game's teaching/puzzles.py lists its own dilemmas."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from tutor.engine import catalogue
from tutor.engine.catalogue import Part
from tutor.engine.errors import TutorError, quoted
from tutor.engine.moves import Move
from tutor.engine.position import Position, View
from tutor.engine.words import listing

V = TypeVar("V", bound=View)
S = TypeVar("S", bound=Position)


@dataclass(frozen=True, kw_only=True)
class Dilemma(Generic[V]):
    """Whether to do something, such as to spend a wild card. Nothing in its words tells which.

    Puzzles are found in pairs that look alike and have opposite answers, so no rule that goes by
    looks alone can solve more than half of them.
    """

    name: str
    title: str
    hint: str
    themes: Mapping[str, bool]  # each theme that it trains, and whether the cure is to do it
    looks: Callable[[V], Hashable | None]  # None where the dilemma does not arise
    does: Callable[[V, Any], bool | None]  # whether a move does it; None if it is beside the point
    why: Callable[[V], str] | None = None  # for a matter of rules, in place of the coach's reason


class PuzzleSource(Protocol):
    QUESTION: str
    SCORING_RULE: str
    SEATS: tuple[int, ...]  # the sizes of table to draw from
    OPTIONS: dict[str, int]

    @property
    def DILEMMAS(self) -> Sequence[Dilemma[Any]]: ...  # noqa: N802


class PriceSource(Protocol[V, S]):
    """For a game in which counters on a card make it worth taking."""

    def move(self, takes: bool, /) -> Move: ...
    def with_counters(self, view: V, pot: int, /) -> V: ...

    def emptied(self, state: S, /) -> S:
        """With the counters on the card given back."""


puzzles_of = Part[PuzzleSource]("teaching.puzzles")
prices_of = Part[PriceSource[Any, Any]]("teaching.prices")


def dilemmas(game: str, theme: str | None = None) -> list[Dilemma[Any]]:
    return [each for each in puzzles_of(game).DILEMMAS if theme in (None, *each.themes)]


def dilemma_named(game: str, name: str) -> Dilemma[Any]:
    return next(each for each in dilemmas(game) if each.name == name)


def themes(game: str) -> list[str]:
    return [theme for each in dilemmas(game) for theme in each.themes]


def theme_id(typed: object) -> str:
    return "-".join(str(typed).lower().replace("_", " ").split())


def checked_topic(game: str | None, theme: str | None) -> tuple[str, str | None]:
    """A game's name and a theme's id. A theme needs no game, and with neither it is the first."""
    games = catalogue.names() if game is None else [catalogue.ruleset(game).name]
    if theme is None:
        return games[0], None
    key = theme_id(theme)
    for each in games:
        if key in themes(each):
            return each, key
    known = listing((quoted(name) for each in games for name in themes(each)), "or")
    where = "" if game is None else f" in {games[0]}"
    raise TutorError(f"there are no puzzles on {quoted(theme)}{where}: choose {known}")
