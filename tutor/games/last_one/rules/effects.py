"""What the special cards of Last One do."""

from collections.abc import Iterator

from tutor.engine.moves import Event
from tutor.games.last_one.rules import chain, events
from tutor.games.last_one.rules.cards import ACE, EIGHT, FOUR, JACK, THREE, TWO
from tutor.games.last_one.rules.state import ADD, Debt, State


def take_effect(state: State, seat: int, suit: str | None) -> Iterator[Event]:
    """Apply the top card, which `seat` played, and settle who acts next."""
    rank, players = state.top_card.rank, state.players
    if state.aggressor is not None:
        yield from chain.answer(state, seat, state.aggressor)
    elif rank == FOUR:
        yield from chain.attack(state, seat)
    elif rank == ACE:
        state.direction = -state.direction
        state.give_turn(state.after(seat))
        yield events.Reversed(players, seat, state.direction, state.after(seat))
    elif rank == TWO:
        debt = Debt(state.after(seat), state.options["two_draws"], "lo.two")
        state.owe(debt)
        yield events.HitByTwo(players, debt.seat, debt.cards)
    elif rank == THREE:
        state.phase, state.turn = ADD, seat
        yield events.MayAdd(players, seat)
    elif rank == JACK:
        yield from skip(state, state.after(seat), "lo.jack")
    elif rank == EIGHT and suit:
        state.suit = suit
        state.give_turn(state.after(seat))
        yield events.SuitNamed(players, seat, suit)
    else:
        state.give_turn(state.after(seat))


def skip(state: State, seat: int, rule: str) -> Iterator[Event]:
    following = state.after(seat)
    state.give_turn(following)
    yield events.Skipped(state.players, seat, rule, following)
