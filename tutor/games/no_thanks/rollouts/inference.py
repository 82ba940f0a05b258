"""Work out each opponent's style from the decisions that they have made."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.coach.compiled import compiled, stream, uniform
from tutor.games.no_thanks.rollouts.cards import added, gaps, open_ends, phase_of, single, stake_of
from tutor.games.no_thanks.rollouts.styles import NEVER, Styles, desire, style_at, whim_below

# A decision is one row: these fields, then every seat's cards, then every seat's counters.
SEAT, TOOK, CARD, POT, CARDS_LEFT, UNSEEN, REMOVED, HANDS = range(8)

LAPSE = 0.004
"""The least chance that any style gives to any move."""
ALIKE = 0.3
"""The chance, before any move is seen, that all the opponents share one style."""
LINE_UPS = 512


class LineUps(NamedTuple):
    """Equally likely guesses at who is at the table, indexed by [guess, seat]."""

    styles: NDArray[np.int64]
    resisted: NDArray[np.float32]
    """The share of whims that the seat has ruled out by refusing the offered card."""


@compiled
def urges(styles: Styles, decision: NDArray[np.int64]) -> NDArray[np.float32]:
    """Each style's urge to take at this decision."""
    players = (len(decision) - HANDS) // 2
    card, left, unseen = decision[CARD], decision[CARDS_LEFT], decision[UNSEEN]
    phase, stake = phase_of(left), stake_of(card, left, decision[REMOVED])
    urge = np.empty(styles.shape[1], np.float32)
    for i in range(len(urge)):
        urge[i] = -NEVER / 2
    # The rivals come first, each as the decider's own style would see them. The keenest sets
    # the danger of sending the card round, which caps the decider's own desire.
    for step in range(players - 1, -1, -1):
        seat = (decision[SEAT] + step) % players
        hand, counters = decision[HANDS + seat], decision[HANDS + players + seat]
        adds = single(added(hand, card) if counters else -NEVER)
        prospects = stake * single(open_ends(unseen, card) + gaps(hand, unseen, card))
        held, pot = single(max(counters, 1)), single(decision[POT] + step)
        for i in range(len(urge)):
            style = style_at(styles, i)
            wish = desire(style, adds, prospects, phase, held, pot)
            urge[i] = max(urge[i], wish) if step else min(wish, urge[i] + style.caution)
    return urge


@compiled
def weigh(
    styles: Styles, decisions: NDArray[np.int64], offered: int
) -> tuple[NDArray[np.float64], NDArray[np.float32]]:
    """How well each style explains each seat's `decisions`, which are in the order of play.

    Also returns, by seat and style, the share of whims ruled out for the offered card.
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
            reached = whim_below(urge[i] / style_at(styles, i).whim)
            reached = min(max(reached, before), single(0.999))
            taking = (reached - before) / (one - before)
            weight[i] *= single(LAPSE) + (taking if took else one - taking)
            ruled_out[i] = reached
    for seat in range(players):
        for i in range(count):
            resisted[seat, i] *= single(last_card[seat] == offered)
    return weights, resisted


def guess_line_ups(styles: Styles, decisions: NDArray[np.int64], offered: int) -> LineUps:
    """Draw styles for every seat but 0, in proportion to how well they explain the play."""
    weights, resisted = weigh(styles, decisions, offered)
    weights /= weights.mean(axis=1, keepdims=True)
    shared = weights[1:].prod(axis=0)
    evidence = ALIKE * shared.mean()
    # Seat 0 is never guessed at, so its row can hold the weights of a style that all share.
    weights[0] = shared
    chosen = _draw(weights.cumsum(axis=1), evidence / (evidence + 1 - ALIKE))
    return LineUps(chosen, resisted[np.arange(len(weights)), chosen])


@compiled
def _draw(cumulative: NDArray[np.float64], alike: float) -> NDArray[np.int64]:
    """The draws ignore the advice's seed: they are part of the model, not of its noise."""
    chosen = np.zeros((LINE_UPS, len(cumulative)), np.int64)
    for guess in range(LINE_UPS):
        state = stream(0, guess)
        for seat in range(len(cumulative)):
            if seat and guess < alike * LINE_UPS:
                chosen[guess, seat] = chosen[guess, 0]
                continue
            state, share = uniform(state)
            target, low, high = share * cumulative[seat, -1], 0, cumulative.shape[1] - 1
            while low < high:  # np.searchsorted takes a second longer to compile.
                middle = (low + high) // 2
                low, high = (
                    (middle + 1, high) if cumulative[seat, middle] < target else (low, middle)
                )
            chosen[guess, seat] = low
    return chosen
