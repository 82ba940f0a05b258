"""How many puzzles keep their answer, on fresh seeds and with ten times the samples.

A puzzle keeps it if its move comes first against weak rivals and against strong ones. A price
puzzle keeps it if the coach's price is among its right answers, and if the answers next to those
lead to the worse move against both kinds of rivals.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import ceil
from typing import Any

from benchmarks import Settings, print_table, verdict
from benchmarks._positions import FIRST_SEED
from tutor.coach.coaching import RIVALS
from tutor.coach.pricing import fair_price
from tutor.course.exercises.checking import check
from tutor.course.exercises.exercise import NEVER
from tutor.course.training.dilemmas import Dilemma, dilemmas
from tutor.course.training.hunting import SAMPLES, against, pairs
from tutor.course.training.price_hunting import holds, priced_cards
from tutor.course.training.puzzles import AnyPuzzle, PricePuzzle, price_stock, stock, view_at
from tutor.engine import catalogue

TARGET = 0.99


def run(settings: Settings) -> None:
    print_table(("row", "puzzles", "keep their answer", "target", ""), _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    for game in catalogue.names():
        if settings.wants(row := f"{game}, the stock"):
            yield _checked(settings, row, _spread(stock(game), settings.size(1000, 12)))
        if price_stock(game) and settings.wants(row := f"{game}, the prices"):
            yield _checked(settings, row, _spread(price_stock(game), settings.size(1000, 12)))
        if settings.wants(row := f"{game}, newly found"):
            hunts = (_hunt(game, each) for each in dilemmas(game))
            found = (islice(hunt, settings.size(6, 2)) for hunt in hunts)
            yield _checked(settings, row, list(chain(*found)))


def _hunt(game: str, dilemma: Dilemma[Any]) -> Iterator[AnyPuzzle]:
    if price_stock(game):
        return priced_cards(game, dilemma, FIRST_SEED)
    return chain.from_iterable(pairs(game, dilemma, FIRST_SEED))


def _spread(puzzles: Sequence[AnyPuzzle], most: int) -> list[AnyPuzzle]:
    return list(puzzles[:: ceil(len(puzzles) / most)])


def _checked(settings: Settings, row: str, puzzles: list[AnyPuzzle]) -> tuple[object, ...]:
    kept = sum(settings.map(_keeps_its_answer, puzzles))
    return row, len(puzzles), kept, f"{TARGET:.0%}", verdict(kept >= TARGET * len(puzzles))


def _keeps_its_answer(puzzle: AnyPuzzle) -> bool:
    view, seed = view_at(puzzle.position), FIRST_SEED + int(puzzle.id, 16)
    if isinstance(puzzle, PricePuzzle):
        fair = fair_price(view, seed)
        assert fair
        right = check(puzzle.exercise(), NEVER if fair.price is None else fair.price).right
        return right and holds(view, puzzle.price.fair, seed, 10 * SAMPLES)
    best = (against(view, seed, rivals, 10 * SAMPLES)[0].move for rivals in RIVALS)
    return all(move in puzzle.accepted for move in best)
