"""Work out each opponent's style from the decisions that they have made."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.coach.compiled import compiled, inlined
from tutor.games.no_thanks.rollouts.cards import appeal_of, offer_of, single
from tutor.games.no_thanks.rollouts.styles import (
    WHIM,
    Styles,
    for_card,
    for_counters,
    style_at,
    whim_below,
)

# A decision is one row: these fields, then every seat's cards, then every seat's counters.
SEAT, TOOK, CARD, POT, CARDS_LEFT, UNSEEN, HANDS = range(7)

LAPSE = 0.004
"""The least chance that any style gives to any move."""
ALIKE = 0.5
"""The chance, before any move is seen, that all the opponents share one style."""
LINE_UPS = 512
_CERTAIN = 1000.0
"""The urge of a player who has no counters."""


class LineUps(NamedTuple):
    """Equally likely guesses at who is at the table."""

    styles: NDArray[np.float32]
    """Indexed by [seat, trait, guess]."""
    resisted: NDArray[np.float32]
    """By [seat, guess], the share of whims that refusing the offered card has ruled out."""


def seated(pool: Styles, chosen: NDArray[np.intp]) -> NDArray[np.float32]:
    """The styles chosen by [seat, guess], as `LineUps` holds them."""
    return np.ascontiguousarray(pool[:, chosen].transpose(1, 0, 2))


def unread(styles: NDArray[np.float32]) -> LineUps:
    """Line-ups of given styles, which owe nothing to the play so far."""
    return LineUps(styles, np.zeros((len(styles), styles.shape[2]), np.float32))


def guess_line_ups(family: Styles, decisions: NDArray[np.int64], offered: int) -> LineUps:
    """Draw styles for every seat but 0, in proportion to how well they explain the play.

    The draws ignore the advice's seed: they are part of the model, not of its noise.
    """
    weights, resisted = weigh(family, decisions, offered)
    weights /= weights.mean(axis=1, keepdims=True)
    shared = weights[1:].prod(axis=0)
    evidence = ALIKE * shared.mean()
    alike = round(LINE_UPS * evidence / (evidence + 1 - ALIKE))
    chance = np.random.default_rng(0)
    chosen = np.array([_draw(each, LINE_UPS - alike, chance) for each in weights])
    chosen = np.hstack((chosen, np.tile(_draw(shared, alike, chance), (len(weights), 1))))
    return LineUps(seated(family, chosen), np.take_along_axis(resisted, chosen, axis=1))


def _draw(
    weights: NDArray[np.float64], count: int, chance: np.random.Generator
) -> NDArray[np.intp]:
    cumulative = weights.cumsum()
    evenly = (chance.permutation(count) + 0.5) / count
    drawn: NDArray[np.intp] = cumulative.searchsorted(evenly * cumulative[-1])
    return drawn


@compiled
def weigh(
    styles: Styles, decisions: NDArray[np.int64], offered: int
) -> tuple[NDArray[np.float64], NDArray[np.float32]]:
    """By seat and style, how well it explains the `decisions`, which are in the order of play.

    Also returns the share of whims ruled out for the offered card.
    """
    players, count = (decisions.shape[1] - HANDS) // 2, styles.shape[1]
    weights = np.ones((players, count))
    resisted = np.zeros((players, count), np.float32)
    last_card = np.zeros(players, np.int64)
    one = single(1)
    for row in range(len(decisions)):
        decision = decisions[row]
        seat, took = decision[SEAT], decision[TOOK]
        weight, ruled_out = weights[seat], resisted[seat]
        same_whim = single(last_card[seat] == decision[CARD])
        last_card[seat] = decision[CARD]
        urge = urges(styles, decision)
        for i in range(count):
            before = ruled_out[i] * same_whim
            reached = min(max(whim_below(urge[i] / styles[WHIM, i]), before), single(0.999))
            taking = (reached - before) / (one - before)
            weight[i] *= single(LAPSE) + (taking if took else one - taking)
            ruled_out[i] = reached
    for seat in range(players):
        for i in range(count):
            resisted[seat, i] *= single(last_card[seat] == offered)
    return weights, resisted


@compiled
def urges(styles: Styles, decision: NDArray[np.int64]) -> NDArray[np.float32]:
    """Each style's urge to take at this decision, at which the player has a counter."""
    players = (len(decision) - HANDS) // 2
    taken = _all_cards(decision, players)
    offer = offer_of(decision[CARD], taken, decision[UNSEEN], decision[CARDS_LEFT])
    card, phase = offer.card, offer.phase
    urge = np.empty(styles.shape[1], np.float32)
    for i in range(len(urge)):
        urge[i] = -_CERTAIN
    # The rivals come first, each as the decider's own style would see them. The keenest sets
    # the danger of sending the card round, which caps the decider's own wish.
    for step in range(players - 1, -1, -1):
        seat = (decision[SEAT] + step) % players
        appeal = appeal_of(decision[HANDS + seat], offer)
        counters, pot = decision[HANDS + players + seat], decision[POT] + step
        forced, counters = single(0 if counters else _CERTAIN), max(counters, 1)
        for i in range(len(urge)):
            style = style_at(styles, i)
            wish = for_card(style, appeal, phase) + for_counters(style, phase, counters, pot)
            danger = max(urge[i] + style.caution, wish - style.greed * single(card))
            urge[i] = max(urge[i], wish + forced) if step else min(wish, danger)
    return urge


@inlined
def _all_cards(decision: NDArray[np.int64], players: int) -> int:
    taken = 0
    for seat in range(players):
        taken |= decision[HANDS + seat]
    return taken
