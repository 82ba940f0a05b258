"""What a misplay or a forgotten call costs."""

from tutor.games.last_one.coaching.simulation import cost_of_slip
from tutor.games.last_one.coaching.themes import slip_theme, slips_risked

__all__ = ["cost_of_slip", "slip_theme", "slips_risked"]
