"""Where the cards that a seat cannot see may be, by counting alone."""

from collections import Counter
from math import comb

from tutor.games.last_one.rules.cards import DECK, JOKER, Card
from tutor.games.last_one.rules.events import Reshuffled
from tutor.games.last_one.rules.view import LastOneView


def chance_of_answer(view: LastOneView, card: Card) -> float:
    """The chance that `card` or a joker is in another hand.

    It takes every arrangement of the unseen cards as equally likely, and reads nothing into how
    the others have played.
    """
    shown = [each for seat, cards in enumerate(view.shown) if seat != view.seat for each in cards]
    if card in shown or JOKER in shown:
        return 1.0
    unseen = Counter(DECK) - Counter((*view.hand, *view.pile, *shown))
    # After a reshuffle, the stock can hold only what was shuffled into it.
    shuffled = next(
        (each.cards for each in reversed(view.history) if isinstance(each, Reshuffled)), DECK
    )
    may_be_in_stock = unseen & Counter(shuffled)
    answers = unseen[card] + unseen[JOKER]
    if answers > may_be_in_stock[card] + may_be_in_stock[JOKER]:
        return 1.0
    return 1 - comb(view.stock_size, answers) / comb(may_be_in_stock.total(), answers)
