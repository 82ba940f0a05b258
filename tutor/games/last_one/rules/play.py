"""The rules of Last One: whose line comes next, and what a decision does."""

from collections.abc import Iterator

from tutor.engine.errors import IllegalMove
from tutor.engine.moves import Event, Line
from tutor.engine.position import with_item
from tutor.engine.words import count, does, who, whose
from tutor.games.last_one.rules import chain, effects, rounds, stock
from tutor.games.last_one.rules.cards import EIGHT, JOKER, SUIT_NAMES, Card, without
from tutor.games.last_one.rules.legality import check, governing_rule
from tutor.games.last_one.rules.moves import Action
from tutor.games.last_one.rules.state import ADD, CHAIN, Cards, Debt, Phase, State


def apply(state: State, line: Line) -> Iterator[Event]:
    seat, move, phase = line.seat, line.move, state.phase
    if isinstance(move, Action) and seat is not None and seat == state.turn:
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
    raise IllegalMove(_awaited(state), governing_rule(state))


def _awaited(state: State) -> str:
    if state.over:
        return "the game is over"
    if state.to_move:
        doing = "to answer or pass" if state.phase is CHAIN else "to decide"
        return f"it is {whose(state.to_move)} turn {doing}"
    if state.debt:
        debtor = who(state.players[state.debt.seat])
        return f"{debtor} must first draw {count(state.debt.cards, 'card')}"
    if state.phase is Phase.DEALER:
        return 'a round must start here, with a line like "Ann deals"'
    if state.phase is Phase.HANDS:
        return f"{whose(state.players[rounds.undealt(state)[0]])} hand must first be dealt"
    return 'a card must first start the pile, with a line like "start 9H"'


def _decide(state: State, seat: int, move: Action, cards: Cards) -> Iterator[Event]:
    if move.card is not None:
        if move.verb == "play":
            return _play(state, seat, move.card, move)
        return _misplay(state, seat, move.card)
    if move.named is not None:
        return _name(state, seat, move.named)
    if move.verb == "draw":
        return _draw(state, seat, cards)
    return chain.decline(state, seat) if state.phase is CHAIN else _add_nothing(state, seat)


def _play(state: State, seat: int, card: Card, move: Action) -> Iterator[Event]:
    name = state.players[seat]
    counts_as = move.named if isinstance(move.named, Card) else card
    rule, text = _describe_play(state, name, card, counts_as)
    hand = without(state.hands[seat], card)
    state.hands = with_item(state.hands, seat, hand)
    if card in state.shown[seat]:
        state.shown = with_item(state.shown, seat, without(state.shown[seat], card))
    state.pile += (card,)
    state.top, state.suit = counts_as, None
    yield Event(rule, text, "play", seat, (card, counts_as))

    if not hand:
        yield from rounds.finish(state, seat)
        return
    suit = counts_as.suit if card == JOKER else move.named
    if move.call:
        yield Event("lo.call", f'{does(name, "call")} "last one"', "call", seat)
    elif len(hand) == 1:
        state.owe(Debt(seat, 1, "lo.call", suit=suit))
        text = f'{does(name, "have")} one card left, but did not call "last one"'
        yield Event("lo.call", text, "forgot", seat)
        return
    yield from effects.take_effect(state, seat, suit)


def _describe_play(state: State, name: str, card: Card, counts_as: Card) -> tuple[str, str]:
    """The rule that lets this card be played, and the sentence."""
    top = state.top_card
    if card == JOKER:
        stands_for = "" if counts_as == JOKER else f" as the {counts_as.face}"
        return "lo.joker", f"{does(name, 'play')} a joker{stands_for}"
    if state.phase is CHAIN:
        return "lo.chain", f"{does(name, 'answer')} the {top.face} with the {card.face}"
    if state.phase is ADD:
        return "lo.three", f"{does(name, 'add')} the {card.face} to the {top.face}"
    plays = f"{does(name, 'play')} the {card.face}"
    if card.rank == EIGHT:
        return "lo.eight", f"{plays}, which can go on any card"
    if state.suit:
        return "lo.eight", f"{plays}, as {SUIT_NAMES[state.suit]} were named"
    same = "suit" if card.suit == top.suit else "rank"
    return "lo.match", f"{plays} on the {top.face}: the same {same}"


def _misplay(state: State, seat: int, card: Card) -> Iterator[Event]:
    if card not in state.shown[seat]:
        state.shown = with_item(state.shown, seat, (*state.shown[seat], card))
    state.owe(Debt(seat, 1, "lo.mistake", interrupted=state.phase))
    text = f"{does(state.players[seat], 'play')} the {card.face} by mistake, and must take it back"
    yield Event("lo.mistake", text, "misplay", seat, (card,))


def _name(state: State, seat: int, named: str) -> Iterator[Event]:
    if isinstance(named, Card):
        state.top = named
        text = f"{does(state.players[seat], 'make')} the starting joker the {named.face}"
        yield Event("lo.joker", text, "joker", seat, (named,))
    yield from effects.take_effect(state, seat, named.suit if isinstance(named, Card) else named)


def _draw(state: State, seat: int, cards: Cards) -> Iterator[Event]:
    yield from stock.draw(state, seat, cards, 1, "lo.draw")
    state.give_turn(state.after(seat))


def _add_nothing(state: State, seat: int) -> Iterator[Event]:
    state.give_turn(state.after(seat))
    text = f"{does(state.players[seat], 'add')} nothing to the {state.top_card.face}"
    yield Event("lo.three", text, "stop", seat)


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
