"""A Last One table for a still picture: what lies on it, with nothing worked out."""

from tutor.drawing.pieces import Look
from tutor.drawing.still import Face, Spot
from tutor.engine.words import count
from tutor.games.last_one.rules.cards import FOUR, SUIT_NAMES, Card
from tutor.games.last_one.rules.state import DIRECTIONS
from tutor.games.last_one.rules.view import LastOneView
from tutor.games.last_one.table.picture import visible_hand


def sketch(view: LastOneView, look: Look) -> list[Spot]:
    seats = range(len(view.players)) if look.needed.seats else [view.seat]
    return [_pile(view, look)] * look.needed.middle + [_seat(view, seat, look) for seat in seats]


def _face(card: Card) -> Face:
    return Face(card.face, red=card.suit in ("H", "D"))


def _pile(view: LastOneView, look: Look) -> Spot:
    notes = [f"{view.stock_size} in the stock"] * look.needed.deck
    notes += [f"play goes {DIRECTIONS[view.direction]}"] * look.needed.seats
    if view.suit:
        notes.insert(0, f"{SUIT_NAMES[view.suit]} named")
    if view.top and view.pile and view.top != view.pile[-1]:
        notes.insert(0, f"the joker is the {view.top.face}")
    chain = 1 if view.aggressor is None else max(1, view.top_card.rank - FOUR + 1)
    return Spot("Pile", " · ".join(notes), [_face(card) for card in view.pile[-chain:]])


def _seat(view: LastOneView, seat: int, look: Look) -> Spot:
    hand = visible_hand(view, seat, look)
    size, total = view.hand_sizes[seat], view.totals[seat]
    wanted = {
        count(size, "card"): True,
        f"total {total}" + (f" of {view.limit}" if view.limit else ""): total > 0
        and seat in look.needed.counts,
        "dealer": look.needed.seats and seat == view.dealer and len(view.pile) < 2,
        "aggressor": seat == view.aggressor and not look.bare,
        "defender": seat == view.defender and not look.bare,
        "to move": look.needed.seats and seat == view.turn,
    }
    note = " · ".join(text for text, shown in wanted.items() if shown)
    return Spot(view.players[seat], note, [_face(card) for card in hand or ()], 0 if hand else size)
