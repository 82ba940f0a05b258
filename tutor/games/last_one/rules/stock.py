"""Drawing from the stock, and renewing it from the pile."""

from collections.abc import Iterator

from tutor.engine.errors import Refusal
from tutor.engine.moves import Event
from tutor.engine.position import with_item
from tutor.games.last_one.rules import events
from tutor.games.last_one.rules.cards import JOKER, Card, in_order, without
from tutor.games.last_one.rules.refusals import Refused
from tutor.games.last_one.rules.state import Cards, State


def take(state: State, cards: Cards) -> None:
    """Remove cards from the stock, or say where one of them really is."""
    for card in cards:
        try:
            state.stock = without(state.stock, card)
        except ValueError:
            raise _not_in_stock(state, card).error() from None


def draw(state: State, seat: int, cards: Cards, due: int, rule: str) -> Iterator[Event]:
    """Give `cards` to a seat that has to draw `due`, reshuffling on the way if need be."""
    left = len(state.stock)
    available = due if due <= left else min(due, left + len(state.pile) - 1)
    if len(cards) != available:
        broken = rule if available == due else "lo.stock"
        raise Refused(
            "wrong-draw", broken, name=state.players[seat], due=available, found=len(cards)
        ).error()
    state.drawn = None
    if available > left:
        if left:
            last, cards = state.stock, _beyond_stock(state, cards)
            yield _receive(state, seat, last, rule, "before reshuffle")
        state.stock = state.pack = in_order(state.pile[:-1])
        state.pile = state.pile[-1:]
        state.reshuffles += 1
        yield events.Reshuffled(state.players, state.stock)
    if cards or not left:
        part: events.DrawPart = "after reshuffle" if 0 < left < available else "whole"
        yield _receive(state, seat, cards, rule, part)
    if available < due:
        yield events.DrawDropped(state.players, available)


def _beyond_stock(state: State, cards: Cards) -> Cards:
    """The cards of a draw that come from the new stock."""
    for card in state.stock:
        if card not in cards:
            raise Refused("left-in-stock", "lo.stock", card=card).error()
        cards = without(cards, card)
    return cards


def _receive(state: State, seat: int, cards: Cards, rule: str, part: events.DrawPart) -> Event:
    take(state, cards)
    state.hands = with_item(state.hands, seat, in_order(state.hands[seat] + cards))
    state.drawn = (seat, state.drawn[1] + cards if state.drawn else cards)
    players, number = state.players, len(cards)
    if rule == "lo.draw":
        return events.DrewByChoice(players, seat, rule, number, part, state.top_card, state.suit)
    return events.DrewPenalty(players, seat, rule, number, part)


def _not_in_stock(state: State, card: Card) -> Refusal:
    if card == JOKER:
        return Refused("no-joker-left", "lo.deck")
    for name, hand in zip(state.players, state.hands, strict=True):
        if card in hand:
            return Refused("in-a-hand", "lo.deck", card=card, name=name)
    if card in state.pile:
        return Refused("in-the-pile", "lo.deck", card=card)
    return Refused("named-twice", "lo.deck", card=card)
