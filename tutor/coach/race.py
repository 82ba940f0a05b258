"""Play every move out on the same samples, and stop spending on those that are clearly behind."""

import math
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor.coach.cancellation import stop_if_abandoned
from tutor.coach.estimates import FIRST_FACT, Estimate
from tutor.coach.intervals import Z_95, share_margin
from tutor.engine.moves import Move

WIN, VALUE, POINTS = range(FIRST_FACT)
"""The columns of a rollout's result. A game may count facts of its own from FIRST_FACT on."""

Results = NDArray[np.float64]
PlayOut = Callable[[NDArray[np.int64], int, int], Results]
"""(indices of moves, first sample, number of samples) -> results[move, sample, column]."""


_AT_A_TIME = 1024  # rollouts between two looks at whether the result is still wanted
_FEWEST = 32  # samples that are worth a look


@dataclass(frozen=True)
class Budget:
    """How many samples a move gets: `first`, then doubling up to `most` while it keeps up."""

    first: int
    most: int
    drop_at: float = 3.0
    """Standard errors behind the leader at which a move is dropped. It is more than Z_95
    because the gap is looked at after every doubling."""
    work: int | None = None
    """For all the moves together. Where that is tight, each starts and ends with fewer samples."""


def race(
    moves: Sequence[Move], play_out: PlayOut, budget: Budget, costs: Sequence[int] = ()
) -> list[Estimate]:
    """Estimate each of `moves`, best first. `costs` has the work that a rollout of each takes."""
    work, costs = budget.work or sys.maxsize, costs or [1] * len(moves)
    running = list(range(len(moves)))
    played = min(budget.first, max(work // (4 * sum(costs)), _FEWEST))
    results = list(_play(play_out, running, 0, played))
    while True:
        best = max(running, key=lambda index: results[index][:, VALUE].mean())
        running = [
            index
            for index in running
            if index == best or _keeps_up(results[index], results[best], budget.drop_at)
        ]
        spent = sum(cost * len(own) for cost, own in zip(costs, results, strict=True))
        affordable = (work - spent) // sum(costs[index] for index in running)
        count = min(played, budget.most - played, affordable)
        if len(running) == 1 or count < _FEWEST:
            break
        batches = _play(play_out, running, played, count)
        for index, batch in zip(running, batches, strict=True):
            results[index] = np.concatenate((results[index], batch))
        played += count

    estimates = [
        _estimate(move, own, results[best]) for move, own in zip(moves, results, strict=True)
    ]
    leader = estimates.pop(best)
    return [leader, *sorted(estimates, key=lambda estimate: (estimate.loss, estimate.behind))]


def _play(play_out: PlayOut, moves: list[int], first: int, count: int) -> Results:
    indices, step, parts = np.array(moves, dtype=np.int64), max(_AT_A_TIME // len(moves), 1), []
    for start in range(first, first + count, step):
        stop_if_abandoned()
        parts.append(play_out(indices, start, min(step, first + count - start)))
    return np.concatenate(parts, axis=1)


def _gap(own: Results, leader: Results) -> tuple[float, float]:
    """The mean shortfall against the leader on the samples both played, and its standard error."""
    shortfall = leader[: len(own), VALUE] - own[:, VALUE]
    return float(shortfall.mean()), float(shortfall.std()) / math.sqrt(len(own))


def _keeps_up(own: Results, leader: Results, drop_at: float) -> bool:
    behind, error = _gap(own, leader)
    return behind <= drop_at * error


def _estimate(move: Move, own: Results, leader: Results) -> Estimate:
    means = own.mean(axis=0).tolist()
    behind, error = _gap(own, leader)
    return Estimate(
        move=move,
        win=means[WIN],
        margin=share_margin(means[WIN], len(own)),
        points=means[POINTS],
        value=means[VALUE],
        behind=max(behind, 0.0),
        noise=Z_95 * error,
        samples=len(own),
        facts=tuple(means[FIRST_FACT:]),
    )
