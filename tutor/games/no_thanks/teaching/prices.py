"""What questions about a card's price need from No Thanks!"""

from dataclasses import replace

from tutor.engine.moves import Move
from tutor.games.no_thanks.laps import with_counters as with_counters
from tutor.games.no_thanks.rules.state import PASS, TAKE, State
from tutor.games.no_thanks.rules.view import view


def move(takes: bool) -> Move:
    return TAKE if takes else PASS


def emptied(state: State) -> State:
    """Counters are hidden again too, for whoever plays on from here."""
    counters = with_counters(view(state, state.turn or 0, (), False), 0).counted
    return replace(state, pot=0, counters=counters, options={**state.options, "open_counters": 0})
