"""The order of the four levels: each alone at a table of the level below it."""

from collections.abc import Iterator
from itertools import pairwise

from benchmarks import Settings, print_table
from benchmarks._duels import duel, shown
from tutor.coach.bots import LEVELS
from tutor.engine import catalogue

SEATS = 4


def run(settings: Settings) -> None:
    print(f"Among {SEATS} equal players, each would win {1 / SEATS:.0%}.\n")
    print_table(("row", "games", "wins (95% interval)", "stronger?"), _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    for game in catalogue.names():
        for lower, higher in pairwise(LEVELS):
            if settings.wants(row := f"{game}, {higher} against {lower}"):
                games = settings.size(1000, 60 if higher == "expert" else 200)
                one = duel(settings, game, SEATS, higher, lower, games)
                answer = (
                    "yes" if one.low > 1 / SEATS else "NO" if one.high < 1 / SEATS else "unsure"
                )
                yield row, one.games, shown(one), answer
