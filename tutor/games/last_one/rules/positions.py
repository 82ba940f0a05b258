"""A Last One position in mid-round, as the lines that docs/records.md describes."""

from collections.abc import Sequence

from tutor.engine.errors import TutorError
from tutor.engine.numbers import read_number
from tutor.engine.position import with_item
from tutor.engine.ruleset import Fact, read_facts
from tutor.engine.setup import seat_of
from tutor.engine.words import count, does
from tutor.games.last_one.rules import rounds, spoken, stock
from tutor.games.last_one.rules.cards import (
    EIGHT,
    FOUR,
    JOKER,
    KING,
    THREE,
    Card,
    card_of,
    in_order,
    read_suit,
)
from tutor.games.last_one.rules.notation import read_cards, read_played
from tutor.games.last_one.rules.refusals import Refused
from tutor.games.last_one.rules.state import Cards, Phase, State


def read_position(state: State, facts: Sequence[Fact]) -> None:
    state.round, state.phase = 1, Phase.TURN
    listed_stock: list[Cards] = []
    read_facts(facts, lambda fact: _read(state, listed_stock, fact))
    if state.top is None:
        raise TutorError('the position needs a top card, such as "pile 9H"')
    limit = state.options["limit"]
    state.in_play = tuple(not rounds.is_out(total, limit) for total in state.totals)
    _check_seats(state)
    if state.dealer is None:
        state.dealer = rounds.still_in(state)[-1]
    if state.aggressor is not None:
        _lay_chain(state)
    elif state.phase is Phase.ADD and state.top.rank != THREE:
        raise Refused("added-to-no-three", "lo.three", top=state.top).error()
    if listed_stock:
        state.pile, state.stock = state.stock + state.pile, in_order(listed_stock[0])


def _read(state: State, listed_stock: list[Cards], fact: Fact) -> None:
    match fact:
        case (int(seat), ("holds" | "hold", *words)):
            state.hands = with_item(
                state.hands, seat, in_order(_take(state, read_cards(spoken.cards(words))))
            )
        case (int(seat), ("has" | "have", number, "point" | "points")):
            state.totals = with_item(state.totals, seat, read_number(number, signed=False))
        case (int(seat), ("dealt",)):
            state.dealer = seat
        case (int(seat), ("attacks" | "attack", *words)):
            state.aggressor, state.defender = seat, seat_of(state.players, " ".join(words))
        case (int(seat), ("to", "move" | "add" as verb)):
            state.turn, state.phase = seat, Phase.ADD if verb == "add" else Phase.TURN
        case (None, ("pile", *words)) if words:
            _read_pile(state, spoken.cards(words))
        case (None, ("stock", *words)):
            listed_stock.append(
                _take(state, () if words == ["empty"] else read_cards(spoken.cards(words)))
            )
        case (None, ("direction", "clockwise" | "anticlockwise" as way)):
            state.direction = 1 if way == "clockwise" else -1
        case (None, ("round", number)):
            state.round = max(1, read_number(number, signed=False))
        case _:
            raise TutorError(
                'a position line is like "Ann holds 4H 9C", "Ann has 40 points", "pile 9H", '
                '"stock 3C 4D", "direction anticlockwise", "round 2", "Cy dealt", '
                '"Cy attacks Ann", "Ann to move" or "Ann to add"'
            )


def _take(state: State, cards: Cards) -> Cards:
    stock.take(state, cards)
    return cards


def _read_pile(state: State, words: list[str]) -> None:
    split = max(0, len(words) - (3 if words[-2:-1] == ["naming"] else 1))
    if words[max(split - 2, 0) : split] == ["joker", "as"]:
        split -= 2
    card, named = read_played(words[split:])
    state.pile = _take(state, (*(read_cards(words[:split]) if split else ()), card))
    if (card == JOKER) != isinstance(named, Card):
        raise Refused("joker-on-top-unnamed", "lo.joker").error()
    state.top = named if isinstance(named, Card) else card
    if "naming" in words:
        if state.top.rank != EIGHT:
            raise Refused("not-an-eight", "lo.eight").error()
        state.suit = read_suit(words[-1])


def _check_seats(state: State) -> None:
    if len(rounds.still_in(state)) < 2:
        raise Refused("too-few-still-in", "lo.goal").error()
    for seat, name in enumerate(state.players):
        has_a_part = state.hands[seat] or seat in (state.turn, state.aggressor, state.defender)
        if has_a_part and not state.in_play[seat]:
            raise Refused("past-the-limit", "lo.limit", name=name).error()
        if state.in_play[seat] and not state.hands[seat]:
            raise Refused("empty-hand", "lo.out", name=name).error()


def _lay_chain(state: State) -> None:
    """Check the attack, and put its earlier cards under the top one unless the pile has them."""
    top = state.top_card
    if not FOUR <= top.rank < KING or state.suit or state.phase is Phase.ADD:
        raise Refused("no-open-attack", "lo.chain").error()
    if state.aggressor in (state.defender, state.turn):
        raise Refused("answers-own-card", "lo.chain").error()
    if top.rank == FOUR and state.defender != state.after(state.aggressor or 0):
        raise Refused("wrong-defender", "lo.four").error()
    state.phase = Phase.CHAIN
    for depth, rank in enumerate(range(top.rank - 1, FOUR - 1, -1), 2):
        link = card_of(rank, top.suit)
        if depth > len(state.pile):
            state.pile = _take(state, (link,)) + state.pile
        elif state.pile[-depth] not in (link, JOKER):
            raise Refused("chain-lacks", "lo.chain", link=link).error()


def write_position(state: State) -> list[str]:
    if state.to_move is None or state.phase in (Phase.NAME_SUIT, Phase.NAME_CARD):
        raise TutorError("a position can only be taken where somebody has a card to choose")
    names = state.players
    lines = [f"round {state.round}"] if state.round > 1 else []
    lines.append(f"{names[state.dealer or 0]} dealt")
    for name, hand, total in zip(names, state.hands, state.totals, strict=True):
        if hand:
            lines.append(f"{does(name, 'hold')} {' '.join(hand)}")
        if total:
            lines.append(f"{does(name, 'have')} {count(total, 'point')}")
    named = f" as {state.top}" if state.pile[-1] == JOKER else ""
    named += f" naming {state.suit}" if state.suit else ""
    # The pile JOKER AS 5D would read as "JOKER as 5D", so there the ace gets its sign.
    pile = " ".join(state.pile).replace("JOKER AS", "JOKER A♠")
    lines.append(f"pile {pile}{named}")
    if state.direction == -1:
        lines.append("direction anticlockwise")
    if state.aggressor is not None and state.defender is not None:
        lines.append(f"{does(names[state.aggressor], 'attack')} {names[state.defender]}")
    return [*lines, f"{state.to_move} to {'add' if state.phase is Phase.ADD else 'move'}"]
