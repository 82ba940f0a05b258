"""The kinds of player who finish a rollout. Each looks only at its own hand and the table.

CAREFUL is the level `careful`, and CASUAL is `casual` but for how it breaks ties. LOOSE plays any
card that fits, and now and then draws or passes by choice.
"""

from tutor.coach.compiled import below, inlined
from tutor.games.last_one.kernel.bits import (
    CLUBS,
    EIGHTS,
    FOURS,
    JACKS,
    JOKERS,
    POINTS,
    THREES,
    TWOS,
    WILD,
    any_of,
    count,
    lowest,
    matching,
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
        card = _dearest(hand & allowed & ~WILD) if hand & allowed & ~WILD else lowest(hand & WILD)
    else:
        table.whim, card = any_of(table.whim, hand & (allowed | JOKERS))
    return play_as(card, _longest_eight(hand) if WILD >> card & 1 else card)


@inlined
def _dearest(cards: int) -> int:
    best = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        best = max(best, POINTS[card] << 6 | 63 - card)
    return 63 - (best & 63)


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
    can_run_out = count(hand & ~THREES & ~JOKERS) <= 1
    if can_run_out and plain & THREES:
        return play_as(lowest(plain & THREES), lowest(plain & THREES))
    if hand & WILD:
        fewest = 54
        for seat in range(table.seats):
            fewest = min(fewest, 54 if seat == table.mover else count(table.hands[seat]))
        if hand & JOKERS and (can_run_out or fewest == 1 or not (plain or hand & EIGHTS)):
            return play_as(lowest(hand & JOKERS), lowest(THREES & same_suit(table.face)))
        if hand & EIGHTS and (fewest <= 2 or not plain):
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
    points = 0 if THREES >> card & 1 else POINTS[card]
    kept = min(count(rest & ~WILD & same_suit(card)), 3)
    return int(points + 2 * kept + 6 * covered + 10 * goes_again)
