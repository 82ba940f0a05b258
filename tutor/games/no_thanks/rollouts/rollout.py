"""Play a position to the end, many times over. A property test holds this against the rules."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.coach.compiled import below, bits, compiled, inlined, stream
from tutor.coach.race import POINTS, VALUE, WIN, Results
from tutor.games.no_thanks.reasons import COMES_BACK, MOVES, RUNS_OUT, SHARE, TAKER
from tutor.games.no_thanks.rollouts.cards import (
    OfferedCard,
    added,
    appeal_of,
    offer_of,
    phase_of,
    single,
)
from tutor.games.no_thanks.rollouts.inference import LineUps
from tutor.games.no_thanks.rollouts.plan import FACTS, UNITS, Plan, gather, patience_of, urge_by
from tutor.games.no_thanks.rollouts.styles import (
    WHIM,
    WHIM_BITS,
    WHIMS,
    Styles,
    for_card,
    for_counters,
    style_at,
)

# The first move of a rollout. By FOLLOW_PLAN it is chosen like the later ones. By FOLLOW_STYLE
# seat 0 has no plan, and plays all its moves by a style as the others do.
PASSES, TAKES, FOLLOW_PLAN, FOLLOW_STYLE = range(4)

SEAT = np.dtype(
    [
        ("hand", np.int64),
        ("counters", np.int64),
        ("card_points", np.int64),
        ("adds", np.float32),  # the points that the offered card would add
        ("liking", np.float32),  # what the seat's own style makes of that card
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
    line_ups: LineUps
    whims: NDArray[np.float32]


class Sample(NamedTuple):
    """One guess at everything that is unknown. Every first move is played out on it."""

    deck: NDArray[np.int64]
    styles: Styles  # by [trait, seat]
    whims: NDArray[np.float32]  # by [card's place in the rollout, seat]
    facts: NDArray[np.float32]  # room for the plan to work in
    units: NDArray[np.float32]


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
    seats, sample = np.empty(players, SEAT), blank_sample(start)
    for number in range(count):
        patience = draw_sample(start, model, sample, stream(seed, first_sample + number))
        for option in range(len(first_moves)):
            result = results[option, number]
            play(start, model.plan, sample, patience, first_moves[option], seats, result, trace)
            score(seats, start.cards_left, result)
    return results


@inlined
def blank_sample(start: Start) -> Sample:
    players = len(start.seats)
    return Sample(
        np.zeros(len(start.unseen), np.int64),
        np.zeros((WHIM + 1, players), np.float32),
        np.zeros((start.cards_left + 1, players), np.float32),
        np.zeros(FACTS, np.float32),
        np.zeros(UNITS, np.float32),
    )


@inlined
def draw_sample(start: Start, model: Model, sample: Sample, state: np.uint64) -> float:
    """Fill in the sample. Returns the rivals' mean patience."""
    return _seat_players(model, sample, _shuffle(start, sample.deck, state))


@inlined
def _shuffle(start: Start, deck: NDArray[np.int64], state: np.uint64) -> np.uint64:
    for place in range(len(deck)):
        deck[place] = start.unseen[place]
    for place in range(start.cards_left):
        state, pick = below(state, len(deck) - place)
        deck[place], deck[place + pick] = deck[place + pick], deck[place]
    return state


@inlined
def _seat_players(model: Model, sample: Sample, state: np.uint64) -> float:
    """Give each seat a style, and a whim for every card."""
    players, patience = sample.styles.shape[1], 0.0
    state, guess = below(state, model.line_ups.styles.shape[2])
    for seat in range(players):
        for trait in range(len(sample.styles)):
            sample.styles[trait, seat] = model.line_ups.styles[seat, trait, guess]
        if seat:
            patience += patience_of(style_at(sample.styles, seat))
        ruled_out = int(model.line_ups.resisted[seat, guess] * WHIMS)
        state, pick = below(state, WHIMS - ruled_out)
        sample.whims[0, seat] = model.whims[ruled_out + pick] * sample.styles[WHIM, seat]
    for place in range(1, len(sample.whims)):
        state, drawn = bits(state)
        for seat in range(players):
            whim = model.whims[drawn & np.uint64(WHIMS - 1)]
            sample.whims[place, seat] = whim * sample.styles[WHIM, seat]
            drawn >>= np.uint64(WHIM_BITS)
    return single(patience / (players - 1))


@inlined
def play(
    start: Start,
    plan: Plan,
    sample: Sample,
    patience: float,
    first_move: int,
    seats: Any,
    result: Results,
    trace: NDArray[np.int64],
) -> None:
    """Play from the start to the end of the game, which is left in `seats`."""
    card, pot, unseen = start.offered, start.pot, start.unseen_mask
    seat = moves = 0
    deck, styles, whims, facts, units = sample
    for other in range(len(seats)):
        seats[other] = start.seats[other]
    for place in range(start.cards_left + 1):
        left = start.cards_left - place
        offer = turn_up(seats, styles, card, unseen, left)
        while True:
            player = seats[seat]
            if moves == 0 and first_move <= TAKES:
                takes = first_move == TAKES
            elif player.counters == 0:
                takes = True
                if seat == 0:
                    result[RUNS_OUT] = 1
            elif seat or first_move == FOLLOW_STYLE:
                takes = _style_takes(seats, seat, styles, whims[place, seat], offer, pot)
            elif left:
                takes = gather(facts, seats, styles, patience, offer, pot)
                takes = takes and urge_by(plan, facts, units) > 0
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
def turn_up(seats: Any, styles: Styles, card: int, unseen: int, cards_left: int) -> OfferedCard:
    """Note what a new card means to each seat."""
    taken = 0
    for seat in range(len(seats)):
        taken |= seats[seat].hand
    offer = offer_of(card, taken, unseen, cards_left)
    for seat in range(len(seats)):
        appeal = appeal_of(seats[seat].hand, offer)
        seats[seat].adds = appeal.adds
        seats[seat].liking = for_card(style_at(styles, seat), appeal, offer.phase)
    return offer


@inlined
def _style_takes(
    seats: Any, seat: int, styles: Styles, whim: float, offer: OfferedCard, pot: int
) -> bool:
    """Whether the urge that `inference.urges` gives this seat's style reaches the whim."""
    style, phase = style_at(styles, seat), offer.phase
    wish = seats[seat].liking + for_counters(style, phase, seats[seat].counters, pot)
    if wish < whim:
        return False
    if wish - style.greed * single(offer.card) >= whim:
        return True
    for step in range(1, len(seats)):
        seat = _left_of(seat, len(seats))
        other = seats[seat]
        if not other.counters:
            return True
        appeal = appeal_of(other.hand, offer)
        counters = for_counters(style, phase, other.counters, pot + step)
        if for_card(style, appeal, phase) + counters + style.caution >= whim:
            return True
    return False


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
def score(seats: Any, cards_left: int, result: Results) -> None:
    mine = seats[0].card_points - seats[0].counters
    lead = _to_beat(seats) - mine
    lowest, level = mine + min(lead, 0), 0
    for seat in range(len(seats)):
        level += seats[seat].card_points - seats[seat].counters == lowest
    for seat in range(len(seats)):
        result[SHARE + seat] = (seats[seat].card_points - seats[seat].counters == lowest) / level
    result[WIN] = result[SHARE]
    result[POINTS] = mine
    # A near miss counts for something, which ranks moves with far less noise than win or lose.
    # The slight slope keeps points mattering in a game that is already won or lost.
    softness = 2 + 7 * math.sqrt(phase_of(cards_left))
    slope = min(max(0.5 + lead / 400, 0), 1)
    result[VALUE] = 0.95 / (1 + math.exp(-lead / softness)) + 0.05 * slope
