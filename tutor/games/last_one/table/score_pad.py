"""The score of a game with real cards. The rules do the adding up, as they do in any game."""

from typing import NamedTuple

from tutor.engine.errors import IllegalMove, TutorError, quoted
from tutor.engine.moves import Event
from tutor.engine.position import with_item
from tutor.engine.words import listing, who
from tutor.games.last_one.rules import rounds, stock
from tutor.games.last_one.rules.book import NAME
from tutor.games.last_one.rules.cards import DECK, JOKER, RANK_NAMES, without
from tutor.games.last_one.rules.state import State
from tutor.records.step_pad import StepPad

# Suits are worth nothing, so a card is entered by its rank alone. Rank 0 is the joker.
CARD_OF_RANK = {card.rank: card for card in DECK}


class PadStep(NamedTuple):
    verb: str  # add, remove or score
    seat: int = 0
    rank: int = 0


class ScorePad(StepPad[PadStep]):
    """`state.hands` holds the leftover cards entered so far for the round being played."""

    game, step_from = NAME, PadStep._make

    def _clear(self) -> None:
        self.events: list[Event] = []  # how the latest round was scored
        self.state = rounds.empty_table(self.setup.players, self.setup.options)
        list(rounds.begin(self.state, dealer=0))

    def _apply(self, step: PadStep) -> None:
        state = self.state.copy()
        if state.over:
            raise IllegalMove("the game is over: undo, or start a new one", "lo.goal")
        if step.seat not in range(len(state.players)) or step.rank not in CARD_OF_RANK:
            raise TutorError(f"there is no such player or card as in {quoted(list(step))}")
        match step.verb:
            case "add":
                _add(state, step.seat, step.rank)
            case "remove":
                _remove(state, step.seat, step.rank)
            case "score":
                self.events = _score(state)
            case _:
                raise TutorError(f"a score pad cannot {quoted(step.verb)}")
        self.state = state


def _add(state: State, seat: int, rank: int) -> None:
    if not state.in_play[seat]:
        raise IllegalMove(f"{who(state.players[seat], 'are')} out of the game", "lo.limit")
    card = next((card for card in state.stock if card.rank == rank), None)
    if card is None:
        copies = "two jokers" if rank == JOKER.rank else f"four of the {RANK_NAMES[rank]}"
        raise IllegalMove(f"the deck has only {copies}, and all are entered already", "lo.deck")
    stock.take(state, (card,))
    state.hands = with_item(state.hands, seat, (*state.hands[seat], card))


def _remove(state: State, seat: int, rank: int) -> None:
    card = next((card for card in reversed(state.hands[seat]) if card.rank == rank), None)
    if card is None:
        raise TutorError(f"{who(state.players[seat], 'have')} no {RANK_NAMES[rank]} to take back")
    state.hands = with_item(state.hands, seat, without(state.hands[seat], card))
    state.stock += (card,)


def _score(state: State) -> list[Event]:
    """End the round, and begin the next unless the game is over."""
    empty = rounds.undealt(state)
    if not empty:
        raise IllegalMove(
            "everybody has cards, but one player went out: take that player's cards back", "lo.out"
        )
    if len(empty) > 1:
        names = listing(who(state.players[seat]) for seat in empty)
        raise IllegalMove(
            f"no cards are entered for {names}, but only one player goes out", "lo.out"
        )
    events = list(rounds.finish(state, empty[0]))
    dealer = rounds.next_dealer(state)
    if dealer is not None and not state.over:
        events += rounds.begin(state, dealer)
    return events
