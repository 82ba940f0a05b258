"""How long a hint, advice and a move by `expert` take, once the rollouts are compiled."""

import time
from collections.abc import Callable, Iterator
from statistics import fmean

import tutor
from benchmarks import Settings, percentile, print_table, verdict
from benchmarks._positions import large_hands, positions
from tutor.coach.advice import warm
from tutor.engine import catalogue
from tutor.engine.position import View

# What is timed, the figure that has a target, and the target in milliseconds.
TARGETS: tuple[tuple[str, Callable[[View], object], str, int], ...] = (
    ("hint", tutor.hint, "slowest", 10),
    ("advice", tutor.advise, "95th percentile", 200),
    ("expert's move", tutor.bot("expert"), "mean", 20),
)
LARGE_HANDS = ("advice on 20 to 29 cards", tutor.advise, "slowest", 200)


def run(settings: Settings) -> None:
    print("Milliseconds of processor time, which is the time taken on an idle machine.\n")
    headings = ("row", "positions", "mean", "95th percentile", "slowest", "target", "")
    print_table(headings, _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    for game in catalogue.names():
        for name, work, measure, target in (*TARGETS, *[LARGE_HANDS] * (game == "Last One")):
            if not settings.wants(row := f"{game}, {name}"):
                continue
            views = (large_hands if name in LARGE_HANDS else positions)(
                game, settings.size(500, 100)
            )
            warm(game).join()
            work(views[0])
            times = [_milliseconds(work, view) for view in views]
            figures = {
                "mean": fmean(times),
                "95th percentile": percentile(times, 0.95),
                "slowest": max(times),
            }
            cells = [f"{figure:.1f}" for figure in figures.values()]
            yield (
                row,
                len(views),
                *cells,
                f"{measure} {target}",
                verdict(figures[measure] <= target),
            )


def _milliseconds(work: Callable[[View], object], view: View) -> float:
    started = time.process_time()
    work(view)
    return 1000 * (time.process_time() - started)
