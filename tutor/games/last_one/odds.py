"""Where the cards that a seat cannot see may be, by counting alone."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from math import comb

from tutor.engine.position import rivals
from tutor.games.last_one.rules.cards import DECK, JOKER, Card
from tutor.games.last_one.rules.events import Reshuffled
from tutor.games.last_one.rules.view import LastOneView


def chance_of_answer(view: LastOneView, card: Card, seats: Collection[int] | None = None) -> float:
    """The chance that one of `seats`, or else any other seat, holds `card` or a joker.

    It takes every arrangement of the unseen cards as equally likely, and reads nothing into how
    the others have played or drawn.
    """
    seats = rivals(view) if seats is None else seats
    if any(each in (card, JOKER) for seat in seats for each in view.shown[seat]):
        return 1.0
    shown = [each for seat in rivals(view) for each in view.shown[seat]]
    unseen = Counter(DECK) - Counter((*view.hand, *view.pile, *shown))
    # After a reshuffle, the stock can hold only what was shuffled into it.
    shuffled = next(
        (each.cards for each in reversed(view.history) if isinstance(each, Reshuffled)), DECK
    )
    may_be_in_stock = unseen & Counter(shuffled)
    answers, loose = (cards[card] + cards[JOKER] for cards in (unseen, may_be_in_stock))
    in_hands = unseen.total() - view.stock_size
    asked = sum(view.hand_sizes[seat] - len(view.shown[seat]) for seat in seats)
    chance_of_none = sum(
        _chance_of(in_stock, loose, view.stock_size, may_be_in_stock.total())
        * _chance_of(0, answers - in_stock, asked, in_hands)
        for in_stock in range(max(answers - in_hands, 0), min(loose, view.stock_size) + 1)
    )
    return float(1 - chance_of_none)


def _chance_of(hits: int, wanted: int, dealt: int, cards: int) -> Fraction:
    """That exactly `hits` of the wanted cards are among those dealt."""
    return Fraction(comb(wanted, hits) * comb(cards - wanted, dealt - hits), comb(cards, dealt))
