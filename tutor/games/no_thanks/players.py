"""Computer players for No Thanks! Each is asked only when it has a choice."""

from random import Random

from tutor.engine.moves import Move
from tutor.games.no_thanks.scoring import adds
from tutor.games.no_thanks.state import PASS, TAKE
from tutor.games.no_thanks.view import NoThanksView


def beginner(view: NoThanksView, luck: Random) -> Move:
    """Takes a card that costs nothing, and any other on a whim."""
    return TAKE if _price(view) <= 0 or luck.random() < 0.25 else PASS


def casual(view: NoThanksView, _luck: Random) -> Move:
    return TAKE if _price(view) <= 12 else PASS


def _price(view: NoThanksView) -> int:
    """The points that the offered card adds, less the counters on it."""
    assert view.offered is not None
    return adds(view.cards[view.seat], view.offered) - view.pot
