"""Sets of cards as the bits of one integer.

Card number 4 * (rank - 1) + suit runs from the ace of clubs (0) to the king of spades (51), so the
next card of a chain is always four further on. The jokers are 52 and 53.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.extending import intrinsic

from tutor.coach.compiled import inlined

ACE, TWO, THREE, FOUR, EIGHT, JACK, KING = 1, 2, 3, 4, 8, 11, 13
FIRST_JOKER = 52
CARDS = 54
NO_CARD = 54

DECK = (1 << CARDS) - 1
FACES = (1 << FIRST_JOKER) - 1
JOKERS = DECK ^ FACES
CLUBS = 0x1111111111111
ACES, TWOS, THREES, FOURS, EIGHTS, JACKS = (
    0xF << 4 * (rank - 1) for rank in (ACE, TWO, THREE, FOUR, EIGHT, JACK)
)
WILD = EIGHTS | JOKERS

POINTS = np.array([*np.repeat([15, 2, 3, 4, 5, 6, 7, 25, 9, 10, 10, 10, 10], 4), 40, 40, 0, 0])
ALL_POINTS = int(POINTS.sum())
_POINTS_BY_BYTE = (POINTS.reshape(7, 8) @ (np.arange(256) >> np.arange(8)[:, None] & 1)).astype(
    np.int16
)


def _count(_context: Any, _cards: Any) -> Any:
    def generate(_target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), generate


def _lowest(_context: Any, _cards: Any) -> Any:
    def generate(target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], target.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


def _highest(_context: Any, _cards: Any) -> Any:
    def generate(target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], target.get_constant(types.boolean, False))
        return builder.sub(target.get_constant(types.int64, 63), zeros)

    return types.int64(types.int64), generate


# A machine instruction each: how many cards a set has, the first of them, and the last.
count = cast(Callable[[int], int], intrinsic(_count))
lowest = cast(Callable[[int], int], intrinsic(_lowest))
highest = cast(Callable[[int], int], intrinsic(_highest))


@inlined
def rank_of(card: int) -> int:
    return (card >> 2) + 1


@inlined
def same_suit(face: int) -> int:
    return CLUBS << (face & 3)


@inlined
def same_rank(face: int) -> int:
    return 0xF << (face & 60)


@inlined
def matching(face: int) -> int:
    """The faces that may follow this one on an ordinary turn."""
    return same_suit(face) | same_rank(face) | EIGHTS


@inlined
def points_in(cards: int) -> int:
    total = 0
    for byte in range(7):
        total += _POINTS_BY_BYTE[byte, cards >> 8 * byte & 255]
    return total


@inlined
def nth(cards: int, place: int) -> int:
    for _ in range(place):
        cards &= cards - 1
    return lowest(cards)
