"""Strong No Thanks! players of forms that no style can express, which the coach never meets.

Each prices a card by the series that it may yet join, prices counters by its supply and the cards
left, and sends a card round only when it reckons that no rival would take it.
`python -m benchmarks.tuning.outsiders` tunes their numbers by self-play at a table of five.
"""

import json
import math
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.tuning.evolution import Point, rounded, save, uphill
from tutor.coach.compiled import below, compiled, inlined, stream
from tutor.games.no_thanks.rollouts.cards import added, holds, mask
from tutor.games.no_thanks.rules.view import NoThanksView

OUTSIDERS_FILE = Path(__file__).with_name("outsiders.json")
ACTUARY, BUDGETER, OPPORTUNIST = range(3)
ANCESTORS = {
    "actuary": (0.3, 0.4, 0.2, 0.3, 0.8, 1.0, 0.7, 1.0),
    "budgeter": (0.5, 0.15, 2.5, 1.2, 3.0, 1.0, 1.8, 1.0),
    "opportunist": (0.15, 0.5, 3.5, 8.0, 9.0, 0.1, 2.0, 0.1),
}
SEATS, GENERATIONS, PAIRS, GAMES_A_TRIAL = 5, 40, 10, 200


class Table(NamedTuple):
    hands: NDArray[np.int64]
    counters: NDArray[np.int64]
    card: int
    left: int
    unseen: int
    comes: float  # the chance that an unseen card is still in the deck


def outsider(name: str) -> "partial[str]":
    numbers = json.loads(OUTSIDERS_FILE.read_text(encoding="utf-8"))[name]
    return partial(_move, list(ANCESTORS).index(name), np.array(numbers))


def _move(form: int, numbers: Point, view: NoThanksView) -> str:
    assert view.offered is not None
    hands, unseen = np.array([mask(cards) for cards in view.cards]), view.unseen
    comes = view.cards_left / len(unseen)
    table = Table(hands, np.array(view.counted), view.offered, view.cards_left, mask(unseen), comes)
    return "take" if _takes(form, numbers, table, view.seat, view.pot) else "pass"


@compiled
def _takes(form: int, numbers: Point, table: Table, seat: int, pot: int) -> bool:
    if not table.counters[seat]:
        return True
    if form == ACTUARY:
        return _actuary_takes(numbers, table, seat, pot)
    if form == BUDGETER:
        return _budgeter_takes(numbers, table, seat, pot)
    return _opportunist_takes(numbers, table, seat, pot)


@inlined
def _actuary_takes(numbers: Point, table: Table, seat: int, pot: int) -> bool:
    """Takes the expected cost of the card at the end, and prices counters by a power law."""
    if _actuary_gain(numbers, table, seat, pot) < 0:
        return False
    for step in range(1, len(table.hands)):
        rival = (seat + step) % len(table.hands)
        if not table.counters[rival]:
            return True
        if _actuary_gain(numbers, table, rival, pot + step) > -numbers[7]:
            return True
    return False


@inlined
def _actuary_gain(numbers: Point, table: Table, seat: int, pot: int) -> float:
    card, held, power = table.card, table.counters[seat], numbers[6] / (1 + numbers[6])
    cost = card * (1 - _ends_up_owning(numbers, table, seat, -1))
    cost -= (card + 1) * _ends_up_owning(numbers, table, seat, 1)
    supply = (held + pot + numbers[5]) ** power - (held - 1 + numbers[5]) ** power
    gain: float = pot + 1 + 2 * numbers[4] * table.left ** (3 * numbers[3]) * supply - cost
    return gain


@inlined
def _ends_up_owning(numbers: Point, table: Table, seat: int, way: int) -> float:
    hand, near, far = table.hands[seat], table.card + way, table.card + 2 * way
    if not holds(table.unseen, near):
        return float(holds(hand, near))
    share = numbers[0] + numbers[1] * holds(hand, far)
    for rival in range(len(table.hands)):
        if rival != seat and holds(table.hands[rival], far):
            share /= 1 + 3 * numbers[2]
    chance: float = table.comes * min(share, 1.0)
    return chance


@inlined
def _budgeter_takes(numbers: Point, table: Table, seat: int, pot: int) -> bool:
    """Has two prices for a counter, by a budget, and one rule of thumb for what rivals take."""
    hand, held, card = table.hands[seat], table.counters[seat], table.card
    cost = float(added(hand, card))
    for way in (-1, 1):
        reach = 1
        while reach < 3 and holds(table.unseen, card + way * reach):
            joins = holds(hand, card + way * (reach + 1))
            cost -= card * table.comes**reach * (numbers[0] * joins + numbers[1] * (reach == 1))
            reach += 1
    short = min(max(numbers[2] * math.sqrt(table.left) - held + 1, 0), pot + 1)
    if cost > (pot + 1) * (numbers[3] if table.left > 2 else 1) + short * numbers[4] / 2:
        return False
    for step in range(1, len(table.hands)):
        rival = (seat + step) % len(table.hands)
        eagerness = 1 + numbers[6] * table.comes * (2 if table.counters[rival] < 4 else 1)
        if table.counters[rival] < numbers[5] or not table.counters[rival]:
            return True
        if added(table.hands[rival], card) <= eagerness * (pot + step) + numbers[7]:
            return True
    return False


@inlined
def _opportunist_takes(numbers: Point, table: Table, seat: int, pot: int) -> bool:
    """Prices counters exponentially, minds the score, and sends round only a card that fits."""
    hand, card, players = table.hands[seat], table.card, len(table.hands)
    bolder = 1 + numbers[7] * math.tanh(_lead(table, seat) / 20)
    if _opportunist_gain(numbers, table, seat, pot) + (bolder - 1) * card < 0:
        return False
    if added(hand, card) > 0 or table.counters[seat] < numbers[6]:
        return True
    for step in range(1, players):
        rival = (seat + step) % players
        if not table.counters[rival]:
            return True
        if _opportunist_gain(numbers, table, rival, pot + step) > -numbers[5] * card:
            return True
    return False


@inlined
def _opportunist_gain(numbers: Point, table: Table, seat: int, pot: int) -> float:
    hand, card = table.hands[seat], table.card
    kept = 1.0
    for way in (-1, 1):
        if holds(table.unseen, card + way):
            kept *= 1 - table.comes * numbers[1 if holds(hand, card + 2 * way) else 0]
    future = 1 - math.exp(-table.left / numbers[3])
    worth = 1 + numbers[2] * future * math.exp(-(table.counters[seat] + pot / 2) / numbers[4])
    gain: float = worth * (pot + 1) - kept * added(hand, card)
    return gain


@inlined
def _lead(table: Table, seat: int) -> int:
    own, best = 0, 1000
    for each in range(len(table.hands)):
        score, lowest = -table.counters[each], table.hands[each] & ~(table.hands[each] << 1)
        for card in range(3, 36):
            score += card * holds(lowest, card)
        own, best = (score, best) if each == seat else (own, min(best, score))
    return best - own


@compiled
def _self_play(form: int, incumbent: Point, challenger: Point, seed: int) -> float:
    """The challenger's smoothed share of the wins, at a table of incumbents."""
    total = 0.0
    for game in range(GAMES_A_TRIAL):
        deck, state, seat = np.arange(3, 36), stream(seed, game), game % SEATS
        hands, counters, unseen = np.zeros(SEATS, np.int64), np.full(SEATS, 11), 2**36 - 8
        for left in range(23, -1, -1):
            state, pick = below(state, left + 10)
            card, deck[pick], pot = deck[pick], deck[left + 9], 0
            unseen &= ~(1 << card)
            table = Table(hands, counters, card, left, unseen, left / (left + 9))
            while not _takes(form, incumbent if seat else challenger, table, seat, pot):
                counters[seat] -= 1
                seat, pot = (seat + 1) % SEATS, pot + 1
            hands[seat] |= 1 << card
            counters[seat] += pot
        total += 1 / (1 + math.exp(-_lead(Table(hands, counters, 0, 0, 0, 0.0), 0) / 8))
    return total / GAMES_A_TRIAL


def breed(form: int, ancestor: Point) -> Point:
    """Evolves the numbers' logarithms, which keeps them above zero."""
    chance, logs = np.random.default_rng(form), np.log(ancestor)

    def value(tried: Point, seed: int) -> float:
        return _self_play(form, np.exp(logs), np.exp(tried), seed)

    for generation in range(GENERATIONS):
        pace = 2 * (1 - generation / GENERATIONS)
        logs = logs + pace * uphill(logs, np.full(len(logs), 0.2), value, PAIRS, chance)
    return np.exp(logs)


def main() -> None:
    bred = [breed(form, np.array(numbers)) for form, numbers in enumerate(ANCESTORS.values())]
    save(OUTSIDERS_FILE, dict(zip(ANCESTORS, map(rounded, bred), strict=True)))


if __name__ == "__main__":
    main()
