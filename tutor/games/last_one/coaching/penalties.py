"""What a misplay or a forgotten call costs."""

from tutor.games.last_one.coaching.simulation import cost_of_slip
from tutor.games.last_one.coaching.themes import slip_theme, slips_risked
from tutor.games.last_one.rules.moves import LastOneMove, action

__all__ = ["cost_of_slip", "meant", "slip_theme", "slips_risked"]


def meant(move: LastOneMove) -> LastOneMove:
    return action("play", move.card, move.named, call=True)
