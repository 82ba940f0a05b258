"""Chance's part in Last One: the dealer, the hands and the draws that a seed gives."""

from functools import lru_cache

from tutor.engine.chance import shuffled
from tutor.engine.moves import Line, Move, shared_line
from tutor.games.last_one.rules import rounds
from tutor.games.last_one.rules.cards import DECK, JOKER, in_order
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.state import Cards, Phase, State


def line_for(state: State, move: Move, seed: int) -> Line:
    assert isinstance(move, LastOneMove)
    cards = _next_cards(state, seed, 1) if move.verb == "draw" else ()
    return shared_line(state.turn, move.verb, move, cards)


def chance(state: State, seed: int) -> Line:
    if state.debt:
        cards = _next_cards(state, seed, state.debt.cards)
        return shared_line(state.debt.seat, "draw", None, cards)
    if state.phase is Phase.DEALER:
        dealer = rounds.next_dealer(state)
        first = shuffled(range(len(state.players)), seed, "dealer")[0]
        return Line(first if dealer is None else dealer, "deal")
    if state.phase is Phase.HANDS:
        hand = in_order(_next_cards(state, seed, state.options["hand_size"]))
        return Line(rounds.undealt(state)[0], "hold", cards=hand)
    return Line(None, "start", cards=_next_cards(state, seed, 1))


def _next_cards(state: State, seed: int, number: int) -> Cards:
    if state.reshuffles:
        order = _reshuffled(state.pack, seed, state.round, state.reshuffles)
    else:
        order = _dealing_order(seed, state.round, state.in_play, state.options["hand_size"])
    in_stock = set(state.stock).__contains__
    if number == 1 and (top := next(filter(in_stock, order), JOKER)) != JOKER:
        return (top,)
    cards = list(filter(in_stock, order))
    if len(cards) > len(state.stock):
        cards.remove(JOKER)  # one of the two is gone, and it was the earlier one
    if len(cards) < number:
        cards += _reshuffled(in_order(state.pile[:-1]), seed, state.round, state.reshuffles + 1)
    return tuple(cards[:number])


@lru_cache(maxsize=64)
def _dealing_order(seed: int, round_number: int, in_play: tuple[bool, ...], size: int) -> Cards:
    """Each seat has its own slice of the deck, so its hand does not depend on who is out."""
    deck = shuffled(DECK, seed, "round", round_number)
    dealt = size * len(in_play)
    hands = [card for place, card in enumerate(deck[:dealt]) if in_play[place // size]]
    unused = [card for place, card in enumerate(deck[:dealt]) if not in_play[place // size]]
    return (*hands, *deck[dealt:], *unused)


@lru_cache(maxsize=64)
def _reshuffled(pack: Cards, seed: int, round_number: int, reshuffles: int) -> Cards:
    return shuffled(pack, seed, "round", round_number, "reshuffle", reshuffles)
