"""Last One's side of the coach: estimates for every move, and the theme of a bad one."""

from tutor.engine.game import new_game
from tutor.games.last_one.coaching.rivals import assumed_player
from tutor.games.last_one.coaching.simulation import estimate, estimate_against, throughput
from tutor.games.last_one.coaching.themes import is_obvious, theme
from tutor.games.last_one.rules.book import NAME
from tutor.games.last_one.rules.view import LastOneView

__all__ = [
    "assumed_player",
    "estimate",
    "estimate_against",
    "is_obvious",
    "outcome",
    "theme",
    "throughput",
    "warm",
]


def warm() -> None:
    """Compile the rollouts, or load them from the cache."""
    game = new_game(NAME, ["Ann", "Bo"], seed=0)
    view = game.view(game.to_move or "")
    assert isinstance(view, LastOneView)
    throughput(view, 1)


def outcome(view: LastOneView, later: LastOneView) -> float | None:
    """Whether the seat went out first in the round of `view`; None while that round goes on."""
    if len(later.results) == len(view.results):
        return None
    return float(later.results[len(view.results)][view.seat] == 0)
