"""A broad family of ways to play No Thanks!, from which opponents are drawn.

A style turns a decision into one number, its urge to take the card, measured in points. The
player takes as soon as the urge beats a whim, which is drawn afresh for each card.
"""

from __future__ import annotations

import functools
import math
import random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.coach.compiled import inlined
from tutor.games.no_thanks.rollouts.cards import single

Styles = NDArray[np.float32]
"""Many styles, indexed by [trait, style] so that the compiler can work on several at once."""

NEVER = 1000.0
"""A caution so great that a wanted card is never sent round again."""
FAMILY_SIZE = 4096
WHIM_BITS = 9
WHIMS = 2**WHIM_BITS


class Style(NamedTuple):
    allowance: float  # points that the player will swallow to be rid of a card
    worth: float  # what a counter is worth at any time
    early: float  # how much more it is worth while there are cards to come
    scarce: float  # and more again when the player has few
    fear: float  # extra allowance when the player has few
    thrift: float  # how much less allowance each counter held leaves, up to a dozen
    hope: float  # how far a card is discounted for neighbours that may be still to come
    caution: float  # how far from wanting a card the rivals must be for it to be sent round
    whim: float  # the size of the player's whims


@inlined
def style_at(styles: Styles, i: int) -> Style:
    return Style(
        styles[0, i], styles[1, i], styles[2, i], styles[3, i],
        styles[4, i], styles[5, i], styles[6, i], styles[7, i], styles[8, i],
    )  # fmt: skip


@inlined
def desire(
    style: Style, adds: float, prospects: float, phase: float, counters: float, pot: float
) -> float:
    """By how many points taking beats passing."""
    thinness = single(1) / counters
    counter = style.worth + phase * (style.early + style.scarce * thinness)
    allowance = style.allowance + style.hope * prospects + style.fear * phase * thinness
    allowance -= style.thrift * min(counters, single(12))
    return counter * pot + counter + allowance - adds


@inlined
def whim_below(urge: float) -> float:
    """The chance that a whim of size 1 is below `urge`.

    This is Student's t with two degrees of freedom. Its long tails keep one odd move from
    ruling a style out.
    """
    half, two = single(0.5), single(2)
    return half + half * urge / math.sqrt(two + urge * urge)


@functools.cache
def whims() -> NDArray[np.float32]:
    """Evenly spaced quantiles of a whim of size 1: the inverse of `whim_below`."""
    centred = (2 * np.arange(WHIMS) + 1) / WHIMS - 1
    return np.array(centred * np.sqrt(2 / (1 - centred**2)), np.float32)


@functools.cache
def family() -> Styles:
    """The styles that an opponent may have, all equally likely at first."""
    chance = random.Random(0)
    return np.array([_draw(chance) for _ in range(FAMILY_SIZE)], dtype=np.float32).T.copy()


def _draw(chance: random.Random) -> Style:
    def sometimes(share: float, low: float, high: float) -> float:
        return chance.uniform(low, high) if chance.random() < share else 0.0

    def caution(share_who_send_round: float) -> float:
        return sometimes(0.6, -4, 8) if chance.random() < share_who_send_round else NEVER

    whim = 0.2 * 30 ** (chance.random() ** 1.5)
    kind = chance.random()
    if kind < 0.45:
        if kind < 0.3:  # Takes when the card, less the counters on it, costs little enough.
            allowance, worth = chance.uniform(0, 20), 1.0
        else:  # Takes when the counters reach a fixed share of the card.
            allowance, worth = sometimes(0.5, -3, 6), chance.uniform(1, 4)
        fear, hope = sometimes(0.3, 0, 40), sometimes(0.2, 0, 0.3)
        thrift = sometimes(0.45, 0.3, 2.2)
        allowance += thrift * 6
        return Style(allowance, worth, 0, 0, fear, thrift, hope, caution(0.4), whim)
    return Style(  # Prizes counters early on, and when short of them.
        allowance=sometimes(0.4, -3, 8),
        worth=1 + sometimes(0.3, 0, 1),
        early=chance.uniform(0, 2.5),
        scarce=sometimes(0.8, 0, 8),
        fear=sometimes(0.2, 0, 30),
        thrift=0,
        hope=sometimes(0.5, 0, 0.4),
        caution=caution(0.75),
        whim=whim,
    )
