"""The facts that the advice rests on. wording/reasons.py puts them into words.

A share is of the simulated games. A fact that speaks for the other move is never left to stand
alone: the `SimulatedEnds` then says what outweighs it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.coach.estimates import FIRST_FACT, Estimate, is_close
from tutor.engine.position import rivals
from tutor.games.no_thanks import last_card
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.state import TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

MOST_SEATS = 7
# What a rollout counts besides the result. SHARE + seat is that seat's share of the win, and
# TAKER + seat says who took the offered card.
COMES_BACK, RUNS_OUT, MOVES, SHARE = range(FIRST_FACT, FIRST_FACT + 4)
TAKER = SHARE + MOST_SEATS

USUALLY = 0.5
WORTH_A_TRY = 0.25
WORTH_MENTIONING = 0.08
SETTLED = 0.005
FEW_COUNTERS = 3
NOTABLE_POINTS = 2


@dataclass(frozen=True)
class MustTake:
    pass


@dataclass(frozen=True)
class Solved:
    taking: last_card.Solution
    passing: last_card.Solution


@dataclass(frozen=True)
class Price:
    """What taking does to the score."""

    change: int
    neighbours: tuple[int, ...]


@dataclass(frozen=True)
class TooCostly:
    """A pass costs only a counter."""

    price: Price


@dataclass(frozen=True)
class ComesBack:
    share: float
    fits_nobody_else: bool


@dataclass(frozen=True)
class Burdens:
    """After a pass, a rival gets a card that costs them more than it brings."""

    rival: int
    share: float
    adds: int


@dataclass(frozen=True)
class GoesElsewhere:
    """After a pass the card goes to this rival, or else to any of them."""

    rival: int | None
    share: float
    fits: bool


@dataclass(frozen=True)
class CannotComeBack:
    rival: int  # who has no counters


@dataclass(frozen=True)
class Refills:
    """The counters on the card matter."""

    counters: int  # after taking
    forced: tuple[float, float] | None  # the risk of a forced take: after a pass, and after taking


@dataclass(frozen=True)
class SavesCounter:
    pass


@dataclass(frozen=True)
class MayJoin:
    gap: int
    own: int
    chance: float


@dataclass(frozen=True)
class SimulatedEnds:
    """How the simulated games ended after the best move, and after the other."""

    win: float
    other_win: float
    points_saved: float


@dataclass(frozen=True)
class Settled:
    won: bool


@dataclass(frozen=True)
class Close:
    pass


Fact = (
    MustTake | Solved | Price | TooCostly | ComesBack | Burdens | GoesElsewhere | CannotComeBack
    | Refills | SavesCounter | MayJoin | SimulatedEnds | Settled | Close
)  # fmt: skip


def reason(view: NoThanksView, ranked: Sequence[Estimate]) -> tuple[Fact, ...]:
    if len(ranked) == 1:
        return (MustTake(),)
    best, other = ranked
    if best.exact:
        solved = last_card.solve(view)
        return (Solved(*sorted(solved, key=lambda each: each.move != TAKE)),)
    price = price_of(view)
    if best.move == TAKE:
        facts, in_doubt = _for_taking(view, price, best, other), price.change > 0
    else:
        facts = _for_passing(view, price, best)
        in_doubt = price.change <= 0 and _counted(best, COMES_BACK) < USUALLY
    if in_doubt or best.points - other.points >= NOTABLE_POINTS:
        facts.append(SimulatedEnds(best.win, other.win, other.points - best.points))
    if max(best.win, other.win) < SETTLED or min(best.win, other.win) > 1 - SETTLED:
        facts.append(Settled(won=best.win > USUALLY))
    return (*facts, Close()) if is_close(ranked) else tuple(facts)


def price_of(view: NoThanksView) -> Price:
    card, own = _offered(view), view.cards[view.seat]
    neighbours = tuple(each for each in (card - 1, card + 1) if each in own)
    return Price(_adds(view, view.seat) - view.pot, neighbours)


def _for_passing(view: NoThanksView, price: Price, passing: Estimate) -> list[Fact]:
    facts: list[Fact] = [TooCostly(price)] if price.change > 0 else []
    alone = all(_adds(view, seat) == view.offered for seat in rivals(view))
    lap = ComesBack(_counted(passing, COMES_BACK), alone)
    rival, share = _likeliest_taker(view, passing)
    if lap.share >= USUALLY or (price.change <= 0 and lap.share >= WORTH_A_TRY):
        facts.append(lap)
    elif share >= USUALLY and _adds(view, rival) > view.pot + len(view.players):
        facts.append(Burdens(rival, share, _adds(view, rival)))
    elif facts:
        facts.append(GoesElsewhere(None, 1 - _counted(passing, TAKER), fits=False))
    return facts


def _for_taking(
    view: NoThanksView, price: Price, taking: Estimate, passing: Estimate
) -> list[Fact]:
    if price.change <= 0:
        return [price, *_risk_of_passing(view, passing)]
    facts = [*_counters_gained(view, taking, passing), *_prospects(view)]
    # To lose a costly card is a risk only if it carries counters worth having.
    if Refills in map(type, facts) and _counted(passing, COMES_BACK) < USUALLY:
        facts += _risk_of_passing(view, passing)
    return [price, *facts]


def _counters_gained(view: NoThanksView, taking: Estimate, passing: Estimate) -> list[Fact]:
    after = view.counters + view.pot
    forced = _counted(passing, RUNS_OUT), _counted(taking, RUNS_OUT)
    if view.pot and forced[0] - forced[1] >= WORTH_MENTIONING:
        return [Refills(after, forced)]
    if view.pot >= FEW_COUNTERS and view.cards_left >= FEW_COUNTERS:
        return [Refills(after, None)]
    return [SavesCounter()] if view.counters <= FEW_COUNTERS else []


def _prospects(view: NoThanksView) -> list[Fact]:
    card, chance = _offered(view), view.cards_left / len(view.unseen)
    for step in (-1, 1):
        if card + step in view.unseen and card + 2 * step in view.cards[view.seat]:
            return [MayJoin(card + step, card + 2 * step, chance)] if chance >= 0.25 else []
    return []


def _risk_of_passing(view: NoThanksView, passing: Estimate) -> list[Fact]:
    if broke := [seat for seat in rivals(view) if not view.counted[seat]]:
        return [CannotComeBack(broke[0])]
    rival, share = _likeliest_taker(view, passing)
    if share >= USUALLY:
        return [GoesElsewhere(rival, share, fits=_adds(view, rival) != view.offered)]
    lost = 1 - _counted(passing, TAKER)
    return [GoesElsewhere(None, lost, fits=False)] if lost >= WORTH_MENTIONING else []


def _likeliest_taker(view: NoThanksView, estimate: Estimate) -> tuple[int, float]:
    shares = {seat: _counted(estimate, TAKER + step) for step, seat in enumerate(rivals(view), 1)}
    return max(shares.items(), key=lambda item: item[1])


def _counted(estimate: Estimate, column: int) -> float:
    return estimate.facts[column - FIRST_FACT]


def _offered(view: NoThanksView) -> int:
    assert view.offered is not None
    return view.offered


def _adds(view: NoThanksView, seat: int) -> int:
    return scoring.adds(view.cards[seat], _offered(view))
