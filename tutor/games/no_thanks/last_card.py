"""The last card, solved exactly. Nothing is hidden any more, as counters can be counted.

The card goes round until somebody takes it, so the game can end in only one way for each number
of passes. Working back from the pass that nobody can afford gives every player's best move.
"""

from typing import NamedTuple

from tutor.coach.estimates import Estimate
from tutor.engine.moves import Move
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.state import PASS, TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

GAMBLE = 0.05
"""The least loss for giving up a sure result, even if best play would still reach it."""
POINT = 0.0002
"""The loss for each point of score thrown away, where the winner stays the same."""


class LastCardEnding(NamedTuple):
    """How the game ends if `taker` takes the card after `passes` more passes."""

    passes: int
    taker: int
    scores: tuple[int, ...]

    def share(self, seat: int) -> float:
        """1 for a win, 0 for a loss, and an equal part for a tie."""
        lowest = min(self.scores)
        return (self.scores[seat] == lowest) / self.scores.count(lowest)


class Prospect(NamedTuple):
    """What a move leads to for its player. A greater prospect is a better one."""

    sure: float  # the share of the win whatever the others do
    expected: float  # the share if everybody plays their best
    possible: float  # the share if the others go wrong
    saving: int  # minus the score, if everybody plays their best


class Solution(NamedTuple):
    move: Move
    prospect: Prospect
    ending: LastCardEnding  # if everybody plays their best after the move


def solve(view: NoThanksView) -> list[Solution]:
    """Each legal move on the last card, best first."""
    *earlier, ending = _endings(view)
    seats = range(len(view.players))
    sure = [ending.share(seat) for seat in seats]
    possible = list(sure)
    choices = [_taking(ending)]
    for stop in reversed(earlier):
        mover = stop.taker
        waiting = Prospect(sure[mover], ending.share(mover), possible[mover], -ending.scores[mover])
        choices = [_taking(stop), Solution(PASS, waiting, ending)]
        choices.sort(key=lambda choice: choice.prospect, reverse=True)
        ending = choices[0].ending
        for seat in seats:
            sure[seat] = (max if seat == mover else min)(sure[seat], stop.share(seat))
            possible[seat] = max(possible[seat], stop.share(seat))
    return choices


def estimate(view: NoThanksView) -> list[Estimate]:
    solutions = solve(view)
    best = solutions[0].prospect
    return [
        Estimate(
            move=move,
            win=prospect.expected,
            margin=0.0,
            points=float(-prospect.saving),
            value=prospect.expected,
            behind=_behind(best, prospect),
            noise=0.0,
            samples=0,
            exact=True,
        )
        for move, prospect, _ in solutions
    ]


def _behind(best: Prospect, other: Prospect) -> float:
    if best.expected != other.expected or best.sure != other.sure:
        return max(best.expected - other.expected, GAMBLE * (other.sure < best.sure))
    return POINT * max(best.saving - other.saving, 0)


def _taking(ending: LastCardEnding) -> Solution:
    share = ending.share(ending.taker)
    return Solution(TAKE, Prospect(share, share, share, -ending.scores[ending.taker]), ending)


def _endings(view: NoThanksView) -> list[LastCardEnding]:
    assert view.offered is not None
    counters, seat = list(view.counted), view.seat
    costs = [scoring.cost(cards) for cards in view.cards]
    endings: list[LastCardEnding] = []
    while True:
        scores = [cost - held for cost, held in zip(costs, counters, strict=True)]
        scores[seat] += scoring.adds(view.cards[seat], view.offered) - view.pot - len(endings)
        endings.append(LastCardEnding(len(endings), seat, tuple(scores)))
        if not counters[seat]:
            return endings
        counters[seat] -= 1
        seat = view.left_of(seat)
