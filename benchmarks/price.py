"""How long the fair price takes, and whether the coach keeps to it as the card goes round."""

import time
from math import ceil
from statistics import fmean

import tutor
from benchmarks import Settings, percentile, print_table, verdict
from benchmarks._positions import positions
from tutor.coach.advice import warm
from tutor.coach.pricing import fair_price
from tutor.games.no_thanks.laps import after_laps, most_counters
from tutor.games.no_thanks.rules.book import NAME
from tutor.games.no_thanks.rules.state import TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

TARGET_MS = 300


def run(settings: Settings) -> None:
    print("Milliseconds of processor time, with the advice and the range.\n")
    views = [v for v in positions(NAME, settings.size(1000, 200)) if isinstance(v, NoThanksView)]
    warm(NAME).join()
    fair_price(views[0])
    times, prices = [], []
    for view in views:
        started = time.process_time()
        prices.append(tutor.price(view))
        times.append(1000 * (time.process_time() - started))
    priced = list(zip(views, prices, strict=True))
    against = sum(
        (price is not None and price <= view.pot) != (tutor.advise(view).best == TAKE)
        for view, price in priced
    )
    waits = [(view, price) for view, price in priced if price is None or price > view.pot]
    kept = sum(_laps_until_taken(view) == _laps_until(view, price) for view, price in waits)
    rows = [
        ("positions", len(views), ""),
        ("mean", f"{fmean(times):.0f}", ""),
        ("95th percentile", f"{percentile(times, 0.95):.0f}", ""),
        ("slowest", f"{max(times):.0f}", verdict(max(times) <= TARGET_MS)),
        ("no price within reach", prices.count(None), ""),
        ("contradicts the advice", against, verdict(not against)),
        ("refused for now", len(waits), ""),
        ("taken on the very lap that the price says, or never", kept, ""),
    ]
    print_table(("row", "figure", ""), rows)


def _laps_until(view: NoThanksView, price: int | None) -> int | None:
    return None if price is None else ceil((price - view.pot) / len(view.players))


def _laps_until_taken(view: NoThanksView) -> int | None:
    laps = range((most_counters(view) - view.pot) // len(view.players) + 1)
    return next((lap for lap in laps if tutor.advise(after_laps(view, lap)).best == TAKE), None)
