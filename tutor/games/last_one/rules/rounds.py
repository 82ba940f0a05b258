"""How a round of Last One is dealt, and how it is scored."""

from collections.abc import Iterator

from tutor.engine.errors import IllegalMove, TutorError
from tutor.engine.moves import NEW_ROUND, Event
from tutor.engine.position import with_item
from tutor.engine.words import does, who, whose
from tutor.games.last_one.rules import effects, stock
from tutor.games.last_one.rules.book import NAME
from tutor.games.last_one.rules.cards import DECK, EIGHT, JOKER, Card, hand_value, in_order
from tutor.games.last_one.rules.state import Cards, Phase, PublicFacts, State


def check_table(players: int, options: dict[str, int]) -> None:
    if players * options["hand_size"] >= len(DECK):
        raise TutorError(
            f"{players} players cannot have {options['hand_size']} cards each, as no card would "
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
    limit = state.options["limit"]
    goal = f"A total of {limit} puts a player out, and the last one still in wins"
    single = "This game is a single round, so the first to empty their hand wins"
    yield Event("lo.goal", goal if limit > 1 else single)
    yield Event("lo.deck", "The deck of 52 cards and two jokers is shuffled")


def scores(table: PublicFacts) -> tuple[int, ...]:
    return table.totals


def still_in(table: PublicFacts) -> list[int]:
    return [seat for seat, playing in enumerate(table.in_play) if playing]


def next_dealer(table: PublicFacts) -> int | None:
    """None before the first round, when anybody may deal."""
    return None if table.dealer is None else table.after(table.dealer, 1)


def undealt(state: State) -> list[int]:
    return [seat for seat in still_in(state) if not state.hands[seat]]


def begin(state: State, dealer: int) -> Iterator[Event]:
    due, name = next_dealer(state), state.players[dealer]
    if due not in (None, dealer):
        raise IllegalMove(f"the deal passes left, to {who(state.players[due])}", "lo.dealer")
    fresh = empty_table(state.players, state.options)
    fresh.in_play, fresh.totals, fresh.score_sheet = state.in_play, state.totals, state.score_sheet
    fresh.phase, fresh.round, fresh.dealer = Phase.HANDS, state.round + 1, dealer
    vars(state).update(vars(fresh))
    how = "the dealer is chosen at random" if due is None else "the deal passes left"
    text = f"Round {state.round}: {how}, and {who(name, 'deal')}"
    yield Event("lo.dealer", text, NEW_ROUND, dealer)


def deal_hand(state: State, seat: int, cards: Cards) -> Iterator[Event]:
    name, size = state.players[seat], state.options["hand_size"]
    if not state.in_play[seat]:
        raise IllegalMove(f"{who(name, 'are')} out of the game, so no cards are dealt", "lo.deal")
    if state.hands[seat]:
        raise IllegalMove(f"{whose(name)} hand has been dealt already", "lo.deal")
    if len(cards) != size:
        raise IllegalMove(f"the hand size is {size}, but this hand has {len(cards)}", "lo.deal")
    stock.take(state, cards)
    state.hands = with_item(state.hands, seat, in_order(cards))
    if not undealt(state):
        state.phase = Phase.START
    yield Event("lo.deal", f"{does(name, 'get')} {size} cards", "hand", seat, (size,))


def start_pile(state: State, card: Card) -> Iterator[Event]:
    dealer = state.dealer
    assert dealer is not None
    stock.take(state, (card,))
    state.pile, state.top = (card,), card
    name = state.players[dealer]
    text = f"The {card.face} starts the pile, and counts as {whose(name)} play as dealer"
    yield Event("lo.start", text, "start", dealer, (card,))
    if card == JOKER or card.rank == EIGHT:
        state.phase, state.turn = Phase.NAME_CARD if card == JOKER else Phase.NAME_SUIT, dealer
        choice = "the card that it stands for" if card == JOKER else "a suit"
        yield Event("lo.start", f"{name} must name {choice}", "must name", dealer)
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
    text = f"{does(state.players[winner], 'have')} no cards left, so the round ends at once"
    yield Event("lo.out", text, "out", winner)
    losers = [seat for seat in still_in(state) if seat != winner]
    for seat in losers:
        hand = state.hands[seat]
        state.totals = with_item(state.totals, seat, state.totals[seat] + hand_value(hand))
        state.added_up = with_item(state.added_up, seat, True)
        text = (
            f"{does(state.players[seat], 'show')} a hand worth {arithmetic(hand)}, "
            f"for a total of {state.totals[seat]}"
        )
        yield Event("lo.values", text, "score", seat, hand)
    points = zip(map(hand_value, state.hands), state.in_play, strict=True)
    state.write_down(tuple(value if playing else None for value, playing in points))
    yield from _eliminate(state, losers)
    if still_in(state) == [winner]:
        state.over = True
        text = f"{does(state.players[winner], 'win')} as the last player still in"
        yield Event("lo.goal", text, "win", winner)


def _eliminate(state: State, losers: list[int]) -> Iterator[Event]:
    limit = state.options["limit"]
    leaving = [seat for seat in losers if is_out(state.totals[seat], limit)]
    for seat in leaving:
        state.in_play = with_item(state.in_play, seat, False)
        text = (
            f"{does(state.players[seat], 'are')} out of the game with {state.totals[seat]}, "
            f"as the limit is {limit}"
        )
        yield Event("lo.limit", text, "eliminated", seat)
    if not leaving:
        yield Event("lo.limit", f"Nobody reaches {limit} this round, so the totals carry over")
