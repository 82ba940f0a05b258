"""What can happen in Last One. wording/events.py has the sentence for each."""

from typing import Literal

from tutor.engine.moves import Event, NewRound, SeatEvent, event
from tutor.games.last_one.rules.cards import Card
from tutor.games.last_one.rules.state import Cards, Phase

# A draw that runs through a reshuffle is told in two parts.
DrawPart = Literal["whole", "before reshuffle", "after reshuffle"]


@event
class GoalSet(Event):
    rule = "lo.goal"
    limit: int
    single_round: bool


@event
class DeckShuffled(Event):
    rule = "lo.deck"


@event
class RoundBegan(NewRound):
    rule = "lo.dealer"
    number: int
    at_random: bool  # or the deal has passed left


@event
class HandDealt(SeatEvent):
    rule = "lo.deal"
    size: int


@event
class PileStarted(SeatEvent):
    rule = "lo.start"
    card: Card


@event
class MustName(SeatEvent):
    rule = "lo.start"
    card: Card  # the starting eight or joker


@event
class JokerNamed(SeatEvent):
    rule = "lo.joker"
    card: Card  # what the starting joker stands for


@event
class CardPlayed(SeatEvent):
    rule: str
    card: Card
    counts_as: Card  # the card itself, or what a joker stands for
    # The table as the player found it:
    top: Card
    suit: str | None
    phase: Phase


@event
class Called(SeatEvent):
    rule = "lo.call"


@event
class ForgotCall(SeatEvent):
    rule = "lo.call"


@event
class Misplayed(SeatEvent):
    rule = "lo.mistake"
    card: Card


@event
class Drew(SeatEvent):
    rule: str
    number: int
    part: DrawPart


@event
class DrewByChoice(Drew):
    top: Card
    suit: str | None


@event
class DrewPenalty(Drew):
    pass


@event
class Reshuffled(Event):
    rule = "lo.stock"
    cards: Cards  # sorted, so their order stays secret


@event
class DrawDropped(Event):
    rule = "lo.stock"
    drawn: int  # how many cards there were


@event
class Reversed(SeatEvent):
    rule = "lo.ace"
    direction: int
    following: int


@event
class HitByTwo(SeatEvent):
    rule = "lo.two"
    number: int


@event
class Skipped(SeatEvent):
    rule: str
    following: int


@event
class MayAdd(SeatEvent):
    rule = "lo.three"


@event
class AddedNothing(SeatEvent):
    rule = "lo.three"
    top: Card


@event
class SuitNamed(SeatEvent):
    rule = "lo.eight"
    suit: str


@event
class Attacked(SeatEvent):
    rule: str  # a four's, or the chain's for an answer
    defender: int
    stake: int
    needed: Card | None  # None after a king


@event
class Declined(SeatEvent):
    rule = "lo.chain"
    top: Card


@event
class ChainLost(SeatEvent):
    rule = "lo.penalty"
    top: Card
    number: int


@event
class Resumed(SeatEvent):
    rule = "lo.penalty"
    top: Card


@event
class WentOut(SeatEvent):
    rule = "lo.out"


@event
class HandShown(SeatEvent):
    rule = "lo.values"
    hand: Cards
    total: int
    single_round: bool


@event
class Eliminated(SeatEvent):
    rule = "lo.limit"
    total: int
    limit: int
    single_round: bool


@event
class TotalsCarried(Event):
    rule = "lo.limit"
    limit: int


@event
class Won(SeatEvent):
    rule = "lo.goal"
    single_round: bool
