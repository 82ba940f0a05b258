"""The fair price: the advice is asked again, with counters moved to or from the card.

Refusals teach the coach about its rivals. So each size is judged on what would be known when the
card first came round with at least that many, and a price that is waited for holds when it comes.
"""

from collections.abc import Callable
from functools import cache
from itertools import takewhile
from math import ceil

from tutor.coach.advice import Advice
from tutor.coach.estimates import Estimate, is_close, true_to_figures
from tutor.coach.judgement import mark_for
from tutor.coach.race import Budget
from tutor.drawing.price import FairPrice
from tutor.games.no_thanks.coaching import ADVICE, estimate_by
from tutor.games.no_thanks.laps import after_laps, most_counters, with_counters
from tutor.games.no_thanks.rollouts.views import model_of
from tutor.games.no_thanks.rules.scoring import adds
from tutor.games.no_thanks.rules.state import TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

LOOK = Budget(first=256, most=2048)
"""Finds the range, and where to look. The price itself is settled with the advice's own budget."""
WIDEST = 3
"""How far from the price either move may be said to do. In a settled game, any would."""


def fair_price(view: NoThanksView, seed: int, advice: Advice) -> FairPrice:
    assert view.offered is not None
    pot, most, seats = view.pot, most_counters(view), len(view.players)
    model_after = cache(lambda laps: model_of(after_laps(view, laps)))

    @cache
    def ranked(counters: int, budget: Budget) -> list[Estimate]:
        model = model_after(max(ceil((counters - pot) / seats), 0))
        return true_to_figures(estimate_by(with_counters(view, counters), model, seed, budget))

    def takes(counters: int, budget: Budget) -> bool:
        return (advice.best if counters == pot else ranked(counters, budget)[0].move) == TAKE

    def either(counters: int) -> bool:
        if counters == pot:
            return advice.close
        _, *other = ranked(counters, LOOK)
        return any(not mark_for(each.loss) for each in other)

    def may_take(counters: int) -> bool:
        return takes(counters, LOOK) or is_close(ranked(counters, LOOK))

    # The advice in hand says on which side the price lies, so the two cannot disagree.
    rounds = range(pot, most + 1, seats)
    taken_at = next((n for n in rounds if (n == pot or may_take(n)) and takes(n, ADVICE)), None)
    price = most + 1
    if taken_at is not None:
        sizes = range(0 if taken_at == pot else taken_at - seats + 1, taken_at)
        near = _turning_point(sizes, taken_at, lambda counters: takes(counters, LOOK))
        price = _turning_point(sizes, near, lambda counters: takes(counters, ADVICE))
    low = high = price
    if price <= most:
        low -= len(list(takewhile(either, range(price)[::-1][:WIDEST])))
        high += len(list(takewhile(either, range(price, most + 1)[:WIDEST])))
    if advice.close:
        low, high = min(low, pot), max(high, pot + 1)
    first, fewest, last = (each if each <= most else None for each in (low, price, high))
    free = adds(view.cards[view.seat], view.offered) <= 0
    return FairPrice(view.offered, pot, most, first, fewest, last, free)


def _turning_point(sizes: range, start: int, takes: Callable[[int], bool]) -> int:
    """Where refusing turns into taking, or `sizes.stop`. Steps double away from `start`."""
    refused, taken = sizes.start - 1, sizes.stop
    size, step = start, 1
    while taken - refused > 1:
        if not refused < size < taken:
            size = (refused + taken) // 2 if step > 1 else min(max(size, refused + 1), taken - 1)
        if takes(size):
            taken, size = size, size - step
        else:
            refused, size = size, size + step
        step *= 2
    return taken
