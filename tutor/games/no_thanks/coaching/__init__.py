"""What the shared coach needs from No Thanks! docs/coach-method.md describes the method."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tutor.coach.coaching import Rivals
from tutor.coach.compiled import rollout_seed
from tutor.coach.estimates import Estimate
from tutor.coach.race import Budget, Results, race
from tutor.engine.game import new_game
from tutor.engine.moves import Move
from tutor.games.no_thanks import last_card
from tutor.games.no_thanks.coaching.themes import theme as theme
from tutor.games.no_thanks.rollouts import rollout
from tutor.games.no_thanks.rollouts.family import everyday, league
from tutor.games.no_thanks.rollouts.views import model_among, model_of, start_of
from tutor.games.no_thanks.rules.book import NAME
from tutor.games.no_thanks.rules.state import TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

ADVICE = Budget(first=4096, most=16384)
EXPERT = Budget(first=256, most=8192, drop_at=2.5)
VISIBLE_LEAD = 0.002
"""A lead in the chance of winning that is big enough to show once it is rounded."""
WORTH_OF_A_POINT, TINY_GAIN = 0.001, 0.03
"""A tiny gain in chance is a close call unless it repays the points of score that it costs."""


def estimate(view: NoThanksView, seed: int, *, quick: bool = False) -> list[Estimate]:
    """One estimate for each legal move, best first."""
    if quick and view.cards_left:
        return _race(view, model_of(view), seed, EXPERT)
    return estimate_by(view, model_of(view), seed, ADVICE)


def estimate_by(
    view: NoThanksView, model: rollout.Model, seed: int, budget: Budget
) -> list[Estimate]:
    if not view.cards_left:
        return last_card.estimate(view)
    ranked = _race(view, model, seed, budget)
    return ranked if len(ranked) == 1 else _fairly(*ranked)


def estimate_against(
    view: NoThanksView, seed: int, rivals: Rivals, budget: Budget
) -> list[Estimate]:
    if not view.cards_left:
        return last_card.estimate(view)
    players = len(view.players)
    pool = everyday() if rivals == "weak" else league(players)
    return _race(view, model_among(pool, players), seed, budget)


def _race(view: NoThanksView, model: rollout.Model, seed: int, budget: Budget) -> list[Estimate]:
    start = start_of(view)
    codes = np.array([rollout.TAKES if move == TAKE else rollout.PASSES for move in view.moves])

    def play_out(indices: NDArray[np.int64], first: int, count: int) -> Results:
        return rollout.play_out(
            start, model, codes[indices], rollout_seed(seed), first, count, rollout.NO_TRACE
        )

    return race(view.moves, play_out, budget)


def _fairly(best: Estimate, other: Estimate) -> list[Estimate]:
    """Where two ways of counting disagree, neither move can be called a mistake."""
    if other.win > best.win + VISIBLE_LEAD:  # One wins more often, and the other by more.
        return [replace(other, behind=0.0), best]
    gain = max(best.win - other.win, other.behind)
    if gain < min(WORTH_OF_A_POINT * (best.points - other.points), TINY_GAIN):
        return [best, replace(other, behind=0.0)]
    return [best, other]


def is_obvious(_view: NoThanksView, _move: Move) -> bool:
    """Even a free card may be worth sending round, and a forced take is never judged."""
    return False


def warm() -> None:
    view = new_game(NAME, ["A", "B", "C"], seed=0).view("A")
    assert isinstance(view, NoThanksView)
    estimate(view, 0, quick=True)
