"""The kinds of player who finish a rollout. Each looks only at its own hand and the table.

CAREFUL is the level `careful`, and CASUAL is `casual` but for how it breaks ties. LOOSE plays any
card that fits, and now and then draws or passes by choice.
"""

from tutor.coach.compiled import below, inlined
from tutor.games.last_one.kernel.bits import (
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
from tutor.games.last_one.kernel.table import (
    CHAIN,
    DECLINE,
    Table,
    allowed_faces,
    play_as,
)

CASUAL, CAREFUL, LOOSE = range(3)
STYLES = 3
MIX = (0.4, 0.4, 0.2)  # How likely each style is, before a player has made a move.
LOOSE_DECLINES = 0.125  # How often a loose player draws or passes when it could play.


@inlined
def choose(table: Table) -> int:
    """The move that the mover's style makes. A rollout never meets a naming phase."""
    hand = table.hands[table.mover]
    allowed = allowed_faces(table)
    if not hand & (allowed | JOKERS):
        return DECLINE
    style = table.styles[table.mover]
    if style == LOOSE:
        table.whim, roll = below(table.whim, 1000)
        if roll < 1000 * LOOSE_DECLINES:
            return DECLINE
    if table.phase == CHAIN:
        if style == CAREFUL and table.mover != table.defender and hand & hand - 1:
            return DECLINE
        return play_as(lowest(hand & (allowed | JOKERS)), lowest(allowed))
    if style == CAREFUL:
        return _careful(table, hand, allowed)
    if style == CASUAL:
        plain = hand & allowed & ~WILD
        # Aces are dearest, then the high ranks. Failing those, an eight goes before a joker.
        wild = hand & WILD & -(hand & WILD)
        card = highest(plain & ACES | plain * (plain & ACES == 0) | wild * (plain == 0))
    else:
        table.whim, place = below(table.whim, count(hand & (allowed | JOKERS)))
        card = nth(hand & (allowed | JOKERS), place)
    return play_as(card, _longest_eight(hand) if WILD >> card & 1 else card)


@inlined
def _longest_eight(hand: int) -> int:
    """The face that names the hand's longest suit."""
    best = 0
    for suit in range(4):
        best = max(best, count(hand & ~WILD & CLUBS << suit) << 2 | 3 - suit)
    return int(lowest(EIGHTS) + 3 - (best & 3))


@inlined
def _careful(table: Table, hand: int, allowed: int) -> int:
    plain = hand & allowed & ~WILD
    if (count(plain) == 1) & (hand & WILD == 0):
        return play_as(lowest(plain), lowest(plain))
    can_run_out = count(hand & ~THREES & ~JOKERS) <= 1
    if can_run_out and plain & THREES:
        return play_as(lowest(plain & THREES), lowest(plain & THREES))
    if hand & WILD:
        in_danger = False
        for seat in range(table.seats):
            in_danger |= (seat != table.mover) & (count(table.hands[seat]) == 1)
        if hand & JOKERS and (can_run_out or in_danger or not (plain or hand & EIGHTS)):
            return play_as(lowest(hand & JOKERS), lowest(THREES & same_suit(table.face)))
        if hand & EIGHTS and (in_danger or not plain):
            return play_as(lowest(hand & EIGHTS), _longest_eight(hand))
    best = 0
    while plain:
        card = lowest(plain)
        plain &= plain - 1
        best = max(best, _appeal(card, hand ^ 1 << card, table.seats) << 6 | 63 - card)
    return play_as(63 - (best & 63), 63 - (best & 63))


@inlined
def _appeal(card: int, rest: int, seats: int) -> int:
    goes_again = (
        (seats == 2) & (TWOS | FOURS | JACKS) >> card & (rest & matching(card) & ~WILD != 0)
    )
    covered = FOURS >> card & (rest & (JOKERS | 1 << card + 8) != 0)
    points = POINTS[card] * (~THREES >> card & 1)
    kept = min(count(rest & ~WILD & same_suit(card)), 3)
    return int(points + 2 * kept + 6 * covered + 10 * goes_again)
