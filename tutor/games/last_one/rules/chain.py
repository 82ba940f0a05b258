"""The attack that a four starts, and the chain of answers to it."""

from collections.abc import Iterator

from tutor.engine.moves import Event
from tutor.engine.words import count, does, who
from tutor.games.last_one.rules.legality import next_in_chain, penalty
from tutor.games.last_one.rules.state import Debt, Phase, PublicFacts, State


def asking_order(table: PublicFacts, aggressor: int, defender: int) -> list[int]:
    """Who is asked for the next card: the defender, then the others in the direction of play."""
    seats = [defender]
    while (seat := table.after(seats[-1])) != defender:
        seats.append(seat)
    seats.remove(aggressor)
    return seats


def attack(state: State, seat: int) -> Iterator[Event]:
    defender = state.after(seat)
    text = f"{does(state.players[seat], 'attack')} {who(state.players[defender])}"
    return _threaten(state, seat, defender, "lo.four", text)


def answer(state: State, seat: int, old_aggressor: int) -> Iterator[Event]:
    text = (
        f"{does(state.players[seat], 'are')} now the aggressor and "
        f"{who(state.players[old_aggressor])} the defender"
    )
    return _threaten(state, seat, old_aggressor, "lo.chain", text)


def decline(state: State, seat: int) -> Iterator[Event]:
    assert state.aggressor is not None
    assert state.defender is not None
    top, order = state.top_card, asking_order(state, state.aggressor, state.defender)
    still_to_ask = order[order.index(seat) + 1 :]
    state.turn = still_to_ask[0] if still_to_ask else None
    text = f"{does(state.players[seat], 'pass')} on the {top.face}"
    yield Event("lo.chain", text, "pass", seat, (next_in_chain(top),))
    if not still_to_ask:
        yield from _lose(state, state.defender, f"Nobody answers the {top.face}")


def close(state: State, defender: int) -> Iterator[Event]:
    """End the chain, once the defender has drawn."""
    following = state.after(defender)
    state.aggressor = state.defender = None
    state.give_turn(following)
    text = (
        f"{does(state.players[following], 'sit')} after the defender, so must play next, "
        f"on the {state.top_card.face}"
    )
    yield Event("lo.penalty", text, "resume", following)


def _threaten(state: State, aggressor: int, defender: int, rule: str, text: str) -> Iterator[Event]:
    top = state.top_card
    needed = next_in_chain(top)
    state.phase, state.aggressor, state.defender = Phase.CHAIN, aggressor, defender
    text += f", with {penalty(top)} cards at stake"
    if needed:
        state.turn = defender
        text += f" unless somebody plays the {needed.face}"
    yield Event(rule, text, "attack", aggressor, (defender,))
    if not needed:
        yield from _lose(state, defender, "Nothing answers a king")


def _lose(state: State, defender: int, cause: str) -> Iterator[Event]:
    cards = penalty(state.top_card)
    state.owe(Debt(defender, cards, "lo.penalty"))
    text = f"{cause}, so {who(state.players[defender])} must draw {count(cards, 'card')}"
    yield Event("lo.penalty", text, "unanswered", defender, (cards,))
