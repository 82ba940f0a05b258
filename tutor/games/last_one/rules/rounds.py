"""How a round of Last One is dealt, and how it is scored."""

from collections.abc import Iterator, Mapping

from tutor.engine.errors import TutorError
from tutor.engine.moves import Event
from tutor.engine.position import with_item
from tutor.games.last_one.rules import effects, events, stock
from tutor.games.last_one.rules.book import NAME, is_single_round
from tutor.games.last_one.rules.cards import DECK, EIGHT, JOKER, Card, hand_value, in_order
from tutor.games.last_one.rules.refusals import Refused
from tutor.games.last_one.rules.state import Cards, Phase, PublicFacts, State


def check_table(players: int, options: dict[str, int]) -> None:
    size = options["hand_size"]
    if players * size >= len(DECK):
        raise TutorError(
            f"{players} players cannot have {size} cards each, as no card would "
            f"be left to turn up: deal at most {(len(DECK) - 1) // players} (hand_size)"
        )


def empty_table(players: tuple[str, ...], options: dict[str, int]) -> State:
    seats = len(players)
    return State(
        game=NAME,
        players=players,
        options=options,
        in_play=(True,) * seats,
        totals=(0,) * seats,
        shown=((),) * seats,
        added_up=(False,) * seats,
        hands=((),) * seats,
    )


def opening(state: State) -> Iterator[Event]:
    yield events.GoalSet(state.players, state.options["limit"], state.single_round)
    yield events.DeckShuffled(state.players)


def scores(table: PublicFacts) -> tuple[int, ...]:
    return table.totals


def still_in(table: PublicFacts) -> list[int]:
    return [seat for seat, playing in enumerate(table.in_play) if playing]


def limit_of(options: Mapping[str, int]) -> int | None:
    return None if is_single_round(options) else options["limit"]


def rounds_played(table: PublicFacts) -> list[int]:
    results, seats = table.results, range(len(table.players))
    return [sum(points[seat] is not None for points in results) for seat in seats]


def next_dealer(table: PublicFacts) -> int | None:
    """None before the first round, when anybody may deal."""
    return None if table.dealer is None else table.after(table.dealer, 1)


def undealt(state: State) -> list[int]:
    return [seat for seat in still_in(state) if not state.hands[seat]]


def begin(state: State, dealer: int) -> Iterator[Event]:
    due = next_dealer(state)
    if due not in (None, dealer):
        raise Refused("wrong-dealer", "lo.dealer", due=state.players[due]).error()
    fresh = empty_table(state.players, state.options)
    fresh.in_play, fresh.totals, fresh.score_sheet = state.in_play, state.totals, state.score_sheet
    fresh.phase, fresh.round, fresh.dealer = Phase.HANDS, state.round + 1, dealer
    vars(state).update(vars(fresh))
    yield events.RoundBegan(state.players, dealer, state.round, at_random=due is None)


def deal_hand(state: State, seat: int, cards: Cards) -> Iterator[Event]:
    name, size = state.players[seat], state.options["hand_size"]
    if not state.in_play[seat]:
        raise Refused("dealt-when-out", "lo.deal", name=name).error()
    if state.hands[seat]:
        raise Refused("dealt-twice", "lo.deal", name=name).error()
    if len(cards) != size:
        raise Refused("wrong-hand-size", "lo.deal", size=size, found=len(cards)).error()
    stock.take(state, cards)
    state.hands = with_item(state.hands, seat, in_order(cards))
    if not undealt(state):
        state.phase = Phase.START
    yield events.HandDealt(state.players, seat, size)


def start_pile(state: State, card: Card) -> Iterator[Event]:
    dealer = state.dealer
    assert dealer is not None
    stock.take(state, (card,))
    state.pile, state.top = (card,), card
    yield events.PileStarted(state.players, dealer, card)
    if card == JOKER or card.rank == EIGHT:
        state.phase, state.turn = Phase.NAME_CARD if card == JOKER else Phase.NAME_SUIT, dealer
        yield events.MustName(state.players, dealer, card)
    else:
        yield from effects.take_effect(state, dealer, None)


def arithmetic(hand: Cards) -> str:
    """A hand's value worked out: "40 + 10 + 3 = 53"."""
    terms = " + ".join(str(card.value) for card in hand)
    return f"{terms} = {hand_value(hand)}" if len(hand) > 1 else str(hand_value(hand))


def is_out(total: int, limit: int) -> bool:
    return total >= limit


def finish(state: State, winner: int) -> Iterator[Event]:
    state.phase, state.went_out = Phase.DEALER, winner
    state.aggressor = state.defender = None
    yield events.WentOut(state.players, winner)
    losers = [seat for seat in still_in(state) if seat != winner]
    for seat in losers:
        hand = state.hands[seat]
        state.totals = with_item(state.totals, seat, state.totals[seat] + hand_value(hand))
        state.added_up = with_item(state.added_up, seat, True)
        yield events.HandShown(state.players, seat, hand, state.totals[seat], state.single_round)
    points = zip(map(hand_value, state.hands), state.in_play, strict=True)
    state.write_down(tuple(value if playing else None for value, playing in points))
    yield from _eliminate(state, losers)
    if still_in(state) == [winner]:
        state.over = True
        yield events.Won(state.players, winner, state.single_round)


def _eliminate(state: State, losers: list[int]) -> Iterator[Event]:
    limit = state.options["limit"]
    leaving = [seat for seat in losers if is_out(state.totals[seat], limit)]
    for seat in leaving:
        state.in_play = with_item(state.in_play, seat, False)
        yield events.Eliminated(state.players, seat, state.totals[seat], limit, state.single_round)
    if not leaving:
        yield events.TotalsCarried(state.players, limit)
