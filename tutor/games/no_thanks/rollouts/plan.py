"""How the advised seat plays the rest of a rollout. It is always seat 0.

Its urge to take is a weighted sum of TERMS, and each weight is in turn a weighted sum of FACTS
about the game so far. `python -m benchmarks.tuning.no_thanks` finds the numbers in plan.json.
"""

from __future__ import annotations

import functools
import json
import math
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.coach.compiled import inlined
from tutor.games.no_thanks.rollouts.cards import gaps, open_ends, single
from tutor.games.no_thanks.rollouts.styles import Style

Plan = NDArray[np.float32]
"""Indexed by [term, fact]."""

PLAN_FILE = Path(__file__).with_name("plan.json")
TERMS = (
    "allowance",
    "open ends",
    "gaps",
    "rivals' gaps",
    "denying a rival",
    "counters gained",
    "reserve gained",
    "few counters",
    "risk of sending round",
    "risk for each point at stake",
)
ALLOWANCE, OPEN_ENDS, GAPS, RIVALS_GAPS, DENIAL = range(5)
COUNTER, RESERVE, FEAR, RISK, RISK_PER_POINT = range(5, 10)
FACTS = ("always", "phase", "root of phase", "rivals' patience", "rivals' thinness", "lead")
BIGGEST_LEAD = 40
# A counter's worth falls as the supply grows. No game has more than 55 counters.
_WORTH_OF_SUPPLY = np.log(np.arange(56) + 3.0).astype(np.float32)


class Prices(NamedTuple):
    """The plan's weights for the offered card."""

    allowance: float
    counter: float
    reserve: float
    fear: float
    risk: float
    risk_per_point: float


@functools.cache
def plan_for(players: int) -> Plan:
    """The plan tuned for this many players, or the mean of those on either side."""
    tuned = json.loads(PLAN_FILE.read_text(encoding="utf-8"))
    nearest = [players] if str(players) in tuned else [players - 1, players + 1]
    plans = [[tuned[str(size)][term] for term in TERMS] for size in nearest]
    plan: Plan = np.mean(plans, axis=0).astype(np.float32)
    return plan


@inlined
def patience_of(style: Style) -> float:
    """How many counters a style waits for on a middling card in mid-game: 0 means eight."""
    cost = 20 - style.allowance - style.fear / 8 - style.hope * 12 + style.thrift * 6
    return cost / (style.worth + style.early / 2 + style.scarce / 8) / 8 - 1


@inlined
def price(
    plan: Plan, seats: Any, card: int, unseen: int, phase: float, stake: float, patience: float
) -> Prices:
    me = seats[0]
    their_cards, thinness, least_added, best_score = seats[1].hand, single(0), single(card), 1000
    for seat in range(1, len(seats)):
        rival = seats[seat]
        their_cards |= rival.hand
        thinness += single(1) / single(rival.counters + 1)
        least_added = min(least_added, rival.adds)
        best_score = min(best_score, rival.card_points - rival.counters)
    lead = max(min(best_score - me.card_points + me.counters, BIGGEST_LEAD), -BIGGEST_LEAD)
    root = math.sqrt(phase)
    facts = (
        single(1),
        phase,
        root,
        root * patience,
        root * thinness / single(len(seats) - 1),
        root * single(lead * (1 / BIGGEST_LEAD)),
    )
    prospects = (
        _weigh(plan[OPEN_ENDS], facts) * single(open_ends(unseen, card))
        + _weigh(plan[GAPS], facts) * single(gaps(me.hand, unseen, card))
        + _weigh(plan[RIVALS_GAPS], facts) * single(gaps(their_cards, unseen, card))
    )
    denial = _weigh(plan[DENIAL], facts) * (single(card) - least_added)
    return Prices(
        _weigh(plan[ALLOWANCE], facts) + stake * prospects + denial,
        _weigh(plan[COUNTER], facts),
        _weigh(plan[RESERVE], facts),
        _weigh(plan[FEAR], facts),
        _weigh(plan[RISK], facts),
        _weigh(plan[RISK_PER_POINT], facts),
    )


@inlined
def own_desire(prices: Prices, adds: float, counters: int, pot: int) -> float:
    """By how many points taking beats passing, if the card would not come back."""
    reserve: float = _WORTH_OF_SUPPLY[counters + pot] - _WORTH_OF_SUPPLY[counters - 1]
    gain = prices.counter * single(pot + 1) + prices.reserve * reserve
    return gain + prices.fear / single(counters) + prices.allowance - adds


@inlined
def _weigh(weights: Plan, facts: tuple[float, ...]) -> float:
    total = single(0)
    for fact in range(len(facts)):
        total += weights[fact] * facts[fact]
    return total
