"""The rules of No Thanks!"""

from collections.abc import Iterator

from tutor.engine.errors import TutorError
from tutor.engine.moves import Event, Line, Move
from tutor.engine.position import with_item
from tutor.games.no_thanks.rules import events, scoring
from tutor.games.no_thanks.rules.book import NAME
from tutor.games.no_thanks.rules.refusals import Refused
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
    players = state.players
    yield events.GoalSet(players)
    state.cards_left = CARDS_PLAYED
    yield events.DeckShuffled(players, bool(state.options["tactical"]))
    state.counters = (state.starting_counters,) * len(players)
    yield events.CountersDealt(players, state.starting_counters)
    yield events.CountersKept(players, hidden=not state.options["open_counters"])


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
        raise Refused("game-over", "nt.end").error()
    if line.move is None:
        return _turn_up(state, line.cards[0])
    if state.turn is None or state.offered is None:
        raise Refused(
            "must-turn-up", governing_rule(state), name=state.players[state.turner]
        ).error()
    if line.seat != state.turn:
        to_move = state.players[state.turn]
        raise Refused(
            "out-of-turn", governing_rule(state), to_move=to_move, card=state.offered
        ).error()
    return (_take if line.move == TAKE else _pass)(state, state.turn, state.offered)


def check_card(table: PublicFacts, card: int) -> None:
    """Refuse a card that cannot come from the deck."""
    if card not in CARDS:
        raise Refused("no-such-card", "nt.deck", card=card).error()
    if card not in table.deck:
        raise Refused("never-dealt", "nt.deck", card=card).error()
    for name, cards in zip(table.players, table.cards, strict=True):
        if card in cards:
            raise Refused("already-taken", "nt.deck", card=card, owner=name).error()


def _turn_up(state: State, card: int) -> Iterator[Event]:
    if state.offered is not None:
        raise Refused("still-on-offer", "nt.again", card=state.offered).error()
    check_card(state, card)
    rule, seat = governing_rule(state), state.turner
    state.offered, state.turn = card, seat
    state.cards_left -= 1
    yield events.TurnedUp(state.players, seat, rule, card)
    if not state.cards_left:
        yield events.LastCard(state.players, card)
    if not state.counters[seat]:
        yield events.Forced(state.players, seat, card)


def _pass(state: State, seat: int, card: int) -> Iterator[Event]:
    if not state.counters[seat]:
        raise Refused("no-counters", "nt.forced", name=state.players[seat], card=card).error()
    state.counters = with_item(state.counters, seat, state.counters[seat] - 1)
    state.pot += 1
    state.turn = state.left_of(seat)
    yield events.Passed(state.players, seat, card)
    if not state.counters[state.turn]:
        yield events.Forced(state.players, state.turn, card)


def _take(state: State, seat: int, card: int) -> Iterator[Event]:
    before, pot = state.cards[seat], state.pot
    state.cards = with_item(state.cards, seat, tuple(sorted((*before, card))))
    state.counters = with_item(state.counters, seat, state.counters[seat] + pot)
    state.offered, state.pot, state.turn, state.turner = None, 0, None, seat
    yield events.Took(state.players, seat, card, pot)
    if card - 1 in before or card + 1 in before:
        yield events.Fitted(state.players, seat, card, *scoring.neighbours(before, card))
    if not state.cards_left:
        yield from _finish(state)


def _finish(state: State) -> Iterator[Event]:
    yield events.Ended(state.players)
    for seat, cards in enumerate(state.cards):
        state.scored = seat + 1
        yield events.Scored(state.players, seat, cards, state.counters[seat])
    state.over = True
    seats = tuple(winners(state))
    yield events.Tied(state.players, seats) if seats[1:] else events.Won(state.players, seats[0])
