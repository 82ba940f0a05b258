"""The rules of No Thanks!"""

from collections.abc import Iterator

from tutor.engine.errors import IllegalMove, TutorError
from tutor.engine.moves import Event, Line, Move
from tutor.engine.position import with_item
from tutor.engine.words import count, does, listing, who, whose
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.book import NAME
from tutor.games.no_thanks.rules.state import CARDS, CARDS_PLAYED, PASS, TAKE, PublicFacts, State


def check_table(players: int, options: dict[str, int]) -> None:
    if options["tactical"] and players > 5:
        raise TutorError(f"the tactical variant is for 3 to 5 players, not {players}")


def empty_table(players: tuple[str, ...], options: dict[str, int]) -> State:
    seats = len(players)
    return State(
        game=NAME, players=players, options=options, cards=((),) * seats, counters=(0,) * seats
    )


def opening(state: State) -> Iterator[Event]:
    yield Event("nt.goal", f"{len(state.players)} people play, and the lowest score will win")
    state.cards_left = CARDS_PLAYED
    removed = (
        "10, 20, 30 and six unseen cards" if state.options["tactical"] else "nine unseen cards"
    )
    yield Event("nt.deck", f"The cards from 3 to 35 are shuffled, and {removed} are removed")
    state.counters = (state.starting_counters,) * len(state.players)
    yield Event("nt.counters", f"Everybody gets {state.starting_counters} counters")
    if state.options["open_counters"]:
        yield Event("nt.hidden", "Counters are usually hidden, but this table shows them")
    else:
        yield Event("nt.hidden", "Everybody hides their counters")


def legal_moves(state: State) -> list[Move]:
    if state.turn is None:
        return []
    return [TAKE, PASS] if state.counters[state.turn] else [TAKE]


def governing_rule(table: PublicFacts) -> str:
    """The rule that says who must act now."""
    if table.over:
        return "nt.end"
    if table.pot:
        return "nt.pass"
    return "nt.again" if any(table.cards) else "nt.first"


def scores(state: State) -> tuple[int, ...]:
    return tuple(map(scoring.score, state.cards, state.counters))


def winners(state: State) -> list[int]:
    return scoring.winners(state.cards, state.counters)


def apply(state: State, line: Line) -> Iterator[Event]:
    if state.over:
        raise IllegalMove("the game is over, as the 24th card has been taken", "nt.end")
    if line.move is None:
        return _turn_up(state, line.cards[0])
    if state.turn is None or state.offered is None:
        turner = who(state.players[state.turner])
        raise IllegalMove(f"{turner} must first turn up a card", governing_rule(state))
    if line.seat != state.turn:
        raise IllegalMove(
            f"it is {whose(state.players[state.turn])} turn to decide on the {state.offered}",
            governing_rule(state),
        )
    return (_take if line.move == TAKE else _pass)(state, state.turn, state.offered)


def check_card(table: PublicFacts, card: int) -> None:
    """Refuse a card that cannot come from the deck."""
    if card not in CARDS:
        raise IllegalMove(f"there is no {card}: the cards run from 3 to 35", "nt.deck")
    if card not in table.deck:
        raise IllegalMove(f"the {card} is never dealt in the tactical variant", "nt.deck")
    for name, cards in zip(table.players, table.cards, strict=True):
        if card in cards:
            raise IllegalMove(f"there is only one {card}, and {who(name, 'have')} it", "nt.deck")


def _turn_up(state: State, card: int) -> Iterator[Event]:
    if state.offered is not None:
        raise IllegalMove(f"somebody must first take the {state.offered}", "nt.again")
    check_card(state, card)
    rule, seat = governing_rule(state), state.turner
    name = state.players[seat]
    state.offered, state.turn = card, seat
    state.cards_left -= 1
    if rule == "nt.again":
        text = f"Having taken a card, {who(name, 'turn')} up the {card} and must decide first"
    else:
        text = f"{does(name, 'turn')} up the {card} and, as the starting player, must decide first"
    yield Event(rule, text, "turn", seat, (card,))
    if not state.cards_left:
        yield Event("nt.end", f"The {card} is the last card, and can be refused like any other")
    yield from _announce_if_forced(state, seat)


def _pass(state: State, seat: int, card: int) -> Iterator[Event]:
    name = state.players[seat]
    if not state.counters[seat]:
        raise IllegalMove(f"{who(name, 'have')} no counters, so must take the {card}", "nt.forced")
    state.counters = with_item(state.counters, seat, state.counters[seat] - 1)
    state.pot += 1
    state.turn = state.left_of(seat)
    yield Event("nt.pass", f"{does(name, 'put')} a counter on the {card}", "pass", seat, (card,))
    yield from _announce_if_forced(state, state.turn)


def _announce_if_forced(state: State, seat: int) -> Iterator[Event]:
    if not state.counters[seat]:
        text = f"{does(state.players[seat], 'have')} no counters, so must take the {state.offered}"
        yield Event("nt.forced", text, "forced", seat)


def _take(state: State, seat: int, card: int) -> Iterator[Event]:
    before, pot = state.cards[seat], state.pot
    state.cards = with_item(state.cards, seat, tuple(sorted((*before, card))))
    state.counters = with_item(state.counters, seat, state.counters[seat] + pot)
    state.offered, state.pot, state.turn, state.turner = None, 0, None, seat
    text = f"{does(state.players[seat], 'take')} the {card}"
    text += f" and {count(pot, 'counter')}" if pot else ""
    yield Event("nt.take", text, "take", seat, (card, pot))
    if fit := scoring.fit(before, card):
        yield Event("nt.series", f"The {card} {fit}", "series", seat, (card,))
    if not state.cards_left:
        yield from _finish(state)


def _finish(state: State) -> Iterator[Event]:
    yield Event("nt.end", "That was the 24th card, so the game ends and everybody adds up")
    for seat, name in enumerate(state.players):
        state.scored = seat + 1
        counters = state.counters[seat]
        working = scoring.arithmetic(state.cards[seat], counters)
        text = f"{does(name, 'show')} {count(counters, 'counter')}, for a score of {working}"
        yield Event("nt.score", text, "score", seat)
    state.over = True
    names = [state.players[seat] for seat in winners(state)]
    if len(names) == 1:
        yield Event("nt.goal", f"{does(names[0], 'win')} with the lowest score", "win")
    else:
        yield Event("nt.tie", f"{listing(names)} tie for the lowest score and share the win", "win")
