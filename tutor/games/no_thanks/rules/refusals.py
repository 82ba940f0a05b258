"""What No Thanks! forbids. wording/refusals.py has the sentence for each."""

from dataclasses import dataclass

from tutor.engine.errors import Refusal


class GameOver(Refusal):
    rule = "nt.end"


@dataclass(frozen=True)
class MustTurnUp(Refusal):
    name: str
    rule: str


@dataclass(frozen=True)
class OutOfTurn(Refusal):
    to_move: str
    card: int
    rule: str


@dataclass(frozen=True)
class StillOnOffer(Refusal):
    rule = "nt.again"
    card: int


@dataclass(frozen=True)
class NotOnOffer(Refusal):
    named: int
    offered: int
    rule: str


@dataclass(frozen=True)
class WrongPot(Refusal):
    rule = "nt.take"
    named: int
    card: int
    pot: int


@dataclass(frozen=True)
class NoCounters(Refusal):
    rule = "nt.forced"
    name: str
    card: int


@dataclass(frozen=True)
class NoSuchCard(Refusal):
    rule = "nt.deck"
    card: int


@dataclass(frozen=True)
class NeverDealt(Refusal):
    rule = "nt.deck"
    card: int


@dataclass(frozen=True)
class AlreadyTaken(Refusal):
    rule = "nt.deck"
    card: int
    owner: str


@dataclass(frozen=True)
class TooManyCards(Refusal):
    rule = "nt.deck"
    number: int


@dataclass(frozen=True)
class WrongCounterTotal(Refusal):
    rule = "nt.counters"
    found: int
    total: int
