"""Last One's side of the coach: estimates for every move, and the theme of a bad one."""

from tutor.engine.game import new_game
from tutor.games.last_one.coaching.simulation import Simulation, estimate, estimate_against
from tutor.games.last_one.coaching.themes import is_obvious, theme
from tutor.games.last_one.rules.book import NAME
from tutor.games.last_one.rules.view import LastOneView

__all__ = ["estimate", "estimate_against", "is_obvious", "theme", "warm"]


def warm() -> None:
    """Compile the rollouts, or load them from the cache."""
    game = new_game(NAME, ["Ann", "Bo"], seed=0)
    view = game.view(game.to_move or "")
    assert isinstance(view, LastOneView)
    simulation = Simulation(view, 0)
    simulation.play_out(simulation.codes([view.moves[0]]), 0, 1)
