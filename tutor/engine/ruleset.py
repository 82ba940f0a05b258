"""What a game tells the engine about itself."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from tutor.engine.errors import TutorError
from tutor.engine.moves import Event, Line, Move
from tutor.engine.position import Position, View


@dataclass(frozen=True)
class Rule:
    """`text` is what the published rules say, `ruling` how the tutor settles the rest.

    Either may be empty.
    """

    id: str
    title: str
    text: str
    ruling: str = ""


class Option(NamedTuple):
    """A setting to agree on before a game: a switch if its default is a bool, else a number."""

    name: str
    title: str
    default: int
    lowest: int = 0
    highest: int | None = None

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


class Best(Enum):
    """Which score is best. The value is the word for a better one."""

    LOWEST = "lower"
    HIGHEST = "higher"

    def order(self, score: float) -> float:
        """A key that sorts the best score first."""
        return score if self is Best.LOWEST else -score

    def places(self, scores: Sequence[int], lasted: Sequence[float]) -> list[int]:
        """1 is first. Whoever lasted longer is ahead, whatever the scores, and ties share."""
        keys = [(-long, self.order(score)) for long, score in zip(lasted, scores, strict=True)]
        return [1 + sum(other < key for other in keys) for key in keys]


class Knockout(NamedTuple):
    """How players drop out of a game of several rounds."""

    limit: Callable[[Mapping[str, int]], int | None]  # the total that does it, by the options
    rounds_played: Callable[[Any], list[int]]  # by seat


class Fact(NamedTuple):
    """One position line: the seat that it names, if any, and the words that follow."""

    seat: int | None
    words: tuple[str, ...]


class FactError(TutorError):
    """`error` is what is wrong with the position line at `index`."""

    def __init__(self, index: int, error: TutorError) -> None:
        super().__init__(str(error))
        self.index = index
        self.error = error


def read_facts(facts: Sequence[Fact], read: Callable[[Fact], None]) -> None:
    """Read position lines in turn, so that an error names its line. None may be said twice."""
    topics = [(fact.seat, fact.words[:1]) for fact in facts]
    for index, fact in enumerate(facts):
        if topics[index] in topics[:index]:
            raise FactError(index, TutorError("an earlier position line says this already"))
        try:
            read(fact)
        except TutorError as error:
            raise FactError(index, error) from None


class Ruleset(NamedTuple):
    """One game. `Any` stands for the game's own state, which shared code only passes back.

    `opening` and `apply` change the state that they are given, and yield an event after each
    change. So whoever runs them can look at the table between any two events.
    """

    name: str
    rank: int  # its place in menus: the easiest game comes first
    book: tuple[Rule, ...]  # the first rule is the goal
    options: tuple[Option, ...]
    seats: range  # how many may play
    check_table: Callable[[int, dict[str, int]], None]  # refuses options that do not suit the table

    empty_table: Callable[[tuple[str, ...], dict[str, int]], Position]
    opening: Callable[[Any], Iterator[Event]]
    apply: Callable[[Any, Line], Iterator[Event]]  # raises IllegalMove
    legal_moves: Callable[[Any], list[Move]]
    governing_rule: Callable[[Any], str]
    scores: Callable[[Any], tuple[int, ...]]
    best: Best
    winners: Callable[[Any], list[int]]
    view: Callable[[Any, int, tuple[Event, ...], bool], View]  # state, seat, history, all open

    line_for: Callable[[Any, Move, int], Line]  # a decision, with any card the seed gives it
    chance: Callable[[Any, int], Line]  # what the seed does while nobody has to decide

    parse_move: Callable[[str], Move]
    read_line: Callable[[Any, int | None, Sequence[str]], Line]  # state, seat named, other words
    write_line: Callable[[Line, tuple[str, ...], int | None], str]  # as that seat saw it, or all
    read_position: Callable[[Any, Sequence[Fact]], None]  # fills an empty table
    write_position: Callable[[Any], list[str]]

    knockout: Knockout | None = None

    def __repr__(self) -> str:
        return f"<the rules of {self.name}>"
