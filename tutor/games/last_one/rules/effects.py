"""What the special cards of Last One do."""

from collections.abc import Iterator

from tutor.engine.moves import Event
from tutor.engine.words import count, does, who
from tutor.games.last_one.rules import chain
from tutor.games.last_one.rules.cards import ACE, EIGHT, FOUR, JACK, SUIT_NAMES, THREE, TWO
from tutor.games.last_one.rules.state import DIRECTIONS, Debt, Phase, State


def take_effect(state: State, seat: int, suit: str | None) -> Iterator[Event]:
    """Apply the top card, which `seat` played, and settle who acts next."""
    rank, name = state.top_card.rank, state.players[seat]
    if state.aggressor is not None:
        yield from chain.answer(state, seat, state.aggressor)
    elif rank == FOUR:
        yield from chain.attack(state, seat)
    elif rank == ACE:
        state.direction = -state.direction
        state.give_turn(state.after(seat))
        way = DIRECTIONS[state.direction]
        following = who(state.players[state.after(seat)], "go")
        yield Event("lo.ace", f"The ace turns play {way}, so {following} next", "reverse", seat)
    elif rank == TWO:
        debt = Debt(state.after(seat), state.options["two_draws"], "lo.two")
        state.owe(debt)
        text = f"The two makes {who(state.players[debt.seat])} draw {count(debt.cards, 'card')}"
        yield Event("lo.two", text, "two", debt.seat)
    elif rank == THREE:
        state.phase, state.turn = Phase.ADD, seat
        yield Event("lo.three", f"The three lets {who(name)} add any one card", "three", seat)
    elif rank == JACK:
        yield from skip(state, state.after(seat), "lo.jack")
    elif rank == EIGHT and suit:
        state.suit = suit
        state.give_turn(state.after(seat))
        yield Event("lo.eight", f"{does(name, 'name')} {SUIT_NAMES[suit]}", "name", seat, (suit,))
    else:
        state.give_turn(state.after(seat))


def skip(state: State, seat: int, rule: str) -> Iterator[Event]:
    following = state.after(seat)
    state.give_turn(following)
    cause = "the jack" if rule == "lo.jack" else "the two"
    text = (
        f"{does(state.players[seat], 'miss')} the turn because of {cause}, "
        f"so {who(state.players[following], 'go')} next"
    )
    yield Event(rule, text, "skip", seat)
