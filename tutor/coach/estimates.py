"""What a game's simulation or solver finds out about each move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.engine.moves import Move

FIRST_FACT = 3  # the column of a rollout's result with which `Estimate.facts` begins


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

    @property
    def shown(self) -> tuple[int, int, float]:
        """Its figures as a reader sees them, each higher for better, the deciding one first."""
        outlook = self.win if self.outlook is None else self.outlook
        return round(100 * outlook), round(100 * self.win), -round(self.points, 1)


def true_to_figures(ranked: Sequence[Estimate]) -> list[Estimate]:
    """The ranking, with a close call wherever the figures that are shown would contradict it.

    Moves are ranked by finer measures than those shown. None is called worse that looks as good or
    has the higher chance of winning, and one that does both goes first.
    """

    def looks_as_good(one: Estimate, other: Estimate) -> bool:
        return all(own >= theirs for own, theirs in zip(one.shown, other.shown, strict=True))

    first = ranked[0]
    if first.exact:  # It may prefer a sure thing to better figures, and then says so.
        return list(ranked)
    best = max(
        (each for each in ranked if looks_as_good(each, first)), key=lambda each: each.shown[0]
    )
    level = [
        each
        for each in ranked
        if each is first
        or (each.loss and (looks_as_good(each, best) or each.shown[0] > best.shown[0]))
    ]
    leaders = {each.move: replace(each, behind=0.0) for each in (best, *level)}
    return [*leaders.values(), *(each for each in ranked if each.move not in leaders)]


def is_close(ranked: Sequence[Estimate]) -> bool:
    """Whether the best two of these estimates, given best first, cannot be told apart."""
    return len(ranked) > 1 and ranked[1].loss == 0
