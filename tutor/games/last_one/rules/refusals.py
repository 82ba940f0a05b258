"""What Last One forbids. wording/refusals.py has the sentence for each."""

from dataclasses import dataclass

from tutor.engine.errors import Refusal
from tutor.games.last_one.rules.cards import Card
from tutor.games.last_one.rules.state import Phase

# Why a card cannot be played


@dataclass(frozen=True)
class DealerMustName(Refusal):
    rule = "lo.start"
    phase: Phase


@dataclass(frozen=True)
class BreaksChain(Refusal):
    rule = "lo.chain"
    top: Card
    needed: Card


@dataclass(frozen=True)
class NotNamedSuit(Refusal):
    rule = "lo.eight"
    card: Card
    suit: str


@dataclass(frozen=True)
class NoMatch(Refusal):
    rule = "lo.match"
    card: Card
    top: Card


# Moves


@dataclass(frozen=True)
class NotHeld(Refusal):
    name: str
    card: Card
    obstacle: Refusal | None  # why it could not be played anyway
    rule: str


@dataclass(frozen=True)
class NotOnTop(Refusal):
    named: Card
    top: Card
    rule: str


@dataclass(frozen=True)
class NoMistake(Refusal):
    rule = "lo.mistake"
    card: Card


@dataclass(frozen=True)
class NothingToName(Refusal):
    rule: str


@dataclass(frozen=True)
class JokerAsUnplayable(Refusal):
    obstacle: Refusal
    rule: str


@dataclass(frozen=True)
class JokerUnnamed(Refusal):
    rule = "lo.joker"
    example: Card


@dataclass(frozen=True)
class EightUnnamed(Refusal):
    rule = "lo.eight"
    card: Card


class DrawInAChain(Refusal):
    rule = "lo.chain"


class DrawAfterAThree(Refusal):
    rule = "lo.three"


class PassOnATurn(Refusal):
    rule = "lo.draw"


class CallOutOfPlace(Refusal):
    rule = "lo.call"


class CallAlone(Refusal):
    rule = "lo.call"


class NotAJoker(Refusal):
    rule = "lo.joker"


class JokerAsJoker(Refusal):
    rule = "lo.joker"


class JokerEightWithOtherSuit(Refusal):
    rule = "lo.joker"


class SuitInAChain(Refusal):
    rule = "lo.chain"


class NotAnEight(Refusal):
    rule = "lo.eight"


# Lines that come too early or too late


class GameOver(Refusal):
    rule = "lo.goal"


@dataclass(frozen=True)
class OutOfTurn(Refusal):
    to_move: str
    phase: Phase
    rule: str


@dataclass(frozen=True)
class MustDraw(Refusal):
    name: str
    number: int
    rule: str


class MustBeginRound(Refusal):
    rule = "lo.dealer"


@dataclass(frozen=True)
class MustDealHand(Refusal):
    rule = "lo.deal"
    name: str


class MustStartPile(Refusal):
    rule = "lo.start"


# Dealing and drawing


@dataclass(frozen=True)
class WrongDealer(Refusal):
    rule = "lo.dealer"
    due: str


@dataclass(frozen=True)
class DealtWhenOut(Refusal):
    rule = "lo.deal"
    name: str


@dataclass(frozen=True)
class DealtTwice(Refusal):
    rule = "lo.deal"
    name: str


@dataclass(frozen=True)
class WrongHandSize(Refusal):
    rule = "lo.deal"
    size: int
    found: int


@dataclass(frozen=True)
class WrongDraw(Refusal):
    name: str
    due: int
    found: int
    rule: str


@dataclass(frozen=True)
class LeftInStock(Refusal):
    rule = "lo.stock"
    card: Card


class NoJokerLeft(Refusal):
    rule = "lo.deck"


@dataclass(frozen=True)
class InAHand(Refusal):
    rule = "lo.deck"
    card: Card
    name: str


@dataclass(frozen=True)
class InThePile(Refusal):
    rule = "lo.deck"
    card: Card


@dataclass(frozen=True)
class NamedTwice(Refusal):
    rule = "lo.deck"
    card: Card


# Positions


@dataclass(frozen=True)
class AddedToNoThree(Refusal):
    rule = "lo.three"
    top: Card


@dataclass(frozen=True)
class PastTheLimit(Refusal):
    rule = "lo.limit"
    name: str


@dataclass(frozen=True)
class EmptyHand(Refusal):
    rule = "lo.out"
    name: str


@dataclass(frozen=True)
class ChainLacks(Refusal):
    rule = "lo.chain"
    link: Card


class JokerOnTopUnnamed(Refusal):
    rule = "lo.joker"


class TooFewStillIn(Refusal):
    rule = "lo.goal"


class NoOpenAttack(Refusal):
    rule = "lo.chain"


class AnswersOwnCard(Refusal):
    rule = "lo.chain"


class WrongDefender(Refusal):
    rule = "lo.four"
