"""How many counters make the offered card worth taking, in a game that has such a thing."""

from collections.abc import Callable
from typing import Any

from tutor.coach.advice import Advice, advise
from tutor.drawing.price import FairPrice
from tutor.engine.catalogue import MissingPart, Part
from tutor.engine.errors import TutorError
from tutor.engine.position import View, checked_view
from tutor.engine.setup import checked_seed

pricing_of = Part[Callable[[Any, int, Advice], FairPrice]]("coaching.pricing:fair_price")


def price(view: View, seed: int = 0) -> int | None:
    """The fewest counters on the offered card at which the coach would take it, in No Thanks!

    It is None if somebody would run out of counters before the card could carry so many. With the
    same `view` and `seed`, `advise` says to take exactly when the card has at least this many.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> tutor.price(game.view("Ann"))
    """
    try:
        pricing = pricing_of(checked_view(view).game)
    except MissingPart:
        raise TutorError(f"cards have no price in {view.game}: use tutor.advise") from None
    seed = checked_seed(seed)
    return pricing(view, seed, advise(view, seed)).price


def fair_price(view: View, seed: int = 0, advice: Advice | None = None) -> FairPrice | None:
    """The price with its range, or None if there is no choice or the game has no prices."""
    try:
        pricing = pricing_of(view.game)
    except MissingPart:
        return None
    return pricing(view, seed, advice or advise(view, seed)) if len(view.moves) > 1 else None
