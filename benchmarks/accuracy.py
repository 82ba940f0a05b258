"""Whether a review's accuracy ranks the four levels in order, and the figures that it shows.

`python -m benchmarks.accuracy` also records each game's figure. A test holds each game's
levels.py to that record, and the record to today's coach.
"""

import json
import os
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import tutor
from benchmarks import Settings, print_table, verdict
from benchmarks._positions import FIRST_SEED, NAMES
from tutor.coach.accuracy import accuracy_of, level_accuracies
from tutor.coach.bots import LEVELS
from tutor.coach.intervals import Z_95
from tutor.coach.judgement import judge
from tutor.engine import catalogue

RECORD = Path(__file__).parents[1] / "tests" / "fixtures" / "coach" / "accuracy.json"
REFUSER = "always refuses"
"""A player of No Thanks! who makes many right refusals, and must not score well for it."""

Figures = Mapping[str, list[int | None]]
"""By `Trial.row`: each game's accuracy, in the order of their numbers."""


class Trial(NamedTuple):
    game: str
    seats: int
    level: str
    number: int = 0

    @property
    def row(self) -> str:
        return f"{self.game}, {self.seats} players, {self.level}"

    def accuracy(self) -> int | None:
        """Of one game, among rivals who are each `casual` or `careful`."""
        seed = FIRST_SEED + 1000 * self.seats + self.number
        luck, names = Random(seed), NAMES[: self.seats]
        levels = {name: luck.choice(["casual", "careful"]) for name in names}
        judged = luck.choice(names)
        levels[judged] = self.level
        game = tutor.new_game(self.game, names, seed)
        while name := game.to_move:
            view, level = game.view(name), levels[name]
            game.play(view.moves[-1] if level == REFUSER else tutor.bot(level, seed)(view))
        found = accuracy_of(each.observation for each in judge(game, player=judged).decisions)
        return found.percent if found else None


def run(settings: Settings) -> None:
    _print(_measure(settings))


def known(figures: Figures, game: str, seats: int, level: str) -> list[int]:
    return [each for each in figures.get(Trial(game, seats, level).row, []) if each is not None]


def _measure(settings: Settings) -> Figures:
    figures = {}
    for game in filter(settings.wants, catalogue.names()):
        for seats in catalogue.ruleset(game).seats:
            for level in (REFUSER, *LEVELS) if game == "No Thanks!" else LEVELS:
                games = settings.size(40 if level in LEVELS[:-1] else 10, 4)
                trials = [Trial(game, seats, level, number) for number in range(games)]
                figures[trials[0].row] = settings.map(Trial.accuracy, trials)
    return figures


def _print(figures: Figures) -> None:
    games = list(dict.fromkeys(row.split(", ")[0] for row in figures))
    print("Mean accuracy in per cent, with half its 95% interval.\n")
    headings = ("game", "players", REFUSER, *LEVELS, "in order", "a review shows")
    print_table(headings, (row for game in games for row in _means(figures, game)))
    print("One game of each of two levels, at tables of one size. A draw counts as out of order.\n")
    headings = ("game", "levels", "gap in the means", "one game is in order", "")
    print_table(headings, (row for game in games for row in _pairs(figures, game)))
    every = [each for row, found in figures.items() if REFUSER not in row for each in found]
    print(f"{every.count(None)} of the levels' {len(every)} games had too few choices to tell.\n")


def _means(figures: Figures, game: str) -> Iterator[tuple[object, ...]]:
    for seats in catalogue.ruleset(game).seats:
        found = [known(figures, game, seats, level) for level in (REFUSER, *LEVELS)]
        cells = [f"{fmean(each):.0f} ± {_margin(each):.0f}" if each[1:] else "" for each in found]
        in_order = all(a and b and fmean(a) < fmean(b) for a, b in pairwise(found[1:]))
        shown = " ".join(map(str, level_accuracies(game, seats).values()))
        yield game, seats, *cells, verdict(in_order), shown


def _pairs(figures: Figures, game: str) -> Iterator[tuple[object, ...]]:
    for lower, higher in (*pairwise(LEVELS), ("beginner", "careful")):
        tables = [
            (known(figures, game, seats, lower), known(figures, game, seats, higher))
            for seats in catalogue.ruleset(game).seats
        ]
        tables = [(low, high) for low, high in tables if low[1:] and high[1:]]
        gap = fmean(fmean(high) - fmean(low) for low, high in tables)
        margin = sum(_margin(each) ** 2 for table in tables for each in table) ** 0.5 / len(tables)
        share = fmean(a < b for low, high in tables for a in low for b in high)
        row = f"{lower} below {higher}"
        yield game, row, f"{gap:.0f} ± {margin:.0f}", f"{share:.0%}", verdict(gap > margin)


def _margin(values: list[int]) -> float:
    return float(Z_95 * stdev(values) / len(values) ** 0.5)


if __name__ == "__main__":
    measured = _measure(Settings(workers=os.cpu_count() or 1))
    rows = ",\n".join(f"  {json.dumps(row)}: {json.dumps(each)}" for row, each in measured.items())
    RECORD.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")
    _print(measured)
