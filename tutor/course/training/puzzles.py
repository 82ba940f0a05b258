"""Puzzles that ask for the best move or for a card's price, and those that come with the tutor."""

from bisect import bisect
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tutor.coach.coaching import reasons_of
from tutor.course.exercises.exercise import Exercise
from tutor.course.training.decisions import CardPrice, decision_exercise, price_exercise
from tutor.course.training.dilemmas import dilemma_named, dilemmas, puzzles_of
from tutor.course.training.stored_facts import IN_ENGLISH, read_facts, refusing_damage, write_facts
from tutor.drawing.price import FairPrice
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.engine.position import View
from tutor.engine.timeline import Timeline
from tutor.records import read

_PRICE_BANDS = (3, 6, 10, 15)  # where each begins; one answer suits about one band


class Puzzle(NamedTuple):
    """One move is clearly best."""

    game: str
    dilemma: str
    does: bool  # whether the best move does what the dilemma is about
    difficulty: int  # on the scale of a learner's rating
    position: str  # a record in which You are to move
    accepted: tuple[str, ...]  # the best move, and any that come to just the same
    reason: tuple[object, ...] | str  # the coach's facts, or the sentences of `IN_ENGLISH`
    chance: int  # of winning after the best move, in percent
    worse: tuple[tuple[str, int], ...]  # the start of another move, and the best chance after it

    @property
    def id(self) -> str:
        return _id(self.position)

    @property
    def kind_of_answer(self) -> int:
        return self.does

    @property
    def guess(self) -> int:
        """However many moves there are, whoever sees the dilemma has two to choose from."""
        return 50

    @property
    def why(self) -> str:
        if isinstance(self.reason, str):
            return self.reason
        view = view_at(self.position)
        if by_the_rules := dilemma_named(self.game, self.dilemma).why:
            return by_the_rules(view)
        best = catalogue.ruleset(self.game).parse_move(self.accepted[0])
        if len(self.reason) > 2:  # The first two make the point, and the rest are figures.
            return reasons_of(self.game).explain(view, best, self.reason[:2])
        return reasons_of(self.game).in_brief(view, best, self.reason)

    def exercise(self) -> Exercise:
        dilemma, why = dilemma_named(self.game, self.dilemma), self.why
        mistakes = {
            move: f"{why} That wins {self.chance}% of games, and your move at best {chance}%."
            for move, chance in self.worse
        }
        exercise = decision_exercise(
            read(self.position),
            0,
            self.accepted,
            question=puzzles_of(self.game).QUESTION,
            title=dilemma.title,
            praise=why,
            mistakes=mistakes | {"": why},
            hints=[dilemma.hint],
        )
        # The best move depends on the scores, which a table shows for a rule about them.
        rules = (*exercise.rules, puzzles_of(self.game).SCORING_RULE)
        return replace(exercise, rules=rules, facts=write_puzzle(self))


class PricePuzzle(NamedTuple):
    """A card with no counters on it yet, so that the table says nothing about its price."""

    game: str
    dilemma: str
    difficulty: int
    position: str
    price: CardPrice

    @property
    def id(self) -> str:
        return _id(self.position)

    @property
    def kind_of_answer(self) -> int:
        return price_band(self.price.fair)

    @property
    def guess(self) -> int:
        """The best constant answer is right about this often."""
        return 35

    def exercise(self) -> Exercise:
        dilemma = dilemma_named(self.game, self.dilemma)
        exercise = price_exercise(
            read(self.position), self.price, title=dilemma.title, hints=[dilemma.hint]
        )
        return replace(exercise, facts=write_puzzle(self))


AnyPuzzle = Puzzle | PricePuzzle
P = TypeVar("P", bound=AnyPuzzle)


def price_band(fair: FairPrice) -> int:
    return -1 if fair.price is None else bisect(_PRICE_BANDS, fair.price)


def view_at(position: str) -> View:
    return Timeline.of(read(position)).view(0)


def _id(position: str) -> str:
    return sha256(position.encode()).hexdigest()[:12]


def write_puzzle(puzzle: AnyPuzzle) -> str:
    if isinstance(puzzle, Puzzle) and isinstance(puzzle.reason, str):
        return write_facts(*puzzle, version=IN_ENGLISH)
    return write_facts(*puzzle)


def read_puzzle(line: str) -> AnyPuzzle:
    return puzzle_from(*read_facts(line, CardPrice, FairPrice))


def puzzle_from(game: str, values: tuple[Any, ...]) -> AnyPuzzle:
    with refusing_damage():
        kind = PricePuzzle if isinstance(values[-1], CardPrice) else Puzzle
        return kind(game, *values)


def readable(lines: Iterable[str]) -> list[AnyPuzzle]:
    """A puzzle that cannot be read is no loss, as others will be found."""
    puzzles = []
    for line in lines:
        with suppress(TutorError):
            puzzles.append(read_puzzle(line))
    return puzzles


def stock_file(game: str, name: str = "puzzles") -> Path:
    return catalogue.folder(game) / f"teaching/{name}.jsonl"


@cache
def stock(game: str) -> tuple[Puzzle, ...]:
    """`python scripts/puzzle_stock.py` finds these, so that nobody waits for the first puzzles."""
    return _shipped(stock_file(game), Puzzle)


@cache
def price_stock(game: str) -> tuple[PricePuzzle, ...]:
    """Empty in a game whose cards have no price."""
    path = stock_file(game, "prices")
    return _shipped(path, PricePuzzle) if path.exists() else ()


def rated_stock(game: str) -> tuple[AnyPuzzle, ...]:
    """A class can vote on two buttons, but a rating needs an answer that is harder to guess."""
    return price_stock(game) or stock(game)


def _shipped(path: Path, kind: type[P]) -> tuple[P, ...]:
    puzzles = map(read_puzzle, path.read_text(encoding="utf-8").splitlines())
    return tuple(each for each in puzzles if isinstance(each, kind))


def on_theme(puzzles: Iterable[P], game: str, theme: str | None) -> list[P]:
    names = [each.name for each in dilemmas(game, theme)]
    return [each for each in puzzles if each.game == game and each.dilemma in names]
