"""What a game's simulation or solver finds out about each move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.engine.moves import Move


@dataclass(frozen=True)
class Estimate:
    """How one move turned out over the samples that it was given."""

    move: Move
    win: float
    margin: float
    """Half the 95% interval of `win`."""
    points: float
    value: float
    """What ranks the moves: a smoothed chance, from 0 to 1."""
    behind: float
    """How far `value` falls short of the best move's, on the samples that both played."""
    noise: float
    """Half the 95% interval of `behind`."""
    samples: int
    exact: bool = False
    facts: tuple[float, ...] = ()
    """The means of whatever else the game's rollouts count, for use in reasons."""
    outlook: float | None = None
    """The chance of winning the whole game, where `win` is the chance of something else."""

    @property
    def loss(self) -> float:
        """How much worse than the best this move is; 0 if chance could explain the gap."""
        return self.behind if self.behind > self.noise else 0.0


def is_close(ranked: Sequence[Estimate]) -> bool:
    """Whether the best two of these estimates, given best first, cannot be told apart."""
    return len(ranked) > 1 and ranked[1].loss == 0
