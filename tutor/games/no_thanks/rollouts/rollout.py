"""Play a position to the end, many times over. A property test holds this against the rules."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.coach.compiled import below, bits, compiled, inlined, stream
from tutor.coach.race import FIRST_FACT, POINTS, VALUE, WIN, Results
from tutor.games.no_thanks.rollouts.cards import added, gaps, open_ends, phase_of, single, stake_of
from tutor.games.no_thanks.rollouts.inference import LineUps
from tutor.games.no_thanks.rollouts.plan import Plan, Prices, own_desire, patience_of, price
from tutor.games.no_thanks.rollouts.styles import (
    NEVER,
    WHIM_BITS,
    WHIMS,
    Style,
    Styles,
    desire,
    style_at,
)

# What a rollout counts besides the result. TAKER + seat says who took the offered card.
COMES_BACK, RUNS_OUT, MOVES, TAKER = range(FIRST_FACT, FIRST_FACT + 4)
# The first move of a rollout. By FOLLOW_PLAN it is chosen like the later ones.
PASSES, TAKES, FOLLOW_PLAN = range(3)

SEAT = np.dtype(
    [
        ("hand", np.int64),
        ("counters", np.int64),
        ("card_points", np.int64),
        # What the offered card means to this seat.
        ("adds", np.float32),
        ("prospects", np.float32),
    ]
)
NO_TRACE = np.zeros((0, 5), np.int64)


class Start(NamedTuple):
    """The position to play out. Seat 0 is the advised one, and must decide."""

    seats: Any  # an array of SEAT
    offered: int
    pot: int
    cards_left: int
    unseen: NDArray[np.int64]
    unseen_mask: int


class Model(NamedTuple):
    """How everybody is taken to play."""

    plan: Plan
    family: Styles
    line_ups: LineUps
    whims: NDArray[np.float32]


class Sample(NamedTuple):
    """One guess at everything that is unknown. Every first move is played out on it."""

    deck: NDArray[np.int64]
    styles: Styles  # by [trait, seat]
    whims: NDArray[np.float32]  # by [card's place in the rollout, seat]


@compiled
def play_out(
    start: Start,
    model: Model,
    first_moves: NDArray[np.int64],
    seed: int,
    first_sample: int,
    count: int,
    trace: NDArray[np.int64],
) -> Results:
    """The results by [first move, sample, column].

    If `trace` has rows, each move fills one: seat, whether it took, card, pot and counters held.
    """
    players = len(start.seats)
    results = np.zeros((len(first_moves), count, TAKER + players))
    seats = np.empty(players, SEAT)
    sample = Sample(
        np.zeros(len(start.unseen), np.int64),
        np.zeros((len(model.family), players), np.float32),
        np.zeros((start.cards_left + 1, players), np.float32),
    )
    for number in range(count):
        state = _shuffle(start, sample.deck, stream(seed, first_sample + number))
        patience = _seat_rivals(model, sample, state)
        for option in range(len(first_moves)):
            for seat in range(players):
                seats[seat] = start.seats[seat]
            result = results[option, number]
            _play(start, model.plan, sample, patience, first_moves[option], seats, result, trace)
            _score(seats, start.cards_left, result)
    return results


@inlined
def _shuffle(start: Start, deck: NDArray[np.int64], state: np.uint64) -> np.uint64:
    for place in range(len(deck)):
        deck[place] = start.unseen[place]
    for place in range(start.cards_left):
        state, pick = below(state, len(deck) - place)
        deck[place], deck[place + pick] = deck[place + pick], deck[place]
    return state


@inlined
def _seat_rivals(model: Model, sample: Sample, state: np.uint64) -> float:
    """Give each rival a style and a whim for every card. Returns their mean patience."""
    players, patience = sample.styles.shape[1], 0.0
    state, guess = below(state, len(model.line_ups.styles))
    for seat in range(1, players):
        for trait in range(len(model.family)):
            sample.styles[trait, seat] = model.family[trait, model.line_ups.styles[guess, seat]]
        style = style_at(sample.styles, seat)
        patience += patience_of(style)
        ruled_out = int(model.line_ups.resisted[guess, seat] * WHIMS)
        state, pick = below(state, WHIMS - ruled_out)
        sample.whims[0, seat] = model.whims[ruled_out + pick] * style.whim
    for place in range(1, len(sample.whims)):
        state, drawn = bits(state)
        for seat in range(1, players):
            whim = model.whims[drawn & np.uint64(WHIMS - 1)]
            sample.whims[place, seat] = whim * style_at(sample.styles, seat).whim
            drawn >>= np.uint64(WHIM_BITS)
    return single(patience / (players - 1))


@inlined
def _play(
    start: Start,
    plan: Plan,
    sample: Sample,
    patience: float,
    first_move: int,
    seats: Any,
    result: Results,
    trace: NDArray[np.int64],
) -> None:
    card, pot, unseen = start.offered, start.pot, start.unseen_mask
    seat = moves = 0
    styles, whims, deck = sample.styles, sample.whims, sample.deck
    for place in range(start.cards_left + 1):
        left = start.cards_left - place
        phase, stake = phase_of(left), stake_of(card, left, len(deck) - start.cards_left)
        ends = open_ends(unseen, card)
        for other in range(len(seats)):
            hand = seats[other].hand
            seats[other].adds = added(hand, card)
            seats[other].prospects = stake * single(ends + gaps(hand, unseen, card))
        prices = price(plan, seats, card, unseen, phase, stake, patience)
        while True:
            player = seats[seat]
            if moves == 0 and first_move != FOLLOW_PLAN:
                takes = first_move == TAKES
            elif player.counters == 0:
                takes = True
                if seat == 0:
                    result[RUNS_OUT] = 1
            elif seat:
                takes = _rival_takes(seats, seat, styles, whims[place, seat], phase, pot)
            elif left:
                takes = _plan_takes(seats, styles, prices, phase, pot)
            else:
                takes = player.card_points + player.adds - player.counters - pot < _to_beat(seats)
            if moves < len(trace):
                trace[moves, 0], trace[moves, 1], trace[moves, 2] = seat, takes, card
                trace[moves, 3], trace[moves, 4] = pot, player.counters
            moves += 1
            if takes:
                break
            player.counters -= 1
            pot += 1
            seat = _left_of(seat, len(seats))
        if place == 0:
            result[TAKER + seat] = 1
            result[COMES_BACK] = moves > len(seats)
        player.card_points += added(player.hand, card)
        player.hand |= 1 << card
        player.counters += pot
        card, pot = deck[place], 0
        unseen &= ~(1 << card)
    result[MOVES] = moves


@inlined
def _rival_takes(
    seats: Any, seat: int, styles: Styles, whim: float, phase: float, pot: int
) -> bool:
    """Whether the urge that `inference.urges` gives this rival's style reaches the whim."""
    style = style_at(styles, seat)
    if _wish(style, seats[seat], phase, pot) < whim:
        return False
    if style.caution == NEVER:
        return True
    for step in range(1, len(seats)):
        seat = _left_of(seat, len(seats))
        other = seats[seat]
        if not other.counters or _wish(style, other, phase, pot + step) + style.caution >= whim:
            return True
    return False


@inlined
def _plan_takes(seats: Any, styles: Styles, prices: Prices, phase: float, pot: int) -> bool:
    """Take a card that is worth having, unless it is likely enough to come back."""
    urge = own_desire(prices, seats[0].adds, seats[0].counters, pot)
    if urge < 0:
        return False
    wariness = prices.risk + prices.risk_per_point * urge
    for seat in range(1, len(seats)):
        rival, style = seats[seat], style_at(styles, seat)
        if not rival.counters or _wish(style, rival, phase, pot + seat) > -wariness * style.whim:
            return True
    return False


@inlined
def _wish(style: Style, player: Any, phase: float, pot: int) -> float:
    return desire(style, player.adds, player.prospects, phase, single(player.counters), single(pot))


@inlined
def _left_of(seat: int, players: int) -> int:
    return seat + 1 if seat + 1 < players else 0


@inlined
def _to_beat(seats: Any) -> int:
    lowest: int = seats[1].card_points - seats[1].counters
    for seat in range(2, len(seats)):
        lowest = min(lowest, seats[seat].card_points - seats[seat].counters)
    return lowest


@inlined
def _score(seats: Any, cards_left: int, result: Results) -> None:
    mine = seats[0].card_points - seats[0].counters
    lead = _to_beat(seats) - mine
    level = 0
    for seat in range(len(seats)):
        level += seats[seat].card_points - seats[seat].counters == mine
    result[WIN] = (lead >= 0) / level
    result[POINTS] = mine
    # A near miss counts for something, which ranks moves with far less noise than win or lose.
    # The slight slope keeps points mattering in a game that is already won or lost.
    softness = 2 + 7 * math.sqrt(phase_of(cards_left))
    slope = min(max(0.5 + lead / 400, 0), 1)
    result[VALUE] = 0.95 / (1 + math.exp(-lead / softness)) + 0.05 * slope
