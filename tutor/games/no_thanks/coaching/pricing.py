"""The fair price: the advice is asked again, with counters moved to or from the card.

The rivals are read from the play so far at every size. Imagined refusals would teach the coach that
they never take anything, and taking would turn back into refusing.
"""

from collections.abc import Callable
from functools import cache
from itertools import takewhile

from tutor.coach.advice import Advice
from tutor.coach.estimates import Estimate, true_to_figures
from tutor.coach.judgement import mark_for
from tutor.coach.race import Budget
from tutor.drawing.price import FairPrice
from tutor.games.no_thanks.coaching import ADVICE, estimate_by
from tutor.games.no_thanks.laps import most_counters, with_counters
from tutor.games.no_thanks.rollouts.views import model_of
from tutor.games.no_thanks.rules.state import TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

LOOK = Budget(first=256, most=2048)
"""Finds the range, and where to look. The price itself is settled with the advice's own budget."""
WIDEST = 3
"""How far from the price either move may be said to do. In a settled game, any would."""


def fair_price(view: NoThanksView, seed: int, advice: Advice) -> FairPrice:
    assert view.offered is not None
    pot, most, model = view.pot, most_counters(view), model_of(view)

    @cache
    def ranked(counters: int, budget: Budget) -> list[Estimate]:
        return true_to_figures(estimate_by(with_counters(view, counters), model, seed, budget))

    def takes(counters: int, budget: Budget) -> bool:
        return (advice.best if counters == pot else ranked(counters, budget)[0].move) == TAKE

    def either(counters: int) -> bool:
        if counters == pot:
            return advice.close
        _, *other = ranked(counters, LOOK)
        return any(not mark_for(each.loss) for each in other)

    # The advice in hand says on which side the price lies, so the two cannot disagree.
    sizes = range(pot + 1) if advice.best == TAKE else range(pot + 1, most + 1)
    near = _turning_point(sizes, pot, lambda counters: takes(counters, LOOK))
    price = _turning_point(sizes, near, lambda counters: takes(counters, ADVICE))
    low = high = price
    if price <= most:
        low -= len(list(takewhile(either, range(price)[::-1][:WIDEST])))
        high += len(list(takewhile(either, range(price, most + 1)[:WIDEST])))
    if advice.close:
        low, high = min(low, pot), max(high, pot + 1)
    limits = (each if each <= most else None for each in (low, price, high))
    return FairPrice(view.offered, pot, most, *limits)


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
