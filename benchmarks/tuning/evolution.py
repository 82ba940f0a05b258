"""What the tuning scripts share: an evolution strategy, whole games, and writing the result."""

import functools
import json
import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import tutor
from tutor.coach.race import Results
from tutor.games.no_thanks.rollouts import rollout
from tutor.games.no_thanks.rollouts.inference import seated, unread
from tutor.games.no_thanks.rollouts.plan import Plan
from tutor.games.no_thanks.rollouts.styles import Styles, whims
from tutor.games.no_thanks.rollouts.views import start_of
from tutor.games.no_thanks.rules.view import NoThanksView

Point = NDArray[np.float64]
SIZES = (3, 5, 7)


def uphill(
    point: Point,
    nudge: Point,
    score: Callable[[Point, int], float],
    pairs: int,
    chance: np.random.Generator,
) -> Point:
    """A step towards a better score. Opposite nudges are tried in pairs, on the same luck."""
    nudges = nudge * chance.standard_normal((pairs, *point.shape))
    seeds = chance.integers(2**40, size=pairs).tolist()
    gains = np.array(
        [
            score(point + way, seed) - score(point - way, seed)
            for way, seed in zip(nudges, seeds, strict=True)
        ]
    )
    step: Point = np.tensordot(gains, nudges, 1) / (pairs * np.sqrt(np.mean(gains**2)) + 1e-9)
    return step


def tables(pool: Styles, players: int, count: int, chance: np.random.Generator) -> Styles:
    """Line-ups from a pool of styles, by [seat, trait, table]. Half are of one style only."""
    chosen = chance.integers(pool.shape[1], size=(players, count))
    chosen[:, ::2] = chosen[0, ::2]
    return seated(pool, chosen)


def whole_games(styles: Styles, plan: Plan, follow: int, seed: int, games: int) -> Results:
    """Seat 0's mean result at these tables, in compiled code from the first card to the last."""
    model = rollout.Model(plan, unread(styles), whims())
    start, moves = opening(len(styles), seed % 200), np.array([follow])
    played = rollout.play_out(start, model, moves, seed, 0, games, rollout.NO_TRACE)
    means: Results = played[0].mean(axis=0)
    return means


@functools.cache
def opening(players: int, deal: int) -> rollout.Start:
    """Tuning deals from negative seeds, which no benchmark uses."""
    view = tutor.new_game("No Thanks!", list("ABCDEFG"[:players]), seed=-1 - deal).view("A")
    assert isinstance(view, NoThanksView)
    return start_of(view)


def rounded(point: Point) -> object:
    return (point.astype(float).round(3) + 0.0).tolist()


def save(path: Path, data: object) -> None:
    """Write JSON with each list of numbers on one line."""
    text = json.dumps(data, indent=2)
    text = re.sub(r"\[[^][{}]*\]", lambda row: json.dumps(json.loads(row[0])), text)
    path.write_text(text + "\n", encoding="utf-8")
