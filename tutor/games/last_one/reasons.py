"""The facts that the advice rests on. wording/reasons.py puts them into words.

First comes what the best move does in this position, and last how it compared on the samples.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from tutor.coach.estimates import Estimate
from tutor.games.last_one import hints
from tutor.games.last_one.careful import is_wild
from tutor.games.last_one.rules.cards import EIGHT, JOKER, THREE, Card, hand_value, without
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.rounds import still_in
from tutor.games.last_one.rules.state import Phase
from tutor.games.last_one.rules.view import LastOneView

# What a rollout counts for the reasons, after the columns that every game has.
RIVAL_POINTS, KNOCKED_OUT, CHAIN_LOST, NEXT_STUCK = range(4)
NOTABLE = 0.03  # The smallest difference between two chances that a reason leans on.
MOST_MERITS = 2


@dataclass(frozen=True)
class OnlyMove:
    pass


@dataclass(frozen=True)
class RunsOut:
    """The whole hand can go down before anybody else plays."""

    cards_after: int
    by_threes: bool  # and so in one turn


@dataclass(frozen=True)
class Attacks:
    attack: hints.Attack
    backfires: float  # how often the seat ends up paying for the chain
    after_a_pass: float | None  # how often it does if it passes instead, where that is more often


@dataclass(frozen=True)
class StaysOut:
    kept: Card
    attack: hints.Attack
    backfires: float  # how often an answer would


@dataclass(frozen=True)
class Keeps:
    card: Card


@dataclass(frozen=True)
class MustGoOut:
    """No one card sheds enough to stay below the limit."""

    room: int


@dataclass(frozen=True)
class AvoidsLimit:
    room: int
    risk: float
    other_risk: float


@dataclass(frozen=True)
class Hinders:
    skips: hints.Skips
    follow_up: Card | None  # which the seat can then play at once


@dataclass(frozen=True)
class TurnsAway:
    rival: int


@dataclass(frozen=True)
class Sheds:
    points: int
    nearly_out: int | None
    instead_of: Card | None


@dataclass(frozen=True)
class Blocks:
    suit: str
    rival: int
    draws: float  # how often, on the turn that follows


@dataclass(frozen=True)
class KeepsToSuit:
    suit: str
    held: int


@dataclass(frozen=True)
class Ties:
    other: LastOneMove


@dataclass(frozen=True)
class PutsOff:
    """The other move goes out at once, for certain."""

    other: LastOneMove


@dataclass(frozen=True)
class Beats:
    other: LastOneMove
    win: float
    other_win: float
    points_saved: float
    points_dealt: float  # to each rival


Fact = (
    OnlyMove | RunsOut | Attacks | StaysOut | Keeps | MustGoOut | AvoidsLimit | Hinders
    | hints.AddsToThree | TurnsAway | Sheds | Blocks | KeepsToSuit | Ties | PutsOff | Beats
)  # fmt: skip


def reason(view: LastOneView, ranked: Sequence[Estimate]) -> tuple[Fact, ...]:
    if len(ranked) == 1:
        return (OnlyMove(),)
    case = _Case(view, ranked)
    if hints.goes_out(view, case.move):
        return (RunsOut(len(case.rest), hints.goes_out(view, case.move, by_threes=True)),)
    merits = case.merits()
    if out := next((each.move for each in ranked if hints.goes_out(view, each.move)), None):
        # Nothing sheds more points than going out does.
        merits = [each for each in merits if not isinstance(each, MustGoOut | AvoidsLimit | Sheds)]
    return (*merits[:MOST_MERITS], PutsOff(cast(LastOneMove, out)) if out else case.comparison())


def _alike(card: Card | None, other: Card | None) -> bool:
    return card == other or bool(card and other and card.rank == other.rank == EIGHT)


class _Case:
    """The best move, set against the best one that uses another card."""

    def __init__(self, view: LastOneView, ranked: Sequence[Estimate]) -> None:
        self.view, self.best = view, ranked[0]
        self.move = move = cast(LastOneMove, self.best.move)
        others = (
            each for each in ranked if not _alike(cast(LastOneMove, each.move).card, move.card)
        )
        self.other = next(others, ranked[1])
        self.other_move = cast(LastOneMove, self.other.move)
        self.rest = without(view.hand, move.card) if move.card else view.hand

    def merits(self) -> list[Fact]:
        facts, kept = hints.facts(self.view, self.move), cast(Card, self.other_move.card)
        if isinstance(facts, hints.Decline):
            return [StaysOut(kept, facts.attack, self.other.facts[CHAIN_LOST])]
        if not isinstance(facts, hints.Play):
            return [Keeps(kept)]
        if self.view.phase is Phase.CHAIN:
            merits = [self._effect(facts)]
        elif self.view.single_round:  # Points decide nothing.
            merits = [self._effect(facts), self._keeps(), self._suit(facts)]
        else:
            effect, suit = self._effect(facts), self._suit(facts)
            merits = [self._limit(), effect, self._points(), self._keeps(), suit]
        return [merit for merit in merits if merit]

    def comparison(self) -> Fact:
        best, other = self.best, self.other
        if other.loss == 0:
            return Ties(self.other_move)
        saved = other.points - best.points
        dealt = best.facts[RIVAL_POINTS] - other.facts[RIVAL_POINTS]
        points = (0.0, 0.0) if self.view.single_round else (saved, dealt)
        return Beats(self.other_move, best.win, other.win, *points)

    def _limit(self) -> Fact | None:
        view, points = self.view, hand_value(self.view.hand)
        risk, otherwise = self.best.facts[KNOCKED_OUT], self.other.facts[KNOCKED_OUT]
        if view.limit is None:
            return None
        room = view.limit - view.totals[view.seat]
        least_left = points - max(card.value for card in view.hand)
        if risk > 0.5 and self.best.win > self.other.win and least_left >= room:
            return MustGoOut(room)
        if otherwise >= risk + NOTABLE and room <= points:
            return AvoidsLimit(room, risk, otherwise)
        return None

    def _effect(self, play: hints.Play) -> Fact | None:
        view, face = self.view, play.counts_as
        match result := play.result:
            case hints.Attack():
                lost, otherwise = self.best.facts[CHAIN_LOST], self.other.facts[CHAIN_LOST]
                spared = self.other_move.verb == "pass" and otherwise > lost + NOTABLE
                return Attacks(result, lost, otherwise if spared else None)
            case hints.AddsToThree():
                return result
            case hints.Skips(following=following):
                fitting = [c for c in self.rest if c.suit == face.suit or c.rank == face.rank]
                return Hinders(result, fitting[-1] if fitting and following == view.seat else None)
            case hints.Reverses(following):
                avoided = view.after(view.seat)
                if view.hand_sizes[avoided] < min(view.hand_sizes[following], 4):
                    return TurnsAway(avoided)
        return None

    def _points(self) -> Fact | None:
        card, other, view = self.move.card, self.other_move.card, self.view
        if card is None or (other and card.value <= other.value):
            return None
        if self.best.points >= self.other.points:
            return None
        rivals = [seat for seat in still_in(view) if seat != view.seat]
        nearest = min(rivals, key=lambda seat: view.hand_sizes[seat])
        return Sheds(card.value, nearest if view.hand_sizes[nearest] <= 2 else None, other)

    def _keeps(self) -> Fact | None:
        card, other = self.move.card, self.other_move.card
        if other is None or card == JOKER or (card and card.rank == other.rank):
            return None
        return Keeps(other) if is_wild(other) or other.rank == THREE else None

    def _suit(self, play: hints.Play) -> Fact | None:
        """The merit of the suit left on the pile, if the next card has to follow it."""
        result, rival = play.result, self.view.after(self.view.seat)
        if isinstance(result, hints.Attack | hints.AddsToThree | hints.GoesOut):
            return None
        suit = result.suit if isinstance(result, hints.NamesSuit) else play.counts_as.suit
        stuck = self.best.facts[NEXT_STUCK]
        if result.following == rival and stuck > self.other.facts[NEXT_STUCK] + 3 * NOTABLE:
            return Blocks(suit, rival, stuck)
        held = sum(card.suit == suit for card in self.rest)
        return KeepsToSuit(suit, held) if held else None
