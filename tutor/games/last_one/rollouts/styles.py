"""The kinds of player who finish a rollout. Each looks only at its own hand and the table.

CAREFUL is the level `careful`, and CASUAL is `casual` but for how it breaks ties. LOOSE plays any
card that fits, and now and then draws or passes by choice.
"""

import numpy as np

from tutor.coach.compiled import below, inlined
from tutor.games.last_one.rollouts.bits import (
    ACES,
    CLUBS,
    EIGHTS,
    FOURS,
    JACKS,
    JOKERS,
    POINTS,
    THREES,
    TWOS,
    WILD,
    count,
    highest,
    lowest,
    matching,
    nth,
    same_suit,
)
from tutor.games.last_one.rollouts.table import (
    CHAIN,
    DECLINE,
    PackedTable,
    allowed_faces,
    play_as,
)

CASUAL, CAREFUL, LOOSE = range(3)
STYLES = 3
MIX = (0.4, 0.4, 0.2)  # How likely each style is, before a player has made a move.
LOOSE_DECLINES = 1 / 16  # How often a loose player draws or passes when it could play.
_SHED = np.where(POINTS == 3, 0, POINTS)  # A careful player gives a three no appeal of its own.


@inlined
def choose(table: PackedTable) -> int:
    """The move that the mover's style makes. A rollout never meets a naming phase."""
    hand = table.hands[table.mover]
    allowed = allowed_faces(table)
    if not hand & (allowed | JOKERS):
        return DECLINE
    style = table.styles[table.mover]
    if table.phase == CHAIN:
        if style == CAREFUL and table.mover != table.defender and hand & hand - 1:
            return DECLINE
        if style == LOOSE and _declines(table):
            return DECLINE
        return play_as(lowest(hand & (allowed | JOKERS)), lowest(allowed))
    if style == CAREFUL:
        return _careful(table, hand, allowed)
    if style == CASUAL:
        plain = hand & allowed & ~WILD
        # Aces are dearest, then the high ranks. Failing those, an eight goes before a joker.
        wild = hand & WILD & -(hand & WILD)
        card = highest(plain & ACES | plain * (plain & ACES == 0) | wild * (plain == 0))
    elif _declines(table):
        return DECLINE
    else:
        table.luck, place = below(table.luck, count(hand & (allowed | JOKERS)))
        card = nth(hand & (allowed | JOKERS), place)
    return play_as(card, _longest_eight(hand) if WILD >> card & 1 else card)


@inlined
def _declines(table: PackedTable) -> bool:
    table.luck, roll = below(table.luck, 1024)
    return roll < int(1024 * LOOSE_DECLINES)


@inlined
def _longest_eight(hand: int) -> int:
    """The face that names the hand's longest suit."""
    best = 0
    for suit in range(4):
        best = max(best, count(hand & ~WILD & CLUBS << suit) << 2 | 3 - suit)
    return lowest(EIGHTS) + 3 - (best & 3)


@inlined
def _careful(table: PackedTable, hand: int, allowed: int) -> int:
    plain = hand & allowed & ~WILD
    can_run_out = count(hand & ~THREES & ~JOKERS) <= 1
    in_danger = table.on_last_card & ~(1 << table.mover) != 0
    # One branch instead of several, as the processor cannot predict them.
    if hand & (THREES * can_run_out | WILD * (can_run_out | in_danger | (plain == 0))):
        if can_run_out and plain & THREES:
            return play_as(lowest(plain & THREES), lowest(plain & THREES))
        if hand & JOKERS and (can_run_out or in_danger or not (plain or hand & EIGHTS)):
            return play_as(lowest(hand & JOKERS), lowest(THREES & same_suit(table.face)))
        if hand & EIGHTS and (in_danger or not plain):
            return play_as(lowest(hand & EIGHTS), _longest_eight(hand))
    best = 0
    while plain:
        first, last = lowest(plain), highest(plain)
        plain &= ~(1 << first | 1 << last)
        best = max(best, _appeal(first, hand, table.seats), _appeal(last, hand, table.seats))
    return play_as(63 - (best & 63), 63 - (best & 63))


@inlined
def _appeal(card: int, hand: int, seats: int) -> int:
    """The card's appeal, and below that six bits which give the card and break ties."""
    others = hand & ~WILD ^ 1 << card
    covered = FOURS & (hand >> 8 | -np.int64(hand & JOKERS != 0))
    appeal = (
        _SHED[np.uint64(card)]
        + 2 * min(count(others & same_suit(card)), 3)
        + 6 * (covered >> card & 1)
    )
    if seats == 2:
        appeal += 10 * ((TWOS | FOURS | JACKS) >> card & (others & matching(card) != 0))
    return int(appeal << 6 | 63 - card)
