from tutor.games.no_thanks.players import price
from tutor.games.no_thanks.rules.state import PASS, TAKE


def threshold_player(limit):
    """A player like `casual`, but with another limit than 12."""
    return lambda view: TAKE if price(view) <= limit or not view.counters else PASS
