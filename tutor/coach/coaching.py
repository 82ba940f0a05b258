"""What the coach needs from a game."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from tutor.coach.estimates import Estimate
from tutor.engine.catalogue import Part
from tutor.engine.moves import Move
from tutor.engine.own_types import V_contra


class Coaching(Protocol[V_contra]):
    WIN_LABEL: str  # what `Estimate.win` is the chance of
    POINTS_LABEL: str

    def estimate(self, view: V_contra, seed: int, /, *, quick: bool = False) -> list[Estimate]:
        """One estimate for each legal move, best first."""

    def reason(self, view: V_contra, ranked: Sequence[Estimate], /) -> str:
        """Why the first move is the best."""

    def assumes(self, view: V_contra, ranked: Sequence[Estimate], /) -> str:
        """How the estimates were made."""

    def warm(self) -> None:
        """Compile the rollouts, or load them from the cache."""

    def throughput(self, view: V_contra, rollouts: int, /) -> int:
        """Play this many rollouts, and return the number of moves made."""

    def assumed_player(self, seed: int, /) -> Callable[[V_contra], Move]:
        """An opponent of the kind that the estimates assume."""

    def outcome(self, view: V_contra, later: V_contra, /) -> float | None:
        """How the chance that was estimated at `view` came out, once `later` shows it."""


class Penalties(Protocol[V_contra]):
    """For a game whose rules let a wrong move stand, at a price."""

    def cost_of_slip(self, view: V_contra, move: Any, seed: int, /) -> float:
        """On the scale of `Estimate.loss`. The move is one of the game's own."""


coaching_of = Part[Coaching[Any]]("coaching")
penalties_of = Part[Penalties[Any]]("penalties")
