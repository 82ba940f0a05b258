"""How the advised seat plays the rest of a rollout. It is always seat 0.

A small neural network weighs FACTS about the decision, and the seat takes when the result is above
zero. `python -m benchmarks.tuning.plans` trains one for each size of table, and writes plan.json.
"""

from __future__ import annotations

import functools
import json
import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.coach.compiled import inlined
from tutor.games.no_thanks.rollouts.cards import (
    Appeal,
    OfferedCard,
    appeal_of,
    gaps,
    holds,
    single,
    size,
    supply_gained,
    supply_of,
)
from tutor.games.no_thanks.rollouts.styles import (
    PlayingStyle,
    Styles,
    for_card,
    for_counters,
    style_at,
    whim_below,
)

Plan = NDArray[np.float32]
"""Indexed by [fact, unit], with one more row for the weight of each unit's output."""
Numbers = NDArray[np.float32]

PLAN_FILE = Path(__file__).with_name("plan.json")
FACTS, UNITS = 32, 16
ALWAYS, WISH, WISH_AT_RISK = range(3)
"""The first facts: 1, the rule of thumb's wish, and the part of it that a pass would lose."""
RULE_OF_THUMB = PlayingStyle(
    *map(
        single,
        PlayingStyle(-2, hope=0.3, joins=0.45, worth=1.1, early=0.4, scarce=4, reserve=15, fear=8),
    )
)
OUT_OF_THE_QUESTION = -7
"""A card that the rule of thumb wants less than this is refused without more thought."""


@functools.cache
def plan_for(players: int) -> Plan:
    return np.array(json.loads(PLAN_FILE.read_text(encoding="utf-8"))[str(players)], np.float32)


@inlined
def patience_of(style: PlayingStyle) -> float:
    """How many counters a style waits for on a middling card in mid-game: 0 means eight."""
    half = single(0.5)
    card = for_card(style, Appeal(single(20), single(12), single(0), single(0)), half)
    bare, laden = for_counters(style, half, 5, 0), for_counters(style, half, 5, 8)
    return _within(2, (-card - bare) / max(laden - bare, single(1)) - single(1))


@inlined
def urge_by(plan: Plan, facts: Numbers, units: Numbers) -> float:
    """`units` is room to work in."""
    for unit in range(UNITS):
        total = single(0)
        for fact in range(FACTS):
            total += facts[fact] * plan[fact, unit]
        units[unit] = max(total, single(0)) * plan[FACTS, unit]
    urge = single(0)
    for unit in range(0, UNITS, 4):
        urge += (units[unit] + units[unit + 1]) + (units[unit + 2] + units[unit + 3])
    return urge


@inlined
def gather(
    facts: Numbers, seats: Any, styles: Styles, patience: float, offer: OfferedCard, pot: int
) -> bool:
    """Fill in the facts, each of about size 1, unless taking is out of the question."""
    me, phase = seats[0], offer.phase
    appeal = appeal_of(me.hand, offer)
    wish = for_card(RULE_OF_THUMB, appeal, phase)
    wish += for_counters(RULE_OF_THUMB, phase, me.counters, pot)
    if wish < OUT_OF_THE_QUESTION:
        return False
    facts[ALWAYS], facts[WISH] = 1, _within(4, wish * single(0.1))
    facts[3] = patience * math.sqrt(phase)
    _about_the_card(facts, me.hand, appeal, offer)
    _about_counters(facts, seats, phase, pot)
    best = _about_the_scores(facts, seats, phase, single(pot) - appeal.adds)
    _about_a_pass(facts, seats, styles, phase, pot, best)
    return True


@inlined
def _about_the_card(facts: Numbers, hand: int, appeal: Appeal, offer: OfferedCard) -> None:
    card, unseen, comes = offer.card, offer.unseen, offer.comes
    stake, beside = single(card) * comes * single(0.05), (hand << 1) | (hand >> 1)
    far = unseen & (beside | (unseen & ~beside & ~(offer.taken << 1) & ~(offer.taken >> 1)))
    further = (holds(unseen, card - 1) & holds(far, card - 2)) * (1 + holds(hand, card - 3))
    further += (holds(unseen, card + 1) & holds(far, card + 2)) * (1 + holds(hand, card + 3))
    facts[4] = single(card - 19) * single(0.1)
    facts[5] = appeal.adds * single(0.07) - single(1)
    facts[6] = appeal.ends * single(0.07)
    facts[7] = appeal.gaps * single(0.1)
    facts[8] = stake * single(gaps(offer.taken & ~hand, unseen, card))
    facts[9] = stake * comes * single(further)
    facts[10] = appeal.denies * single(0.05)
    facts[11] = comes * single(size((unseen & beside) >> 15)) * single(0.7)  # cards to send round
    facts[12] = comes * single(size((unseen & ~beside) >> 18)) * single(0.2)  # cards to refuse
    facts[13] = single(2) * comes - single(1)


@inlined
def _about_counters(facts: Numbers, seats: Any, phase: float, pot: int) -> None:
    counters, root, fewest = seats[0].counters, math.sqrt(phase), seats[1].counters
    for seat in range(2, len(seats)):
        fewest = min(fewest, seats[seat].counters)
    facts[14] = single(pot) * single(0.15) - single(1)
    facts[15] = single(2) * (supply_of(counters) - single(2.5))
    facts[16] = single(3) * root / single(counters)
    facts[17] = single(2) * root * supply_gained(counters, pot)
    facts[18] = single(2) * (supply_of(fewest) - single(2))
    facts[19] = _within(1, single(counters - fewest) * single(0.25))
    facts[20] = root * (supply_of(seats[1].counters) - single(2.5))
    facts[21] = root * (supply_of(seats[len(seats) - 1].counters) - single(2.5))


@inlined
def _about_the_scores(facts: Numbers, seats: Any, phase: float, gain: float) -> float:
    """Returns the best rival's standing."""
    root = math.sqrt(phase)
    own, best, total = _standing(seats[0], root), single(1000), single(0)
    for seat in range(1, len(seats)):
        standing = _standing(seats[seat], root)
        best, total = min(best, standing), total + standing
    scale = single(1) / (single(6) + single(24) * root)
    facts[22] = _within(3, (best - own) * scale)
    facts[23] = _within(3, (best - own + gain) * scale)
    facts[24] = _within(3, (total / single(len(seats) - 1) - best) * scale)
    return best


@inlined
def _about_a_pass(
    facts: Numbers, seats: Any, styles: Styles, phase: float, pot: int, best: float
) -> None:
    """Whether the card would come back, and what it would do for whoever took it instead."""
    root, comes_back, keenest = math.sqrt(phase), single(1), single(-20)
    gift = gift_to_leader = to_leader = relief = single(0)
    for seat in range(1, len(seats)):
        rival, style = seats[seat], style_at(styles, seat)
        wish = rival.liking + for_counters(style, phase, max(rival.counters, 1), pot + seat)
        wish = wish if rival.counters else single(100)
        takes = comes_back * whim_below(wish / (style.whim + single(0.5)))
        leads = takes * max(single(1) - (_standing(rival, root) - best) * single(0.04), single(0))
        gain = (single(pot + seat) - rival.adds) * single(0.1)
        comes_back, keenest = comes_back - takes, max(keenest, wish)
        gift, gift_to_leader = gift + takes * gain, gift_to_leader + leads * gain
        to_leader += leads
        relief += takes * supply_gained(max(rival.counters, 1), pot)
    facts[WISH_AT_RISK] = facts[WISH] * (single(1) - comes_back)
    facts[25] = single(2) * comes_back - single(1)
    facts[26] = _within(2, keenest * single(0.15))
    facts[27], facts[28], facts[29] = gift, gift_to_leader, to_leader
    facts[30] = single(2) * root * relief
    facts[31] = comes_back * _within(1, facts[WISH] * single(2))


@inlined
def _standing(player: Any, root_of_phase: float) -> float:
    """The score, with an allowance for the cards that the player's counters will keep off."""
    reserve = single(20) * root_of_phase * supply_of(player.counters)
    return single(player.card_points - player.counters) - reserve


@inlined
def _within(limit: float, number: float) -> float:
    return min(max(number, single(-limit)), single(limit))
