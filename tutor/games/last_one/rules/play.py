"""The rules of Last One: whose line comes next, and what a decision does."""

from collections.abc import Iterator

from tutor.engine.errors import Refusal
from tutor.engine.moves import Event, Line
from tutor.engine.position import with_item
from tutor.games.last_one.rules import chain, effects, events, rounds, stock
from tutor.games.last_one.rules.cards import EIGHT, JOKER, Card, without
from tutor.games.last_one.rules.legality import check, governing_rule
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.refusals import Refused
from tutor.games.last_one.rules.state import ADD, CHAIN, Cards, Debt, Phase, State


def apply(state: State, line: Line) -> Iterator[Event]:
    seat, move, phase = line.seat, line.move, state.phase
    if isinstance(move, LastOneMove) and seat is not None and seat == state.turn:
        check(state, seat, move)
        state.turn = state.drawn = None
        return _decide(state, seat, move, line.cards)
    if move is None and not state.over:
        if line.verb == "start" and phase is Phase.START:
            return rounds.start_pile(state, line.cards[0])
        if line.verb == "deal" and phase is Phase.DEALER and seat is not None:
            return rounds.begin(state, seat)
        if line.verb == "hold" and phase is Phase.HANDS and seat is not None:
            return rounds.deal_hand(state, seat, line.cards)
        if line.verb == "draw" and state.debt and seat == state.debt.seat:
            return _pay(state, state.debt, line.cards)
    raise _out_of_place(state).error()


def _out_of_place(state: State) -> Refusal:
    """The refusal of a line that is not the one that the table waits for."""
    rule = governing_rule(state)
    if state.over:
        return Refused("game-over", "lo.goal")
    if state.to_move:
        return Refused("out-of-turn", rule, to_move=state.to_move, phase=state.phase)
    if state.debt:
        return Refused(
            "must-draw", rule, name=state.players[state.debt.seat], number=state.debt.cards
        )
    if state.phase is Phase.DEALER:
        return Refused("must-begin-round", "lo.dealer")
    if state.phase is Phase.HANDS:
        return Refused("must-deal-hand", "lo.deal", name=state.players[rounds.undealt(state)[0]])
    return Refused("must-start-pile", "lo.start")


def _decide(state: State, seat: int, move: LastOneMove, cards: Cards) -> Iterator[Event]:
    if move.card is not None:
        if move.verb == "play":
            return _play(state, seat, move.card, move)
        return _misplay(state, seat, move.card)
    if move.named is not None:
        return _name(state, seat, move.named)
    if move.verb == "draw":
        return _draw(state, seat, cards)
    return chain.decline(state, seat) if state.phase is CHAIN else _add_nothing(state, seat)


def _play(state: State, seat: int, card: Card, move: LastOneMove) -> Iterator[Event]:
    players, top, named_suit = state.players, state.top_card, state.suit
    counts_as = move.named if isinstance(move.named, Card) else card
    rule = _rule_allowing(state, card)
    hand = without(state.hands[seat], card)
    state.hands = with_item(state.hands, seat, hand)
    if card in state.shown[seat]:
        state.shown = with_item(state.shown, seat, without(state.shown[seat], card))
    state.pile += (card,)
    state.top, state.suit = counts_as, None
    yield events.CardPlayed(players, seat, rule, card, counts_as, top, named_suit, state.phase)

    if not hand:
        yield from rounds.finish(state, seat)
        return
    suit = counts_as.suit if card == JOKER else move.named
    if move.call:
        yield events.Called(players, seat)
    elif len(hand) == 1:
        state.owe(Debt(seat, 1, "lo.call", suit=suit))
        yield events.ForgotCall(players, seat)
        return
    yield from effects.take_effect(state, seat, suit)


def _rule_allowing(state: State, card: Card) -> str:
    if card == JOKER:
        return "lo.joker"
    if state.phase is CHAIN:
        return "lo.chain"
    if state.phase is ADD:
        return "lo.three"
    return "lo.eight" if card.rank == EIGHT or state.suit else "lo.match"


def _misplay(state: State, seat: int, card: Card) -> Iterator[Event]:
    if card not in state.shown[seat]:
        state.shown = with_item(state.shown, seat, (*state.shown[seat], card))
    state.owe(Debt(seat, 1, "lo.mistake", interrupted=state.phase))
    yield events.Misplayed(state.players, seat, card)


def _name(state: State, seat: int, named: str) -> Iterator[Event]:
    if isinstance(named, Card):
        state.top = named
        yield events.JokerNamed(state.players, seat, named)
    yield from effects.take_effect(state, seat, named.suit if isinstance(named, Card) else named)


def _draw(state: State, seat: int, cards: Cards) -> Iterator[Event]:
    yield from stock.draw(state, seat, cards, 1, "lo.draw")
    state.give_turn(state.after(seat))


def _add_nothing(state: State, seat: int) -> Iterator[Event]:
    state.give_turn(state.after(seat))
    yield events.AddedNothing(state.players, seat, state.top_card)


def _pay(state: State, debt: Debt, cards: Cards) -> Iterator[Event]:
    seat = debt.seat
    yield from stock.draw(state, seat, cards, debt.cards, debt.rule)
    state.debt = None
    if debt.interrupted:
        state.phase, state.turn = debt.interrupted, seat
    elif debt.rule == "lo.call":
        yield from effects.take_effect(state, seat, debt.suit)
    elif debt.rule == "lo.penalty":
        yield from chain.close(state, seat)
    else:
        yield from effects.skip(state, seat, debt.rule)
