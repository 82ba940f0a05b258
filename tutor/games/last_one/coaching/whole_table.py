"""Every seat's chance of winning the game, as an onlooker who sees no hand would put it."""

import numpy as np

from tutor.coach.compiled import rollout_seed
from tutor.games.last_one.coaching.outlook import strengths
from tutor.games.last_one.rollouts.encoding import lay_out
from tutor.games.last_one.rollouts.table import TABLE
from tutor.games.last_one.rollouts.whole_table import points_left
from tutor.games.last_one.rules.rounds import still_in
from tutor.games.last_one.rules.state import State
from tutor.games.last_one.rules.view import view

_SAMPLES = 2000


def table_chances(state: State, seed: int) -> tuple[float, ...]:
    seats, tables = still_in(state), np.zeros(2, TABLE)
    seen = view(state, state.turn or 0, (), all_open=False)
    unseen = lay_out(tables[0], seen, [])
    sizes = np.array([len(state.hands[seat]) for seat in seats], np.int64)
    points = np.empty((_SAMPLES, len(seats)), np.int64)
    points_left(tables, unseen, sizes, rollout_seed(seed), points)
    totals = tuple(state.totals[seat] for seat in seats)
    after = strengths(totals, state.options["limit"])[np.arange(len(seats)), points]
    finished = after[after.any(axis=1)]
    shares = (finished / finished.sum(axis=1, keepdims=True)).mean(axis=0)
    by_seat = dict(zip(seats, map(float, shares), strict=True))
    return tuple(by_seat.get(seat, 0.0) for seat in range(len(state.players)))
