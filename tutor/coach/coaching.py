"""What the coach needs from a game."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from tutor.coach.estimates import Estimate
from tutor.engine.catalogue import Part
from tutor.engine.moves import Move
from tutor.engine.own_types import V_contra

if TYPE_CHECKING:
    from tutor.coach.race import Budget

Rivals = Literal["weak", "strong"]
RIVALS: tuple[Rivals, ...] = ("weak", "strong")


class Coaching(Protocol[V_contra]):
    def estimate(self, view: V_contra, seed: int, /, *, quick: bool = False) -> list[Estimate]:
        """One estimate for each legal move, best first."""

    def estimate_against(
        self, view: V_contra, seed: int, rivals: Rivals, budget: "Budget", /
    ) -> list[Estimate]:
        """The same, if all the rivals are of one kind whatever they have played so far."""

    def theme(self, view: V_contra, ranked: Sequence[Estimate], move: Move, /) -> str:
        """The id of the kind of mistake that this move is, given that it has a loss."""

    def is_obvious(self, view: V_contra, move: Move, /) -> bool:
        """Whether anybody would make this move, so that it earns no praise."""

    def warm(self) -> None:
        """Compile the rollouts, or load them from the cache."""


class Reason(NamedTuple):
    """Why the best move is the best."""

    facts: tuple[object, ...]  # what the words are made from: see the game's reasons.py
    text: str
    verdict: str  # one sentence without percentages, said to the player


class Reasons(Protocol[V_contra]):
    """The coach's words."""

    POINTS_LABEL: str

    @property
    def FACTS(self) -> Sequence[Callable[..., object]]:
        """Every class that a reason's facts are built from. Puzzles are stored by their names."""

    def win_label(self, view: V_contra, /) -> str:
        """What `Estimate.win` is the chance of, and on what assumption."""

    def outlook_label(self, view: V_contra, /) -> str:
        """What the chance that ranks the moves is of. It may be the same as `win_label`."""

    def reason(self, view: V_contra, ranked: Sequence[Estimate], /) -> Reason: ...

    def explain(self, view: V_contra, best: Any, facts: Sequence[Any], /) -> str:
        """The `text` of a reason with these facts. It needs no simulation."""

    def in_brief(self, view: V_contra, best: Any, facts: Sequence[Any], /) -> str:
        """Its `verdict`, if the best move is clear. It needs no simulation either."""

    def assumes(self, view: V_contra, ranked: Sequence[Estimate], /) -> str:
        """How the estimates were made."""


class Penalties(Protocol[V_contra]):
    """For a game whose rules let a wrong move stand, at a price."""

    def cost_of_slip(self, view: V_contra, move: Any, seed: int, /) -> float:
        """On the scale of `Estimate.loss`. The move is one of the game's own."""

    def meant(self, move: Any, /) -> Move:
        """The same move without its fault. It may not be legal."""

    def slip_theme(self, move: Any, /) -> str: ...

    def slips_risked(self, view: V_contra, move: Any, /) -> list[str]:
        """The themes of the slips that a player who makes this move might have made."""


coaching_of = Part[Coaching[Any]]("coaching")
reasons_of = Part[Reasons[Any]]("wording.reasons")
penalties_of = Part[Penalties[Any]]("coaching.penalties")
