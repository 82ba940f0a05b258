"""What a card means to a hand. A set of cards is a bit mask, in which bit n stands for card n."""

from collections.abc import Callable, Iterable
from typing import cast

import numpy as np

from tutor.coach.compiled import inlined
from tutor.games.no_thanks.rules.state import CARDS_PLAYED

single = cast(Callable[[float], float], np.float32)
"""Single precision, in which the processor handles twice as many numbers at once."""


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
def phase_of(cards_left: int) -> float:
    """1 on the first card, falling to 0 on the last."""
    return single(cards_left * (1 / (CARDS_PLAYED - 1)))


@inlined
def stake_of(card: int, cards_left: int, removed: int) -> float:
    """What one neighbour may be worth: the card's number, times the chance that it comes."""
    return single(card * cards_left) / single(cards_left + removed)
