"""A class's data set: 10,000 three-player games of No Thanks!, their rows and their decisions."""

import time
import tracemalloc
from collections.abc import Iterator

import tutor
from benchmarks import Settings, print_table, verdict

LEVELS = ["beginner", "casual", "careful"]
GAMES, MOST_SECONDS = 10_000, 30


def run(settings: Settings) -> None:
    print_table(("row", "figure", "target", ""), _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    games, started = settings.size(GAMES, 600), time.process_time()
    results = tutor.tournament("No Thanks!", LEVELS, games=games, progress=False)
    results.rows()
    seconds = time.process_time() - started
    allowed = MOST_SECONDS * len(results) / GAMES
    row = f"{len(results):,} games and their rows"
    yield row, f"{seconds:.1f} s", f"{allowed:.1f} s", verdict(seconds < allowed)

    started = time.process_time()
    made = len(tutor.decisions(results, progress=False))
    yield f"their {made:,} decisions", f"{time.process_time() - started:.1f} s", "", ""

    some = [results.game(number) for number in range(min(len(results), 300))]
    tracemalloc.start()  # too slow to leave on for every game
    rows = tutor.decisions(some, progress=False)
    each = tracemalloc.get_traced_memory()[0] / len(rows)
    tracemalloc.stop()
    yield "the memory of a million decisions", f"{each:.0f} MB", "1,000 MB", verdict(each < 1000)
