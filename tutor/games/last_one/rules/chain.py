"""The attack that a four starts, and the chain of answers to it."""

from collections.abc import Iterator

from tutor.engine.moves import Event
from tutor.games.last_one.rules import events
from tutor.games.last_one.rules.legality import next_in_chain, penalty
from tutor.games.last_one.rules.state import CHAIN, Debt, PublicFacts, State


def asking_order(table: PublicFacts, aggressor: int, defender: int) -> list[int]:
    """Who is asked for the next card: the defender, then the others in the direction of play."""
    seats = [defender]
    while (seat := table.after(seats[-1])) != defender:
        seats.append(seat)
    seats.remove(aggressor)
    return seats


def attack(state: State, seat: int) -> Iterator[Event]:
    return _threaten(state, seat, state.after(seat), "lo.four")


def answer(state: State, seat: int, old_aggressor: int) -> Iterator[Event]:
    return _threaten(state, seat, old_aggressor, "lo.chain")


def decline(state: State, seat: int) -> Iterator[Event]:
    assert state.aggressor is not None
    assert state.defender is not None
    top, order = state.top_card, asking_order(state, state.aggressor, state.defender)
    still_to_ask = order[order.index(seat) + 1 :]
    state.turn = still_to_ask[0] if still_to_ask else None
    yield events.Declined(state.players, seat, top)
    if not still_to_ask:
        yield from _lose(state, state.defender)


def close(state: State, defender: int) -> Iterator[Event]:
    """End the chain, once the defender has drawn."""
    following = state.after(defender)
    state.aggressor = state.defender = None
    state.give_turn(following)
    yield events.Resumed(state.players, following, state.top_card)


def _threaten(state: State, aggressor: int, defender: int, rule: str) -> Iterator[Event]:
    top = state.top_card
    needed = next_in_chain(top)
    state.phase, state.aggressor, state.defender = CHAIN, aggressor, defender
    if needed:
        state.turn = defender
    yield events.Attacked(state.players, aggressor, rule, defender, penalty(top), needed)
    if not needed:
        yield from _lose(state, defender)


def _lose(state: State, defender: int) -> Iterator[Event]:
    cards = penalty(state.top_card)
    state.owe(Debt(defender, cards, "lo.penalty"))
    yield events.ChainLost(state.players, defender, state.top_card, cards)
