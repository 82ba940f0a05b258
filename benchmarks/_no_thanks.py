"""What the benchmarks need to measure the No Thanks! coach."""

from collections.abc import Callable
from random import Random

import numpy as np

from tutor.engine.moves import Move
from tutor.games.no_thanks.reasons import MOVES
from tutor.games.no_thanks.rollouts import rollout
from tutor.games.no_thanks.rollouts.family import CASUALS, EVERYDAY, KIN, family
from tutor.games.no_thanks.rollouts.inference import urges
from tutor.games.no_thanks.rollouts.styles import WHIM, WHIMS, Styles, whims
from tutor.games.no_thanks.rollouts.views import model_of, present_decision, start_of
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.state import PASS, TAKE
from tutor.games.no_thanks.rules.view import NoThanksView


def move_by(style: Styles, view: NoThanksView, whim: float = 0) -> Move:
    """The move of one style, given as a family of one."""
    return TAKE if not view.counters or urges(style, present_decision(view))[0] >= whim else PASS


def throughput(view: NoThanksView, rollouts: int) -> int:
    """Play this many rollouts, and return the number of moves made."""
    moves = np.array([rollout.FOLLOW_PLAN])
    results = rollout.play_out(
        start_of(view), model_of(view), moves, 0, 0, rollouts, rollout.NO_TRACE
    )
    return int(results[..., MOVES].sum())


def assumed_player(seed: int) -> Callable[[NoThanksView], Move]:
    """An opponent of the kind that the estimates assume."""
    pick = int(Random(f"style/{seed}").random() * (EVERYDAY + KIN + CASUALS))

    def player(view: NoThanksView) -> Move:
        style = family(len(view.players))[:, [pick]].copy()
        whim = whims()[int(Random(f"{seed}/{view.offered}").random() * WHIMS)]
        return move_by(style, view, whim * style[WHIM, 0])

    return player


def outcome(view: NoThanksView, later: NoThanksView) -> float | None:
    """The share of the win that the view's seat got, once `later` shows it."""
    if not later.over:
        return None
    winners = scoring.winners(later.cards, later.counted)
    return (view.seat in winners) / len(winners)
