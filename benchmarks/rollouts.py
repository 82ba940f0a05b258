"""Rollouts a second on one core, each from the first decision to the end of the game or round."""

import time
from collections.abc import Iterator

import tutor
from benchmarks import Settings, print_table, verdict
from benchmarks._positions import FIRST_SEED, NAMES
from benchmarks._probes import PROBES

TARGETS = (
    ("No Thanks!", 3, 250_000),
    ("No Thanks!", 5, 250_000),
    ("Last One", 2, 750_000),
    ("Last One", 4, 750_000),
)
DEALS = 20


def run(settings: Settings) -> None:
    print_table(("row", "rollouts a second", "moves a rollout", "target", ""), _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    each = settings.size(30_000, 10_000)
    for name, seats, target in TARGETS:
        if not settings.wants(row := f"{name}, {seats} players"):
            continue
        coaching = PROBES[name]
        games = [tutor.new_game(name, NAMES[:seats], FIRST_SEED + deal) for deal in range(DEALS)]
        views = [game.view(game.to_move or "") for game in games]
        coaching.throughput(views[0], 1)
        started = time.process_time()
        moves = sum(coaching.throughput(view, each) for view in views)
        rate = DEALS * each / (time.process_time() - started)
        yield row, f"{rate:,.0f}", moves // (DEALS * each), f"{target:,}", verdict(rate >= target)
