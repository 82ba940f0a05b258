"""One round of Last One, for rollouts. A property test holds it against the real rules.

Only the seats still in take part, numbered from 0. A move is a card and the *face* that it shows:
a joker's face is the card named, and an eight's is the eight of the suit named, which is followed
by exactly the same cards. Nobody here misplays or forgets the call.
"""

from typing import Any, TypeAlias

import numpy as np

from tutor.coach.compiled import inlined
from tutor.games.last_one.kernel.bits import (
    ACE,
    DECK,
    EIGHTS,
    FACES,
    FOUR,
    JACK,
    JOKERS,
    KING,
    NO_CARD,
    THREE,
    TWO,
    any_of,
    lowest,
    matching,
    rank_of,
)

SEATS = 6
TURN, ADD, CHAIN, NAME_SUIT, NAME_CARD, OVER = range(6)
DECLINE = -1  # Draw on a turn; pass in a chain or on a three.
MOST_MOVES = 120  # On a three: 48 plain cards, 16 ways to play an eight, 52 for a joker, a pass.

TABLE = np.dtype(
    [
        ("hands", np.int64, (SEATS,)),
        ("luck", np.uint64, (SEATS,)),  # Each seat draws from a random stream of its own.
        ("whim", np.uint64),  # The stream for players who choose at random.
        ("stock", np.int64),
        ("top", np.int8),
        ("face", np.int8),
        ("phase", np.int8),
        ("mover", np.int8),  # Once the round is over, its winner.
        ("direction", np.int8),
        ("aggressor", np.int8),
        ("defender", np.int8),
        ("seats", np.int8),
        ("two_draws", np.int8),
        ("styles", np.int8, (SEATS,)),
    ],
    align=True,
)
Table: TypeAlias = Any  # One record of TABLE, which compiled code changes in place.


@inlined
def play_as(card: int, face: int) -> int:
    return card | face << 6


@inlined
def after(table: Table, seat: int) -> int:
    following: int = seat + table.direction
    following = 0 if following == table.seats else following
    return table.seats - 1 if following < 0 else following


@inlined
def allowed_faces(table: Table) -> int:
    if table.phase == TURN:
        return matching(table.face)
    if table.phase == CHAIN:
        return int(1 << table.face + 4)
    return EIGHTS if table.phase == NAME_SUIT else FACES


@inlined
def list_moves(table: Table, moves: Any) -> int:
    """Write the legal moves into `moves`, and return how many there are."""
    allowed = allowed_faces(table)
    hand = table.hands[table.mover]
    naming = table.phase >= NAME_SUIT
    cards = 1 << NO_CARD if naming else hand & allowed | hand & JOKERS & -(hand & JOKERS)
    found = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        faces = 1 << card
        if faces > FACES:
            faces = allowed
        elif faces & EIGHTS and table.phase != CHAIN:
            faces = EIGHTS
        if hand == 1 << card:
            faces &= -faces
        while faces:
            moves[found] = play_as(card, lowest(faces))
            found += 1
            faces &= faces - 1
    moves[found] = DECLINE
    return found if naming else found + 1


@inlined
def make_move(table: Table, move: int) -> None:
    """Make a legal move, and run on to the next decision."""
    seat, owed = _decline(table) if move == DECLINE else _play(table, move & 63, move >> 6)
    if owed:
        _draw(table, seat, owed)
        table.phase = TURN
        table.mover = after(table, seat)


@inlined
def _decline(table: Table) -> tuple[int, int]:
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
def _play(table: Table, card: int, face: int) -> tuple[int, int]:
    seat = table.mover
    table.face = face
    if card != NO_CARD:
        table.top = card
        table.hands[seat] ^= 1 << card
        if not table.hands[seat]:
            table.phase = OVER
            return seat, 0
    rank = rank_of(face)
    if table.phase == CHAIN:
        table.mover = table.defender = table.aggressor
        table.aggressor = seat
        return table.defender, 10 if rank == KING else 0
    table.direction = -table.direction if rank == ACE else table.direction
    following = after(table, seat)
    table.aggressor = seat
    table.defender = following
    table.phase = ADD if rank == THREE else CHAIN if rank == FOUR else TURN
    table.mover = seat if rank == THREE else after(table, following) if rank == JACK else following
    return following, table.two_draws if rank == TWO else 0


@inlined
def _draw(table: Table, seat: int, cards: int) -> None:
    for _ in range(cards):
        if not table.stock:
            pile = DECK ^ 1 << table.top
            for holder in range(table.seats):
                pile ^= table.hands[holder]
            if not pile:
                return
            table.stock = pile
        table.luck[seat], card = any_of(table.luck[seat], table.stock)
        table.stock ^= 1 << card
        table.hands[seat] |= 1 << card
