"""Drawing from the stock, and renewing it from the pile."""

from collections.abc import Iterator

from tutor.engine.errors import IllegalMove
from tutor.engine.moves import Event
from tutor.engine.position import with_item
from tutor.engine.words import count, does, who, whose
from tutor.games.last_one.rules.cards import JOKER, Card, in_order, without
from tutor.games.last_one.rules.state import Cards, State


def take(state: State, cards: Cards) -> None:
    """Remove cards from the stock, or say where one of them really is."""
    for card in cards:
        try:
            state.stock = without(state.stock, card)
        except ValueError:
            raise IllegalMove(_whereabouts(state, card), "lo.deck") from None


def draw(state: State, seat: int, cards: Cards, due: int, rule: str) -> Iterator[Event]:
    """Give `cards` to a seat that has to draw `due`, reshuffling on the way if need be."""
    name, left = state.players[seat], len(state.stock)
    available = min(due, left + len(state.pile) - 1)
    if len(cards) != available:
        raise IllegalMove(
            f"{who(name, 'draw')} {count(available, 'card')} here, not {len(cards)}",
            rule if available == due else "lo.stock",
        )
    state.drawn = None
    if available > left:
        if left:
            last, cards = state.stock, _beyond_stock(state, cards)
            amount = "the stock's last " + ("card" if left == 1 else f"{left} cards")
            yield _receive(state, seat, last, rule, amount)
        state.stock = state.pack = in_order(state.pile[:-1])
        state.pile = state.pile[-1:]
        state.reshuffles += 1
        text = "The stock is empty, so the pile except its top card is shuffled into a new one"
        yield Event("lo.stock", text, "reshuffle", None, state.stock)
    if cards or not left:
        amount = count(len(cards), "more card" if 0 < left < available else "card")
        yield _receive(state, seat, cards, rule, amount if cards else "nothing")
    if available < due:
        dropped = "the rest of the draw" if available else "the draw"
        yield Event("lo.stock", f"No card is left to draw, so {dropped} is dropped")


def _beyond_stock(state: State, cards: Cards) -> Cards:
    """The cards of a draw that come from the new stock."""
    for card in state.stock:
        if card not in cards:
            raise IllegalMove(
                f"the {card.face} is still in the stock, so it is drawn before any reshuffle",
                "lo.stock",
            )
        cards = without(cards, card)
    return cards


def _receive(state: State, seat: int, cards: Cards, rule: str, amount: str) -> Event:
    take(state, cards)
    state.hands = with_item(state.hands, seat, in_order(state.hands[seat] + cards))
    state.drawn = (seat, state.drawn[1] + cards if state.drawn else cards)
    text = f"{does(state.players[seat], 'draw')} {amount}"
    if rule == "lo.draw":
        return Event(rule, text, "draw", seat, (len(cards), state.top, state.suit))
    return Event(rule, text, "penalty", seat, (len(cards),))


def _whereabouts(state: State, card: Card) -> str:
    if card == JOKER:
        return "no joker is left in the stock"
    for name, hand in zip(state.players, state.hands, strict=True):
        if card in hand:
            return f"there is only one {card.face}, and it is in {whose(name)} hand"
    if card in state.pile:
        return f"there is only one {card.face}, and it is in the pile"
    return f"there is only one {card.face}, and it is named twice"
