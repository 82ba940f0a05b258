"""Where the cards that a seat cannot see may be, by counting alone."""

from collections import Counter
from collections.abc import Collection
from math import comb

from tutor.engine.position import rivals
from tutor.games.last_one.rules.cards import DECK, JOKER, Card
from tutor.games.last_one.rules.events import CardPlayed, Drew, Reshuffled
from tutor.games.last_one.rules.view import LastOneView


def chance_of_answer(view: LastOneView, card: Card, seats: Collection[int] | None = None) -> float:
    """The chance that one of `seats`, or else any other seat, holds `card` or a joker.

    It takes every arrangement of the unseen cards as equally likely, and reads nothing into how
    the others have played.
    """
    seats = rivals(view) if seats is None else seats
    if any(each in (card, JOKER) for seat in seats for each in view.shown[seat]):
        return 1.0
    shown = [each for seat in rivals(view) for each in view.shown[seat]]
    unseen = Counter(DECK) - Counter((*view.hand, *view.pile, *shown))
    # The stock holds only what was last shuffled into it. Older cards are all in hands.
    shuffled, drawn = _last_shuffle(view, seats)
    newer = unseen & shuffled
    older = unseen - newer
    hidden = sum(view.hand_sizes[seat] - len(view.shown[seat]) for seat in seats)
    drawn = min(max(drawn, hidden - older.total(), 0), hidden, newer.total() - view.stock_size)
    return 1 - _chance_of_none(card, newer, drawn) * _chance_of_none(card, older, hidden - drawn)


def _last_shuffle(view: LastOneView, seats: Collection[int]) -> tuple[Counter[Card], int]:
    """The cards that went into the present stock, and how many of them `seats` have kept."""
    shuffled, kept = Counter(DECK), 0
    for event in view.history:
        if isinstance(event, Reshuffled):
            shuffled, kept = Counter(event.cards), 0
        elif isinstance(event, Drew) and event.seat in seats:
            kept += event.number
        elif isinstance(event, CardPlayed) and event.seat in seats:
            kept -= event.card in shuffled
    return shuffled, kept


def _chance_of_none(card: Card, among: Counter[Card], dealt: int) -> float:
    others = among.total() - among[card] - among[JOKER]
    return comb(others, dealt) / comb(among.total(), dealt)
