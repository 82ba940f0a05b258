"""Every seat's chance of winning, if all play on like the league."""

import numpy as np

from tutor.coach.compiled import rollout_seed
from tutor.games.no_thanks import last_card
from tutor.games.no_thanks.reasons import SHARE
from tutor.games.no_thanks.rollouts import rollout
from tutor.games.no_thanks.rollouts.family import league
from tutor.games.no_thanks.rollouts.views import model_among, start_of
from tutor.games.no_thanks.rules.state import State
from tutor.games.no_thanks.rules.view import view as view_of

SAMPLES = 2048


def table_chances(state: State, seed: int) -> tuple[float, ...]:
    """Each seat's share of the win, while somebody must decide."""
    assert state.turn is not None
    view, players = view_of(state, state.turn, (), False), len(state.players)
    if not view.cards_left:
        return tuple(map(last_card.solve(view)[0].ending.share, range(players)))
    model, moves = model_among(league(players), players), np.array([rollout.FOLLOW_STYLE])
    results = rollout.play_out(
        start_of(view), model, moves, rollout_seed(seed), 0, SAMPLES, rollout.NO_TRACE
    )
    from_mover = results[0, :, SHARE : SHARE + players].mean(axis=0)
    return tuple(np.roll(from_mover, view.seat).tolist())
