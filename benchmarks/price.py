"""How long the fair price takes, and whether asking the coach at every size finds the same."""

import time
from statistics import fmean

import tutor
from benchmarks import Settings, percentile, print_table, verdict
from benchmarks._positions import positions
from tutor.coach.advice import warm
from tutor.coach.estimates import true_to_figures
from tutor.coach.pricing import fair_price
from tutor.games.no_thanks.coaching import ADVICE, estimate_by
from tutor.games.no_thanks.laps import most_counters, with_counters
from tutor.games.no_thanks.rollouts.views import model_of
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
    swept = [(price, _first_take(view)) for view, price in priced[::5]]
    near = sum(a == b or (a is not None and b is not None and abs(a - b) <= 2) for a, b in swept)
    rows = [
        ("positions", len(views), ""),
        ("mean", f"{fmean(times):.0f}", ""),
        ("95th percentile", f"{percentile(times, 0.95):.0f}", ""),
        ("slowest", f"{max(times):.0f}", verdict(max(times) <= TARGET_MS)),
        ("no price within reach", prices.count(None), ""),
        ("contradicts the advice", against, verdict(not against)),
        ("asked at every size", len(swept), ""),
        ("the same price there", sum(a == b for a, b in swept), ""),
        ("within two counters", near, ""),
    ]
    print_table(("row", "figure", ""), rows)


def _first_take(view: NoThanksView) -> int | None:
    model = model_of(view)
    for pot in range(most_counters(view) + 1):
        if true_to_figures(estimate_by(with_counters(view, pot), model, 0, ADVICE))[0].move == TAKE:
            return pot
    return None
