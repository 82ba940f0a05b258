"""Deal the hidden cards, and play a round out from each move on the same deals."""

from typing import Any

import numpy as np

from tutor.coach.compiled import below, bits, compiled, inlined, stream, uniform
from tutor.coach.estimates import FIRST_FACT
from tutor.coach.race import POINTS, VALUE, WIN
from tutor.games.last_one.reasons import CHAIN_LOST, KNOCKED_OUT, NEXT_STUCK, RIVAL_POINTS
from tutor.games.last_one.rollouts.beliefs import TICKETS
from tutor.games.last_one.rollouts.bits import CARDS, NO_CARD, count, nth, points_in
from tutor.games.last_one.rollouts.styles import CAREFUL, CASUAL, LOOSE, STYLES, choose
from tutor.games.last_one.rollouts.table import (
    CHAIN,
    DECLINE,
    OVER,
    SEATS,
    TABLE,
    TURN,
    PackedTable,
    after,
    make_move,
    shuffle,
)

WORLD = np.dtype(
    [
        ("table", TABLE),  # Its hands hold only the cards known.
        ("unseen", np.int64),
        ("styles", np.float64, (SEATS, STYLES)),  # The chance of each style.
        ("slots", np.int64),
        ("holder", np.uint32, (CARDS,)),
        ("pool", np.int64, (CARDS,)),  # The cards that each slot can be.
        ("tickets", np.uint8, (CARDS, STYLES, TICKETS)),
    ],
    align=True,
)

COLUMNS = FIRST_FACT + 4
LONGEST_ROLLOUT = 2000


@inlined
def deal(world: Any, table: PackedTable, state: np.uint64) -> None:
    for seat in range(table.seats):
        state, roll = uniform(state)
        casual = world.styles[seat, CASUAL]
        careful = casual + world.styles[seat, CAREFUL]
        table.styles[seat] = CASUAL if roll < casual else CAREFUL if roll < careful else LOOSE
    stock = world.unseen
    for slot in range(world.slots):
        seat = world.holder[slot]
        free = world.pool[slot] & stock
        tickets = world.tickets[slot, table.styles[seat]]
        for _ in range(8):
            # Three tries at once: some of the cards in the raffle have been dealt already.
            state, drawn = bits(state)
            card = NO_CARD
            for shift in range(0, 48, 16):
                tried = np.int64(tickets[np.int64(drawn) >> shift & TICKETS - 1])
                card += (tried - card) * (free >> tried & 1)
            if card != NO_CARD:
                break
        else:
            state, place = below(state, count(free))
            card = nth(free, place)
        table.hands[seat] |= 1 << card
        stock ^= 1 << card
    table.luck = state
    shuffle(table, stock)


@compiled
def play_out(
    worlds: Any, tables: Any, moves: Any, strengths: Any, seed: int, start: int, results: Any
) -> int:
    """Fill results[move, sample, column], and return the number of moves made.

    `tables` is room for two tables. strengths[seat, points] is in proportion to the seat's chance
    of winning the game after adding those points, and 0 if they put it out.
    """
    table = tables[1]
    made = 0
    for sample in range(results.shape[1]):
        world = worlds[(start + sample) % len(worlds)]
        tables[0] = world.table
        deal(world, tables[0], stream(seed, start + sample))
        me = tables[0].mover
        for option in range(len(moves)):
            tables[1] = tables[0]
            steps, chain_lost, stuck = _finish(table, moves[option])
            made += steps
            everybody, all_points, points = 0.0, 0, 0
            for seat in range(table.seats):
                held = points_in(table.hands[seat])
                everybody += strengths[seat, np.uint64(held)]
                all_points += held
                points = held if seat == me else points
            each_rival = (all_points - points) / (table.seats - 1)
            results[option, sample, WIN] = points == 0
            results[option, sample, VALUE] = strengths[me, points] / everybody if everybody else 0.0
            results[option, sample, POINTS] = points
            results[option, sample, FIRST_FACT + RIVAL_POINTS] = each_rival
            results[option, sample, FIRST_FACT + KNOCKED_OUT] = strengths[me, points] == 0
            results[option, sample, FIRST_FACT + CHAIN_LOST] = chain_lost
            results[option, sample, FIRST_FACT + NEXT_STUCK] = stuck >> after(tables[0], me) & 1
    return made


@inlined
def _finish(table: PackedTable, move: int) -> tuple[int, bool, int]:
    """Play to the end of the round, starting with `move`.

    Returns the number of moves; whether the mover paid for the chain that this move started or
    left running; and, as bits, the seats that drew on their next ordinary turn.
    """
    me = table.mover
    same_chain, chain_lost = True, False
    waiting, stuck = (1 << table.seats) - 1, 0
    for made in range(1, LONGEST_ROLLOUT):
        in_chain = table.phase == CHAIN
        make_move(table, move)
        if table.phase == OVER:
            return made, chain_lost, stuck
        move = choose(table)
        if waiting:
            if same_chain and table.phase != CHAIN:
                same_chain, chain_lost = False, in_chain and table.defender == me
            turn = (table.phase == TURN) << table.mover
            stuck |= turn & waiting & -np.int64(move == DECLINE)
            waiting &= ~turn
    return LONGEST_ROLLOUT, chain_lost, stuck
