"""What a No Thanks! player saw, as a row of `tutor.decisions` has it."""

from functools import lru_cache

from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.view import NoThanksView


def columns(view: NoThanksView) -> dict[str, int | float | str | bool]:
    assert view.offered is not None
    cards = view.cards[view.seat]
    owned, cost = _text_and_cost(cards)
    return {
        "offered": view.offered,
        "pot": view.pot,
        "counters": view.counters,
        "cards_left": view.cards_left,
        "owned": owned,
        "score": cost - view.counters,
        "adds": scoring.adds(cards, view.offered),
    }


@lru_cache(maxsize=256)
def _text_and_cost(cards: tuple[int, ...]) -> tuple[str, int]:
    return " ".join(map(str, cards)), scoring.cost(cards)
