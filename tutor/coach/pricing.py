"""How many counters make the offered card worth taking: the advice, asked at other numbers."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVar

from tutor.coach.advice import Advice, advise
from tutor.coach.coaching import coaching_of
from tutor.coach.estimates import is_close, true_to_figures
from tutor.drawing.price import FairPrice
from tutor.engine.catalogue import MissingPart, Part
from tutor.engine.errors import TutorError
from tutor.engine.position import View, checked_view

V = TypeVar("V", bound=View)


class Pricing(Protocol[V]):
    def on_offer(self, view: V, /) -> tuple[int, int, int]: ...

    def with_counters(self, view: V, pot: int, /) -> V: ...


pricing_of = Part[Pricing[Any]]("coaching.pricing")


class _Call(NamedTuple):
    takes: bool
    close: bool


def price(view: View, seed: int = 0) -> int | None:
    """x"""
    fair = _priced(view, seed, advise(view, seed))
    return fair.price


def fair_price(view: View, seed: int = 0, advice: Advice | None = None) -> FairPrice | None:
    try:
        pricing_of(view.game)
    except MissingPart:
        return None
    return _priced(view, seed, advice or advise(view, seed)) if len(view.moves) > 1 else None


def _priced(view: View, seed: int, advice: Advice) -> FairPrice:
    pricing, coaching = pricing_of(view.game), coaching_of(view.game)
    card, pot, most = pricing.on_offer(view)
    known = {pot: _Call(advice.best == "take", advice.close)}

    def at(counters: int) -> _Call:
        if counters not in known:
            ranked = true_to_figures(coaching.estimate(pricing.with_counters(view, counters), seed))
            known[counters] = _Call(ranked[0].move == "take", is_close(ranked))
        return known[counters]

    def fewest(holds: Callable[[_Call], bool]) -> int | None:
        high = min((n for n, call in known.items() if holds(call)), default=most + 1)
        low = max((n + 1 for n, call in known.items() if n < high and not holds(call)), default=0)
        found = bisect_left(range(high), True, low, key=lambda n: holds(at(n)))
        return found if found <= most else None

    fair = fewest(lambda call: call.takes)
    either = fewest(lambda call: call.takes or call.close)
    sure = fewest(lambda call: call.takes and not call.close)
    return FairPrice(card, pot, most, either, fair, sure)
