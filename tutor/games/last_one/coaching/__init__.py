"""Last One's side of the coach: estimates for every move, and the reason for the best."""

from collections.abc import Sequence

from tutor.coach.estimates import Estimate
from tutor.engine.game import new_game
from tutor.games.last_one.coaching.reasons import reason
from tutor.games.last_one.coaching.rivals import assumed_player
from tutor.games.last_one.coaching.simulation import cost_of_slip, estimate, random_play, throughput
from tutor.games.last_one.rules.book import NAME
from tutor.games.last_one.rules.view import LastOneView

__all__ = [
    "POINTS_LABEL",
    "WIN_LABEL",
    "assumed_player",
    "assumes",
    "cost_of_slip",
    "estimate",
    "outcome",
    "random_play",
    "reason",
    "throughput",
    "warm",
]

WIN_LABEL = "chance of going out first"
POINTS_LABEL = "expected points added"


def assumes(view: LastOneView, estimates: Sequence[Estimate]) -> str:
    return (
        f"The round was played out on up to {estimates[0].samples:,} deals of the unseen cards "
        "that fit the play so far. It assumes careful play after this move, against a mix of "
        "weak and strong rivals. The order also weighs the totals and the limit."
    )


def warm() -> None:
    """Compile the kernel, or load it from the cache."""
    game = new_game(NAME, ["Ann", "Bo"], seed=0)
    view = game.view(game.to_move or "")
    assert isinstance(view, LastOneView)
    throughput(view, 1)


def outcome(view: LastOneView, later: LastOneView) -> float | None:
    """Whether the seat went out first in the round of `view`; None while that round goes on."""
    if len(later.results) == len(view.results):
        return None
    return float(later.results[len(view.results)][view.seat] == 0)
