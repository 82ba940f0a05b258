"""What each move would do in a Last One position. wording/hints.py puts it into words."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from tutor.engine.moves import Move
from tutor.engine.position import rivals
from tutor.games.last_one.careful import is_wild
from tutor.games.last_one.odds import chance_of_answer
from tutor.games.last_one.rules import effects, events
from tutor.games.last_one.rules.cards import (
    EIGHT,
    JACK,
    JOKER,
    SUITS,
    THREE,
    TWO,
    Card,
    card_of,
    hand_value,
    without,
)
from tutor.games.last_one.rules.chain import asking_order
from tutor.games.last_one.rules.legality import next_in_chain, penalty
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.rounds import still_in
from tutor.games.last_one.rules.state import Cards, Phase, PublicFacts, State
from tutor.games.last_one.rules.view import LastOneView


class Fit(Enum):
    """Why a card can be played."""

    SUIT = auto()
    RANK = auto()
    NAMED_SUIT = auto()
    EIGHT = auto()
    JOKER = auto()
    CHAIN = auto()
    ON_A_THREE = auto()


@dataclass(frozen=True)
class Answer:
    """What happens if somebody else plays the chain's next card."""

    card: Card
    unseen: Cards  # which of that card and a joker might be in another hand
    chance: float  # that somebody who may still answer holds one
    defender: int
    cards: int  # that the new defender stands to draw
    replies: Cards  # with which this seat could answer in turn
    could_go_out: bool  # somebody who may answer holds just one card


@dataclass(frozen=True)
class Attack:
    card: Card  # on top of the chain
    defender: int
    cards: int  # that they draw if it stops there; fewer than are due if the cards run out
    answer: Answer | None  # None if there can be none


@dataclass(frozen=True)
class GoesOut:
    pass


@dataclass(frozen=True)
class AddsToThree:
    pass


@dataclass(frozen=True)
class PassesOn:
    following: int


@dataclass(frozen=True)
class Reverses:
    following: int


@dataclass(frozen=True)
class Skips:
    victim: int
    cards: int  # that they draw
    following: int


@dataclass(frozen=True)
class NamesSuit:
    suit: str
    held: tuple[int, ...]  # how many of each of SUITS the seat then has
    following: int


Result = Attack | GoesOut | AddsToThree | PassesOn | Reverses | Skips | NamesSuit


@dataclass(frozen=True)
class Play:
    """A card is played, or the dealer names something for the starting card."""

    move: LastOneMove
    counts_as: Card
    fit: Fit | None  # None for a naming
    result: Result
    points_left: int
    goes_out: bool  # the rest of the hand, if any, can follow


@dataclass(frozen=True)
class Draw:
    cards: int
    reshuffles: bool
    following: int


@dataclass(frozen=True)
class AddNothing:
    following: int


@dataclass(frozen=True)
class Decline:
    waiting: tuple[int, ...]  # who will still be asked
    attack: Attack


Facts = Play | Draw | AddNothing | Decline


def facts(view: LastOneView, move: LastOneMove) -> Facts:
    following = view.after(view.seat)
    if move.verb == "draw":
        cards = drawable(view, 1, played=0)
        return Draw(cards, bool(cards) and not view.stock_size, following)
    if move.verb == "pass":
        return _decline(view) if view.phase is Phase.CHAIN else AddNothing(following)
    counts_as = move.named if isinstance(move.named, Card) else move.card or view.top_card
    kept = without(view.hand, move.card) if move.card else view.hand
    result = _result(view, move, counts_as, kept) if kept else GoesOut()
    fit = _fit(view, move.card) if move.card else None
    return Play(move, counts_as, fit, result, hand_value(kept), goes_out(view, move))


def goes_out(view: LastOneView, move: Move, *, by_threes: bool = False) -> bool:
    """Whether the whole hand can go down, starting with this move, before anybody else plays."""
    assert isinstance(move, LastOneMove)
    rest = without(view.hand, move.card) if move.card else view.hand
    face = move.named if isinstance(move.named, Card) else move.card
    if not rest or face is None or view.phase is Phase.CHAIN:
        return not rest
    skips_count = not by_threes and len(still_in(view)) == 2
    return _runs_out(face, rest, (THREE, TWO, JACK) if skips_count else (THREE,))


@lru_cache(maxsize=1024)
def _runs_out(top: Card, hand: Cards, again: tuple[int, ...]) -> bool:
    """`again` has the ranks after which their player plays on. A joker is best as a three."""
    if top.rank not in again or sum(card.rank not in (*again, JOKER.rank) for card in hand) > 1:
        return False
    three = card_of(THREE, top.suit)
    return any(
        len(hand) == 1 or _runs_out(three if card == JOKER else card, without(hand, card), again)
        for card in hand
        if top.rank in (THREE, card.rank) or card.suit == top.suit or is_wild(card)
    )


def drawable(view: LastOneView, due: int, *, played: int) -> int:
    """How many of the cards due there are to draw, once so many more lie on the pile."""
    return min(due, view.stock_size + len(view.pile) + played - 1)


def _fit(view: LastOneView, card: Card) -> Fit:
    if card == JOKER:
        return Fit.JOKER
    if view.phase is not Phase.TURN:
        return Fit.CHAIN if view.phase is Phase.CHAIN else Fit.ON_A_THREE
    if card.rank == EIGHT:
        return Fit.EIGHT
    if view.suit:
        return Fit.NAMED_SUIT
    return Fit.SUIT if card.suit == view.top_card.suit else Fit.RANK


def _result(view: LastOneView, move: LastOneMove, card: Card, kept: Cards) -> Result:
    """The rules themselves work this out, on a table with no hands."""
    table = State(**view.facts(PublicFacts), hands=())
    table.top, table.suit = card, None
    suit = card.suit if isinstance(move.named, Card) else move.named
    played = int(move.card is not None)
    match next(effects.take_effect(table, view.seat, suit), None):
        case events.Attacked(defender=defender):
            answer = _answer(view, card, rivals(view), view.seat, kept, played)
            return Attack(card, defender, drawable(view, penalty(card), played=played), answer)
        case events.HitByTwo(seat=victim, number=due):
            return Skips(victim, drawable(view, due, played=played), view.after(victim))
        case events.Skipped(seat=victim, following=following):
            return Skips(victim, 0, following)
        case events.Reversed(following=following):
            return Reverses(following)
        case events.MayAdd():
            return AddsToThree()
        case events.SuitNamed(suit=named):
            held = tuple(sum(each.suit == suit for each in kept) for suit in SUITS)
            return NamesSuit(named, held, view.after(view.seat))
    return PassesOn(view.after(view.seat))


def _decline(view: LastOneView) -> Decline:
    top, aggressor, defender = view.top_card, view.aggressor, view.defender
    assert aggressor is not None
    assert defender is not None
    order = asking_order(view, aggressor, defender)
    waiting = order[order.index(view.seat) + 1 :]
    answer = _answer(view, top, waiting, aggressor, (), 0) if waiting else None
    cards = drawable(view, penalty(top), played=0)
    return Decline(tuple(waiting), Attack(top, defender, cards, answer))


def _answer(
    view: LastOneView, top: Card, asked: list[int], aggressor: int, kept: Cards, played: int
) -> Answer | None:
    card = next_in_chain(top)
    seen = view.hand + view.pile
    if card is None or (card in seen and seen.count(JOKER) == 2):
        return None
    reply = next_in_chain(card)
    return Answer(
        card=card,
        unseen=(card,) * (card not in seen) + (JOKER,) * (seen.count(JOKER) < 2),
        chance=chance_of_answer(view, card, asked),
        defender=aggressor,
        cards=drawable(view, penalty(card), played=played + 1),
        replies=tuple(each for each in (reply, JOKER) if each in kept) if reply else (),
        could_go_out=any(view.hand_sizes[seat] == 1 for seat in asked),
    )
