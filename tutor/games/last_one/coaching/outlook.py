"""What the points of a round do to each player's chance of winning the game."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tutor.games.last_one.rollouts.bits import ALL_POINTS

# A player's chance is in proportion to exp(slope * sqrt(room + CUSHION)), where room is the
# distance to the limit. Fitted by maximum likelihood to simulated games among equal players.
SLOPE_FOR_TWO, SLOPE_FOR_MORE, CUSHION = 0.32, 0.42, 20
# Beyond this lead a game is as good as decided, and the exponential would lose all differences.
_WIDEST_GAP = 12.0
_FURTHEST_LIMIT = 10**6


@lru_cache(maxsize=64)
def strengths(totals: tuple[int, ...], limit: int) -> NDArray[np.float64]:
    """[seat, points]: in proportion to the seat's chance once it has added those points."""
    slope = SLOPE_FOR_TWO if len(totals) == 2 else SLOPE_FOR_MORE
    beyond = max(limit - max(totals) - _FURTHEST_LIMIT, 0)
    rooms = [min(limit - total - beyond, 2 * _FURTHEST_LIMIT) for total in totals]
    now = np.array([slope * math.sqrt(room + CUSHION) for room in rooms])[:, None]
    later = np.array(rooms)[:, None] - np.arange(ALL_POINTS + 1)
    change = slope * np.sqrt(np.maximum(later, 0) + CUSHION) - now
    return np.where(later > 0, np.exp(np.maximum(now - now.max(), -_WIDEST_GAP) + change), 0.0)
