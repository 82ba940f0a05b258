"""Cards, moves and views in the rollouts' terms."""

from collections.abc import Iterable
from typing import Any

from tutor.games.last_one.rollouts import table as packed
from tutor.games.last_one.rollouts.bits import DECK, FIRST_JOKER, NO_CARD
from tutor.games.last_one.rules.cards import EIGHT, JOKER, PLAIN_CARDS, SUITS, Card, card_of
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.rounds import still_in
from tutor.games.last_one.rules.state import Cards, Phase
from tutor.games.last_one.rules.view import LastOneView

NUMBERS = {card: 4 * (card.rank - 1) + SUITS.index(card.suit) for card in PLAIN_CARDS}
NUMBERS[JOKER] = FIRST_JOKER
PHASES = {
    Phase.TURN: packed.TURN,
    Phase.ADD: packed.ADD,
    Phase.CHAIN: packed.CHAIN,
    Phase.NAME_SUIT: packed.NAME_SUIT,
    Phase.NAME_CARD: packed.NAME_CARD,
}


def face_of(card: Card, suit: str | None) -> int:
    """The face that a card shows, once any suit has been named with it."""
    return NUMBERS[card_of(EIGHT, suit) if suit else card]


def claim(cards: Iterable[Card], free: int) -> int:
    """The cards as a set. A joker becomes the first one that is still in `free`."""
    claimed = 0
    for card in cards:
        bit = 1 << NUMBERS[card]
        claimed |= bit if free & ~claimed & bit else bit << 1
    return claimed


def lay_out(table: packed.PackedTable, view: LastOneView, hands: Iterable[Cards]) -> int:
    """Fill a packed table but for its stock. Returns the cards in neither the pile nor `hands`."""
    seats, sizes = still_in(view), view.hand_sizes
    free = DECK
    for place, hand in enumerate(hands):
        table["hands"][place] = held = claim(hand, free)
        free ^= held
    top = claim(view.pile[-1:], free)
    free ^= top
    table["top"] = top.bit_length() - 1
    table["face"] = face_of(view.top_card, view.suit)
    table["phase"] = PHASES[view.phase]
    table["direction"] = view.direction
    table["on_last_card"] = sum((sizes[seat] == 1) << place for place, seat in enumerate(seats))
    table["seats"] = len(seats)
    table["two_draws"] = view.options["two_draws"]
    parts = {"mover": view.turn, "aggressor": view.aggressor, "defender": view.defender}
    for field, seat in parts.items():
        table[field] = 0 if seat is None else seats.index(seat)
    table["viewer"] = table["mover"]
    return free ^ claim(view.pile[:-1], free)


def encode(move: LastOneMove, table: Any) -> int:
    """A legal move of the table's mover."""
    if move.card is None and move.named is None:
        return packed.DECLINE
    card = NO_CARD
    if move.card is not None:
        card = claim([move.card], int(table["hands"][table["mover"]])).bit_length() - 1
    if isinstance(move.named, Card):
        return card | NUMBERS[move.named] << 6
    return card | face_of(move.card or JOKER, move.named) << 6
