"""How many puzzles keep their answer, on fresh seeds and with ten times the samples.

A puzzle keeps it if its move comes first against weak rivals and against strong ones.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import ceil

from benchmarks import Settings, print_table, verdict
from benchmarks._positions import FIRST_SEED
from tutor.coach.coaching import RIVALS
from tutor.course.training.dilemmas import dilemmas
from tutor.course.training.hunting import SAMPLES, against, pairs
from tutor.course.training.puzzles import Puzzle, stock, view_at
from tutor.engine import catalogue

TARGET = 0.99


def run(settings: Settings) -> None:
    print_table(("row", "puzzles", "keep their answer", "target", ""), _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    for game in catalogue.names():
        if settings.wants(row := f"{game}, the stock"):
            yield _checked(settings, row, _spread(stock(game), settings.size(1000, 12)))
        if settings.wants(row := f"{game}, newly found"):
            hunts = (pairs(game, each, FIRST_SEED) for each in dilemmas(game))
            found = (pair for hunt in hunts for pair in islice(hunt, settings.size(3, 1)))
            yield _checked(settings, row, list(chain(*found)))


def _spread(puzzles: Sequence[Puzzle], most: int) -> list[Puzzle]:
    return list(puzzles[:: ceil(len(puzzles) / most)])


def _checked(settings: Settings, row: str, puzzles: list[Puzzle]) -> tuple[object, ...]:
    kept = sum(settings.map(_keeps_its_answer, puzzles))
    return row, len(puzzles), kept, f"{TARGET:.0%}", verdict(kept >= TARGET * len(puzzles))


def _keeps_its_answer(puzzle: Puzzle) -> bool:
    view, seed = view_at(puzzle.position), FIRST_SEED + int(puzzle.id, 16)
    best = (against(view, seed, rivals, 10 * SAMPLES)[0].move for rivals in RIVALS)
    return all(move in puzzle.accepted for move in best)
