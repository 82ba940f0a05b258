"""What a card means to a hand. A set of cards is a bit mask, in which bit n stands for card n."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, cast

import numpy as np

from tutor.coach.compiled import inlined
from tutor.games.no_thanks.rules.state import CARDS_PLAYED

single = cast(Callable[[float], float], np.float32)
"""Single precision, in which the processor handles twice as many numbers at once."""
# A counter's worth falls as the supply grows. No game has more than 55 counters, and a player
# who weighs a rival's choice imagines up to six more.
_WORTH_OF_SUPPLY = np.log(np.arange(64) + 3.0).astype(np.float32)


class Appeal(NamedTuple):
    """What the offered card means to one hand, in points."""

    adds: float
    ends: float  # the stake in its neighbours that may be still to come
    gaps: float  # the stake in those that would join it to the hand
    denies: float  # its number, if it fits a rival's cards


class OfferedCard(NamedTuple):
    """A card on the table, and what stays the same while it goes round."""

    card: int
    taken: int  # everybody's cards
    unseen: int
    phase: float  # 1 on the first card, falling to 0 on the last
    comes: float  # the chance that an unseen card is still in the deck


def mask(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


@inlined
def holds(cards: int, card: int) -> int:
    return (cards >> card) & 1


@inlined
def added(hand: int, card: int) -> int:
    """The points that `card` adds to `hand`; negative if it undercuts or joins series."""
    return card * (1 - holds(hand, card - 1)) - (card + 1) * holds(hand, card + 1)


@inlined
def open_ends(unseen: int, card: int) -> int:
    """How many of the card's two neighbours may be still to come."""
    return holds(unseen, card - 1) + holds(unseen, card + 1)


@inlined
def gaps(hand: int, unseen: int, card: int) -> int:
    """How many of those neighbours would join the card to something in `hand`."""
    return open_ends(unseen & ((hand << 1) | (hand >> 1)), card)


@inlined
def size(cards: int) -> int:
    """How many cards there are. The compiler makes one instruction of this."""
    cards -= (cards >> 1) & 0x5555555555555555
    cards = (cards & 0x3333333333333333) + ((cards >> 2) & 0x3333333333333333)
    return (((cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56) & 0x7F


@inlined
def phase_of(cards_left: int) -> float:
    return single(cards_left * (1 / (CARDS_PLAYED - 1)))


@inlined
def offer_of(card: int, taken: int, unseen: int, cards_left: int) -> OfferedCard:
    comes = single(cards_left) / single(size(unseen))
    return OfferedCard(card, taken, unseen, phase_of(cards_left), comes)


@inlined
def appeal_of(hand: int, offer: OfferedCard) -> Appeal:
    card, theirs = offer.card, offer.taken & ~hand
    stake = single(card) * offer.comes
    return Appeal(
        single(added(hand, card)),
        stake * single(open_ends(offer.unseen, card)),
        stake * single(gaps(hand, offer.unseen, card)),
        single(card * (holds(theirs, card - 1) | holds(theirs, card + 1))),
    )


@inlined
def supply_of(counters: int) -> float:
    worth: float = _WORTH_OF_SUPPLY[np.uint64(counters)]
    return worth


@inlined
def supply_gained(counters: int, pot: int) -> float:
    """How much better the supply of counters is after taking than after passing."""
    return supply_of(counters + pot) - supply_of(counters - 1)
