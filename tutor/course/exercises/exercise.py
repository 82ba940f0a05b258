"""An exercise as data. docs/exercises.md describes its text."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from tutor.drawing.price import FairPrice
from tutor.engine.record import Entry, Record
from tutor.engine.timeline import Timeline
from tutor.records import read, write

# What a learner answers, fit for JSON: a number, one option, or a list of moves, cards or names.
# The answer to a multiple choice is the choice's number, from 1, and never its words.
Answer = int | str | list[str]
# What is typed or picked, until Check makes it an answer. An empty list says "none of them".
Unchecked = str | list[str]
# The numbers and cards that a drill's question tells, beyond its position. They are fit for JSON.
Told = tuple[Any, ...]
# The answer that no number of counters within reach makes a card worth taking.
NEVER = "never"

_read_position = lru_cache(maxsize=512)(read)


class Kind(StrEnum):
    GOAL = "goal"  # any moves that meet the goals
    ACCEPT = "accept"  # one of the listed moves
    PICK = "pick"  # all the playable cards
    PREDICT = "predict"  # a quantity, after the `then` lines
    WORK_OUT = "work out"  # likewise, but it is arithmetic
    CHOICE = "choice"


class Mistake(NamedTuple):
    """A foreseen wrong answer, and its feedback. An empty answer stands for any other."""

    answer: str | int  # in notation, or the number of a choice
    feedback: str


class PriceRange(NamedTuple):
    """The right answers to a question about a card's price, and why others are wrong."""

    fair: FairPrice
    lowest: int
    highest: int | None  # None if no number is too high, which makes NEVER right as well
    why_not_fewer: str
    why_not_more: str


@dataclass(frozen=True, kw_only=True, repr=False)
class Exercise:
    id: str
    game: str
    rules: tuple[str, ...]
    kind: Kind
    question: str
    title: str = ""
    position: str = ""  # a game record with a seed; only a multiple choice can do without
    you: str = ""  # whose seat the learner has, if not the usual one
    all_open: bool = False  # whether the others' hands or counters are shown
    goals: tuple[str, ...] = ()
    moves: int = 1
    replies: tuple[str, ...] = ()
    others: str = ""  # the level at which the others play on after the learner's last move
    accepted: tuple[str, ...] = ()
    quantity: str = ""
    then: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    answer: str | int = ""  # the solution to show, or the number of the right choice
    hints: tuple[str, ...] = ()
    praise: str = ""
    mistakes: tuple[Mistake, ...] = ()
    has_answers: bool = True
    price: PriceRange | None = None  # worked out in place of a quantity; no text can hold it
    pictured_as: "Exercise | None" = None  # the one that it simplifies; no text can hold it
    facts: str = field(default="", compare=False)  # a puzzle's or a retried decision's, as stored
    told: Told = field(default=(), compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False)  # lines with no key that is known

    @property
    def record(self) -> Record:
        """The position, which is shared: change only a copy."""
        return _read_position(self.position)

    @cached_property
    def seat(self) -> int:
        """The learner's: the one named, or a player called You, or whoever is to move."""
        setup = self.record.setup
        if self.you:
            return setup.seat_of(self.you)
        names = [name.lower() for name in setup.players]
        if "you" in names:
            return names.index("you")
        timeline = self.timeline()
        timeline.run_on()
        return timeline.state.turn or 0

    def timeline(self) -> Timeline:
        """A fresh timeline that stands at the position."""
        return Timeline.of(self.record)

    def as_written(self, answer: str | int) -> str:
        """`answer`, or that of a mistake, as its author types it: a choice by its words."""
        return self.choices[answer - 1] if isinstance(answer, int) else answer

    def without_answers(self) -> "Exercise":
        """The question alone, as a class test holds it. It can be posed, but not checked."""
        return replace(
            self,
            goals=(),
            accepted=(),
            then=(),
            answer="",
            hints=(),
            praise="",
            mistakes=(),
            notes=(),
            has_answers=False,
        )

    def __repr__(self) -> str:
        return f"<Exercise {self.id}: {self.title or self.question}>"


def position_text(record: Record, length: int | None = None) -> str:
    """The first `length` lines of a record as an exercise's position, with no annotation."""
    return write(Record(record.setup, entries=[Entry(e.line) for e in record.entries[:length]]))
