"""How often two seeds name different best moves, beside how often the coach calls it close."""

from collections.abc import Iterator
from statistics import fmean

import tutor
from benchmarks import Settings, print_table, verdict
from benchmarks._positions import positions
from tutor.engine import catalogue
from tutor.engine.position import View

TARGET = 0.01


def run(settings: Settings) -> None:
    print("Two seeds disagree if their best moves differ and either does not call it close.\n")
    headings = ("game", "positions", "close calls", "best moves differ", "disagree", "target", "")
    print_table(headings, _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    for game in filter(settings.wants, catalogue.names()):
        compared = settings.map(_compare, positions(game, settings.size(1000, 150)))
        close, differ, disagree = map(fmean, zip(*compared, strict=True))
        shares = (f"{share:.1%}" for share in (close, differ, disagree))
        yield game, len(compared), *shares, f"under {TARGET:.0%}", verdict(disagree < TARGET)


def _compare(view: View) -> tuple[float, bool, bool]:
    one, other = tutor.advise(view, 1), tutor.advise(view, 2)
    differ = one.best != other.best
    return (one.close + other.close) / 2, differ, differ and not (one.close and other.close)
