"""What lies on a Last One table."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from tutor.engine.position import Position
from tutor.games.last_one.rules.book import is_single_round
from tutor.games.last_one.rules.cards import DECK, Card

Cards = tuple[Card, ...]
Points = tuple[int | None, ...]  # one round's, by seat; None for a seat that was out

DIRECTIONS = {1: "clockwise", -1: "anticlockwise"}
ROUNDS_A_PAGE = 200


class Phase(StrEnum):
    """What the table is waiting for."""

    DEALER = "dealer"  # a new round
    HANDS = "hands"
    START = "start"
    NAME_SUIT = "name suit"  # the dealer's choice for a starting eight
    NAME_CARD = "name card"  # and for a starting joker
    TURN = "turn"
    ADD = "add"  # a card on a three
    CHAIN = "chain"
    DEBT = "debt"  # a forced draw


# Python 3.11 is slow to look up an enum's member, and every move asks for these.
TURN, ADD, CHAIN, DEBT = Phase.TURN, Phase.ADD, Phase.CHAIN, Phase.DEBT


class Debt(NamedTuple):
    """Cards that a seat is forced to draw. The rule also says how play goes on afterwards."""

    seat: int
    cards: int
    rule: str
    interrupted: Phase | None = None  # the decision that a mistake comes back to
    suit: str | None = None  # named with an eight whose effect waits for a forgotten call's card


@dataclass(kw_only=True, init=False, eq=False, repr=False)
class PublicFacts(Position):
    """What everybody can see."""

    phase: Phase = Phase.DEALER
    round: int = 0
    dealer: int | None = None
    in_play: tuple[bool, ...]  # False for a seat that is out of the game
    totals: tuple[int, ...]
    # Snapshots share the full pages, so a long game's memory grows only in step with its length.
    score_sheet: tuple[tuple[Points, ...], ...] = ((),)
    direction: int = 1  # 1 is clockwise, −1 anticlockwise
    pile: Cards = ()  # bottom first; a joker is JOKER here
    top: Card | None = None  # the card that the top of the pile counts as
    suit: str | None = None  # the suit named with an eight
    aggressor: int | None = None
    defender: int | None = None
    debt: Debt | None = None
    shown: tuple[Cards, ...]  # cards known to be in each hand, because they were misplayed
    went_out: int | None = None  # the round's winner, until the next deal
    added_up: tuple[bool, ...]  # whose hand has been shown and counted since then

    def after(self, seat: int, direction: int = 0) -> int:
        """The next seat still in, in the direction of play unless another is given."""
        step, seats = direction or self.direction, len(self.in_play)
        seat = (seat + step) % seats
        while not self.in_play[seat]:
            seat = (seat + step) % seats
        return seat

    @property
    def single_round(self) -> bool:
        return is_single_round(self.options)

    @property
    def limit(self) -> int | None:
        """The total that puts a player out. A single round has none to speak of."""
        return None if self.single_round else self.options["limit"]

    @property
    def results(self) -> tuple[Points, ...]:
        """Each finished round's points."""
        return tuple(chain.from_iterable(self.score_sheet))

    @property
    def top_card(self) -> Card:
        """`top`, for the phases in which there is one."""
        assert self.top is not None
        return self.top


@dataclass(kw_only=True, repr=False)
class State(PublicFacts):
    """That, and what is hidden."""

    hands: tuple[Cards, ...]  # each sorted
    stock: Cards = DECK  # sorted: its order is chance's business
    pack: Cards = DECK  # the stock as it was when last shuffled
    reshuffles: int = 0
    drawn: tuple[int, Cards] | None = None  # the latest draw, and whose it was

    def give_turn(self, seat: int) -> None:
        self.phase, self.turn = TURN, seat

    def owe(self, debt: Debt) -> None:
        self.phase, self.turn, self.debt = DEBT, None, debt

    def write_down(self, points: Points) -> None:
        *full, page = self.score_sheet
        if len(page) == ROUNDS_A_PAGE:
            full, page = [*full, page], ()
        self.score_sheet = (*full, (*page, points))
