"""What a rival's moves suggest about their hand and their style.

Each hidden card is a *slot*, oldest first, with a chance for every card that it might be. A move
rescales the slots held at that moment, so a card is not judged by what was declined before it was
drawn. The chances are kept for each style apart, and a style gains credit as it explains the
moves. No factor is zero: behaviour makes a card unlikely, never impossible.
"""

import math
from typing import Any

import numpy as np

from tutor.coach.compiled import compiled, inlined
from tutor.games.last_one.rollouts.bits import (
    CARDS,
    EIGHTS,
    JOKERS,
    NO_CARD,
    POINTS,
    THREES,
    WILD,
    count,
    same_suit,
)
from tutor.games.last_one.rollouts.styles import CAREFUL, CASUAL, LOOSE, LOOSE_DECLINES, STYLES
from tutor.games.last_one.rollouts.table import CHAIN, NAME_SUIT

GAINED, SHOWED, CHOSE = range(3)
CLUE = np.dtype(
    [
        ("kind", np.int64),
        ("card", np.int64),  # The card shown or chosen; NO_CARD for a draw, a pass or a naming.
        ("cards", np.int64),  # What a gained card might be; for a choice, the faces allowed.
        ("first", np.int64),  # A shown card came from one of the slots from `first` up to `last`.
        ("last", np.int64),
        ("face", np.int64),  # The face chosen, or NO_CARD.
        ("phase", np.int64),
        ("defending", np.int64),
        ("fewest", np.int64),  # The smallest hand among the chooser's rivals.
    ]
)
TICKETS = 1024
SLIP = 0.03  # How often a player does what their style never would.


@compiled
def weigh(clues: Any, chances: Any, credit: Any, tickets: Any) -> None:
    """Work through one rival's clues, oldest first, using `chances[slot, card]` as room.

    Sets credit[style] to the logarithm of how well the style explains them, and fills
    tickets[slot, style] with cards, each in proportion to its chance.
    """
    for style in range(STYLES):
        slots = 0
        credit[style] = 0.0
        for index in range(len(clues)):
            clue = clues[index]
            if clue.kind == GAINED:
                for card in range(CARDS):
                    chances[slots, card] = (clue.cards >> card & 1) / count(clue.cards)
                slots += 1
                continue
            if clue.kind == SHOWED:
                slots -= 1
                likelihood = _remove(chances, slots, clue)
            else:
                likelihood = _rescale(chances, slots, style, clue)
            credit[style] += math.log(likelihood)
        for slot in range(slots):
            issued, so_far = 0, 0.0
            for card in range(CARDS):
                so_far += chances[slot, card]
                while issued + 0.5 < so_far * TICKETS and issued < TICKETS:
                    tickets[slot, style, issued] = card
                    issued += 1


@inlined
def _remove(chances: Any, slots_left: int, clue: Any) -> float:
    """Take a shown card out of whichever slot held it. Returns the chance that one did."""
    held = 0.0
    for slot in range(clue.first, clue.last + 1):
        held += chances[slot, clue.card]
    moved_down = 0.0
    for slot in range(clue.first, slots_left):
        moved_down = moved_down + chances[slot, clue.card] / held if slot < clue.last else 1.0
        stays = max(1.0 - moved_down, 0.0)
        for card in range(CARDS):
            chances[slot, card] = stays * chances[slot, card] + moved_down * chances[slot + 1, card]
        if slot < clue.last:
            chances[slot, clue.card] = 0.0
            _normalise(chances, slot)
    return held


@inlined
def _rescale(chances: Any, slots: int, style: int, clue: Any) -> float:
    """Weigh the cards still held by a choice. Returns the chance that the style would make it."""
    names_suit = clue.phase != CHAIN and EIGHTS >> clue.face & 1 == 1
    # How much likelier a card of the longest suit is, which matters most in a short hand.
    longest = 1.6 if style == LOOSE else 2.3 + 12.0 / max(slots, 1) ** 2
    for card in range(CARDS):
        factor = 1.0
        if clue.phase < NAME_SUIT and (clue.cards | JOKERS) >> card & 1:
            factor = _passed_over(card, style, clue)
        if names_suit and (same_suit(clue.face) & ~WILD) >> card & 1:
            factor *= longest
        for slot in range(slots):
            chances[slot, card] *= factor
    likelihood = 1.0
    for slot in range(slots):
        likelihood *= _normalise(chances, slot)
        # Some suit had to be named, so the naming itself favours no style.
        if names_suit:
            likelihood /= 0.8 + 0.2 * longest
    return likelihood * _in_character(style, clue)


@inlined
def _passed_over(held: int, style: int, clue: Any) -> float:
    """The chance that a player holding this playable card would still have chosen as they did."""
    if style == LOOSE:  # 0.58 to the power n is near 1 / (n + 1), the chance of any one choice.
        return 0.35 if clue.card == NO_CARD else 0.58
    if clue.card == NO_CARD:
        stays_out = style == CAREFUL and clue.phase == CHAIN and not clue.defending
        return 1.0 if stays_out else SLIP
    if clue.phase == CHAIN:
        return 1.0 if JOKERS >> held & 1 else SLIP
    if WILD >> held & 1:
        if style == CASUAL:
            return SLIP if JOKERS >> clue.card & EIGHTS >> held & 1 else 1.0
        return 0.2 if clue.fewest == 1 and not WILD >> clue.card & 1 else 1.0
    if WILD >> clue.card & 1:
        return SLIP if style == CASUAL else 1.0 if clue.fewest == 1 else 0.15
    dearer: int = POINTS[held] - POINTS[clue.card]
    if style == CASUAL:
        return SLIP if dearer > 0 else 0.6 if dearer == 0 else 1.0
    return 1.0 / (1.0 + math.exp(dearer / 3.0))


@inlined
def _in_character(style: int, clue: Any) -> float:
    """The chance of a choice that says something of the style whatever the rest of the hand."""
    if clue.card == NO_CARD:
        return 1.0
    if clue.phase == CHAIN:
        return 0.1 if style == CAREFUL and not clue.defending else 1.0
    if style == LOOSE:
        return (1.0 - LOOSE_DECLINES) * (0.2 if JOKERS >> clue.card & 1 else 1.0)
    usual = EIGHTS if style == CASUAL else THREES
    return 0.1 if JOKERS >> clue.card & 1 and not usual >> clue.face & 1 else 1.0


@inlined
def _normalise(chances: Any, slot: int) -> float:
    total = 0.0
    for card in range(CARDS):
        total += chances[slot, card]
    for card in range(CARDS):
        if chances[slot, card]:
            chances[slot, card] = max(chances[slot, card] / total, 1e-12)
    return total
