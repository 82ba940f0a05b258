"""One round of Last One, for rollouts. A property test holds it against the real rules.

Only the seats still in take part, numbered from 0. A move is a card and the *face* that it shows:
a joker's face is the card named, and an eight's is the eight of the suit named, which is followed
by exactly the same cards. Nobody here misplays or forgets the call.
"""

from typing import Any, TypeAlias

import numpy as np

from tutor.coach.compiled import below, inlined
from tutor.games.last_one.rollouts.bits import (
    ACE,
    CARDS,
    CLUBS,
    DECK,
    EIGHTS,
    FACES,
    FIRST_JOKER,
    FOUR,
    JACK,
    KING,
    NO_CARD,
    THREE,
    TWO,
    count,
    lowest,
    rank_of,
)

SEATS = 6
TURN, ADD, CHAIN, NAME_SUIT, NAME_CARD, OVER = range(6)
DECLINE = -1  # Draw on a turn; pass in a chain or on a three.

# Fields that serve as indices are unsigned, which spares a check for negative ones.
TABLE = np.dtype(
    [
        ("hands", np.int64, (SEATS,)),
        ("luck", np.uint64),  # The state of the random generator.
        ("stock", np.uint8, (CARDS,)),  # Shuffled. Those from `front` up to `back` are left.
        ("front", np.uint32),
        ("back", np.uint32),
        ("viewer", np.uint32),
        ("on_last_card", np.int64),  # As bits, the seats that hold exactly one card.
        ("top", np.int32),
        ("face", np.uint32),
        ("phase", np.uint32),
        ("mover", np.uint32),  # Once the round is over, its winner.
        ("direction", np.int32),
        ("aggressor", np.int32),
        ("defender", np.int32),
        ("seats", np.uint32),
        ("two_draws", np.int32),
        ("styles", np.uint32, (SEATS,)),
    ],
    align=True,
)
PackedTable: TypeAlias = Any  # One record of TABLE, which compiled code changes in place.


# Looking things up is quicker than branching on them, which the processor cannot predict.
_RING = np.array([np.arange(-2, SEATS + 2) % max(seats, 1) for seats in range(SEATS + 1)])
_RANKS = np.arange(FIRST_JOKER) // 4 + 1
_STEPS_AFTER = np.select([_RANKS == THREE, _RANKS == JACK], [0, 2], 1)
_PHASE_AFTER = np.select([_RANKS == THREE, _RANKS == FOUR], [ADD, CHAIN], TURN)
_ALLOWED = np.array(
    [
        [CLUBS << face % 4 | 0xF << face // 4 * 4 | EIGHTS, FACES, 1 << face + 4, EIGHTS, FACES]
        for face in range(CARDS)
    ]
)


@inlined
def play_as(card: int, face: int) -> int:
    return card | face << 6


@inlined
def further(table: PackedTable, seat: int, steps: int) -> int:
    """The seat that many places on, up to two, in the direction of play."""
    return int(_RING[table.seats, np.uint64(seat + steps * table.direction + 2)])


@inlined
def after(table: PackedTable, seat: int) -> int:
    return further(table, seat, 1)


@inlined
def allowed_faces(table: PackedTable) -> int:
    return int(_ALLOWED[table.face, table.phase])


@inlined
def make_move(table: PackedTable, move: int) -> None:
    """Make a legal move, and run on to the next decision."""
    seat, owed = _decline(table) if move == DECLINE else _play(table, move & 63, move >> 6)
    if owed:
        _draw(table, seat, owed)
        table.phase = TURN
        table.mover = after(table, seat)


@inlined
def _decline(table: PackedTable) -> tuple[int, int]:
    """Like `_play`, this returns who must now draw, and how many cards."""
    seat = table.mover
    following = after(table, seat)
    if table.phase == TURN:
        return seat, 1
    if table.phase == ADD:
        table.phase = TURN
    elif following == table.aggressor:
        following = after(table, following)
    table.mover = following
    if table.phase == CHAIN and following == table.defender:
        return following, min(rank_of(table.face), 10)
    return seat, 0


@inlined
def _play(table: PackedTable, card: int, face: int) -> tuple[int, int]:
    seat = table.mover
    table.face = face
    if card != NO_CARD:
        table.top = card
        table.hands[seat] ^= 1 << card
        if not table.hands[seat]:
            table.phase = OVER
            return seat, 0
        table.on_last_card |= np.int64(count(table.hands[seat]) == 1) << seat
    rank = rank_of(face)
    if table.phase == CHAIN:
        table.mover = table.defender = table.aggressor
        table.aggressor = seat
        return table.defender, 10 if rank == KING else 0
    table.direction *= 1 - 2 * (rank == ACE)
    table.aggressor = seat
    table.defender = following = after(table, seat)
    table.phase = _PHASE_AFTER[table.face]
    table.mover = further(table, seat, _STEPS_AFTER[table.face])
    return following, table.two_draws * (rank == TWO)


@inlined
def _draw(table: PackedTable, seat: int, cards: int) -> None:
    for _ in range(cards):
        if table.front == table.back:
            pile = DECK ^ 1 << table.top
            for holder in range(table.seats):
                pile ^= table.hands[holder]
            if not pile:
                return
            shuffle(table, pile)
        # The viewer draws from the front and the others from the back, so that the options under
        # comparison meet the same luck even if the viewer draws more after one of them.
        from_front = seat == table.viewer
        table.back -= not from_front
        table.hands[seat] |= 1 << table.stock[table.front if from_front else table.back]
        table.front += from_front
        table.on_last_card &= ~(1 << seat)


@inlined
def shuffle(table: PackedTable, cards: int) -> None:
    """Make these cards the stock."""
    table.front, table.back = 0, count(cards)
    luck = table.luck
    for place in range(table.back):
        luck, other = below(luck, place + 1)
        table.stock[place] = table.stock[other]
        table.stock[other] = lowest(cards)
        cards &= cards - 1
    table.luck = luck
