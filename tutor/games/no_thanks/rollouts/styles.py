"""A way to play No Thanks!, as a handful of traits.

A style turns a decision into one number, its urge to take the card, measured in points. The
player takes as soon as the urge beats a whim, which is drawn afresh for each card.
"""

from __future__ import annotations

import functools
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.coach.compiled import inlined
from tutor.games.no_thanks.rollouts.cards import Appeal, single, supply_gained

Styles = NDArray[np.float32]
"""Many styles, indexed by [trait, style] so that the compiler can work on several at once."""

WHIM_BITS = 9
WHIMS = 2**WHIM_BITS
AT_ONCE, NO_LIMIT = -1.0, 10.0
"""The greed of one who never sends a wanted card round, and of one who always would."""


class PlayingStyle(NamedTuple):
    allowance: float = 0  # points that the player will swallow to be rid of a card
    haste: float = 0  # extra allowance while there are cards to come
    hope: float = 0  # how far a card is discounted for neighbours that may be still to come
    joins: float = 0  # and further for those that would join it to the player's cards
    spite: float = 0  # and for fitting the cards of a rival
    worth: float = 1  # what a counter is worth at any time
    early: float = 0  # how much more it is worth while there are cards to come
    scarce: float = 0  # and more again when the player has few
    reserve: float = 0  # the worth of a bigger supply, to which each counter adds less
    fear: float = 0  # extra allowance when the player has few
    thrift: float = 0  # how much less allowance each counter held leaves, up to a dozen
    caution: float = 0  # how far from wanting a card the rivals must be for it to be sent round
    greed: float = AT_ONCE  # the gain, as a share of the card, at which it is taken regardless
    whim: float = 0  # the size of the player's whims


WHIM = PlayingStyle._fields.index("whim")
STEP = np.array(
    PlayingStyle(1.5, 2, 0.05, 0.1, 0.04, 0.12, 0.25, 1, 3, 4, 0.15, 1.5, 0.2, 0), np.float32
)
"""A change in each trait that makes a like difference to the play."""


@inlined
def style_at(styles: Styles, i: int) -> PlayingStyle:
    return PlayingStyle(
        styles[0, i], styles[1, i], styles[2, i], styles[3, i], styles[4, i],
        styles[5, i], styles[6, i], styles[7, i], styles[8, i], styles[9, i],
        styles[10, i], styles[11, i], styles[12, i], styles[13, i],
    )  # fmt: skip


@inlined
def for_card(style: PlayingStyle, appeal: Appeal, phase: float) -> float:
    """What the card alone is worth. With `for_counters`, by how much taking beats passing."""
    prospects = style.hope * appeal.ends + style.joins * appeal.gaps + style.spite * appeal.denies
    return style.allowance + style.haste * phase + prospects - appeal.adds


@inlined
def for_counters(style: PlayingStyle, phase: float, counters: int, pot: int) -> float:
    """What the counters on the card, and the one that a pass would cost, are worth."""
    thinness = phase / single(counters)
    each = style.worth + style.early * phase + style.scarce * thinness
    supply = style.reserve * (math.sqrt(phase) * supply_gained(counters, pot))
    need = style.fear * thinness - style.thrift * single(min(counters, 12))
    return each * single(pot + 1) + supply + need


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
