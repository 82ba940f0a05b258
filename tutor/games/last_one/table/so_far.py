"""How a game stands, for a list of unfinished games."""

from tutor.drawing.lobby import SoFar
from tutor.games.last_one.rules.view import LastOneView


def so_far(view: LastOneView) -> SoFar:
    stage = "one round" if view.single_round else f"round {view.round}"
    if any(view.totals):
        return SoFar(stage, "Points", view.totals)
    return SoFar(stage, "Cards held", view.hand_sizes)
