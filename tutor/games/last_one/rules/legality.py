"""Which moves are allowed in Last One, and why the others are not."""

from functools import cache

from tutor.engine.errors import Refusal
from tutor.engine.moves import Move
from tutor.games.last_one.rules.cards import (
    EIGHT,
    JOKER,
    KING,
    PLAIN_CARDS,
    SUITS,
    Card,
    card_of,
    in_order,
)
from tutor.games.last_one.rules.moves import DRAW, PASS, LastOneMove, action
from tutor.games.last_one.rules.refusals import Refused
from tutor.games.last_one.rules.state import ADD, CHAIN, TURN, Phase, PublicFacts, State

_NAMINGS: dict[Phase, list[Move]] = {
    Phase.NAME_SUIT: [action("name", None, suit) for suit in SUITS],
    Phase.NAME_CARD: [action("name", None, card) for card in PLAIN_CARDS],
}
_GOVERNING = {
    Phase.DEALER: "lo.dealer",
    Phase.HANDS: "lo.deal",
    Phase.START: "lo.start",
    Phase.NAME_SUIT: "lo.start",
    Phase.NAME_CARD: "lo.start",
    ADD: "lo.three",
    CHAIN: "lo.chain",
}


def next_in_chain(card: Card) -> Card | None:
    return None if card.rank == KING else card_of(card.rank + 1, card.suit)


def penalty(card: Card) -> int:
    """The cards that a defender draws when a chain stops on `card`."""
    return min(card.rank, 10)


def playable(table: PublicFacts) -> frozenset[Card]:
    """The cards that could be played now, wherever they are. A joker can stand for any of them."""
    return _playable(table.phase, table.top, table.suit)


@cache
def _playable(phase: Phase, top: Card | None, suit: str | None) -> frozenset[Card]:
    if phase is ADD:
        return frozenset(PLAIN_CARDS)
    if top and phase is CHAIN:
        return frozenset(card for card in PLAIN_CARDS if card == next_in_chain(top))
    if top and phase is TURN:
        suit, ranks = suit or top.suit, (top.rank, EIGHT)
        return frozenset(card for card in PLAIN_CARDS if card.suit == suit or card.rank in ranks)
    return frozenset()


def legal_moves(state: State) -> list[Move]:
    if state.turn is None:
        return []
    phase, hand = state.phase, state.hands[state.turn]
    size = len(hand)
    if phase in _NAMINGS:
        return list(_NAMINGS[phase])
    plays = _plays(phase, state.top, state.suit, size if size < 3 else 3)
    moves: list[Move] = []
    if size > 1 and hand[-2] == JOKER:
        hand = hand[:-1]  # two jokers offer the same moves as one
    for found in filter(None, map(plays.get, hand)):
        moves += found
    moves.append(DRAW if phase is TURN else PASS)
    return moves


@cache
def _plays(
    phase: Phase, top: Card | None, suit: str | None, size: int
) -> dict[Card, list[LastOneMove]]:
    """The ways to play each card that could be played, from a hand of 1, 2 or more cards."""
    allowed = in_order(_playable(phase, top, suit))
    if size == 1:
        return {card: [action("play", card)] for card in (*allowed, JOKER)}
    call = size == 2
    plays = {JOKER: [action("play", JOKER, card, call=call) for card in allowed]}
    for card in allowed:
        suits = SUITS if card.rank == EIGHT and phase is not CHAIN else (None,)
        plays[card] = [action("play", card, named, call=call) for named in suits]
    return plays


def governing_rule(table: PublicFacts) -> str:
    """The rule that governs the decision, or the act of chance, at hand."""
    if table.over:
        return "lo.goal"
    if table.debt:
        return table.debt.rule
    return _GOVERNING.get(table.phase) or ("lo.eight" if table.suit else "lo.match")


def can_play(table: PublicFacts, card: Card) -> bool:
    allowed = _playable(table.phase, table.top, table.suit)
    return card in allowed or (card == JOKER and bool(allowed))


def why_not(table: PublicFacts, card: Card) -> str:
    """The obstacle to a card in words. Empty if there is none."""
    return str(obstacle(table, card) or "")


def obstacle(table: PublicFacts, card: Card) -> Refusal | None:
    """Why a card cannot be played at this decision, if it cannot."""
    if can_play(table, card):
        return None
    if table.phase in _NAMINGS:
        return Refused("dealer-must-name", "lo.start", phase=table.phase)
    if table.phase is CHAIN:
        return Refused("breaks-chain", "lo.chain", top=table.top_card, needed=min(playable(table)))
    if table.suit:
        return Refused("not-named-suit", "lo.eight", card=card, suit=table.suit)
    return Refused("no-match", "lo.match", card=card, top=table.top_card)


def check(state: State, seat: int, move: LastOneMove) -> None:
    """Refuse a move that cannot be made. A forgotten call and a misplay can, at a price."""
    hand = state.hands[seat]
    if move.card is None:
        if move is DRAW and state.phase is TURN:
            return
        _check_without_card(state, move)
    elif move.card not in hand:
        name, also = state.players[seat], obstacle(state, move.card)
        raise Refused(
            "not-held", governing_rule(state), name=name, card=move.card, obstacle=also
        ).error()
    elif move.verb == "play":
        _check_play(state, move.card, move.named, len(hand) == 1)
    elif can_play(state, move.card):
        raise Refused("no-mistake", "lo.mistake", card=move.card).error()
    if move.call and (move.verb != "play" or len(hand) != 2):
        raise Refused("call-out-of-place", "lo.call").error()


def _check_without_card(table: PublicFacts, move: LastOneMove) -> None:
    phase = table.phase
    if phase in _NAMINGS:
        if action(move.verb, None, move.named) not in _NAMINGS[phase]:
            raise Refused("dealer-must-name", "lo.start", phase=phase).error()
    elif move.verb == "name":
        raise Refused("nothing-to-name", governing_rule(table)).error()
    elif phase is TURN and move.verb == "pass":
        raise Refused("pass-on-a-turn", "lo.draw").error()
    elif phase is CHAIN and move.verb == "draw":
        raise Refused("draw-in-a-chain", "lo.chain").error()
    elif phase is ADD and move.verb == "draw":
        raise Refused("draw-after-a-three", "lo.three").error()


def _check_play(table: PublicFacts, card: Card, named: str | None, last: bool) -> None:
    phase = table.phase
    in_chain = phase is CHAIN
    if card not in _playable(phase, table.top, table.suit) and (found := obstacle(table, card)):
        raise found.error()
    if card == JOKER:
        if isinstance(named, Card):
            if found := obstacle(table, named):
                rule = "lo.chain" if in_chain else "lo.joker"
                raise Refused("joker-as-unplayable", rule, obstacle=found).error()
        elif not last:
            raise Refused("joker-unnamed", "lo.joker", example=in_order(playable(table))[0]).error()
    elif isinstance(named, Card):
        raise Refused("not-a-joker", "lo.joker").error()
    elif named and in_chain:
        raise Refused("suit-in-a-chain", "lo.chain").error()
    elif named and card.rank != EIGHT:
        raise Refused("not-an-eight", "lo.eight").error()
    elif card.rank == EIGHT and not (named or in_chain or last):
        raise Refused("eight-unnamed", "lo.eight", card=card).error()
