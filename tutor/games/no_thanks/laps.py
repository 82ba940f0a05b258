"""The same position with more or fewer counters on the offered card."""

from dataclasses import replace

from tutor.games.no_thanks.rules.events import Passed
from tutor.games.no_thanks.rules.state import PASS, TAKE
from tutor.games.no_thanks.rules.view import NoThanksView


def most_counters(view: NoThanksView) -> int:
    """The most that the card can carry when it comes round, with this seat still free to refuse."""
    laps = min(held - (seat == view.seat) for seat, held in enumerate(view.counted))
    return view.pot + len(view.players) * max(laps, 0)


def after_laps(view: NoThanksView, laps: int) -> NoThanksView:
    """The very view that this seat will have, if everybody refuses so many times."""
    assert view.offered is not None
    seats = len(view.players)
    lap = (Passed(view.players, (view.seat + step) % seats, view.offered) for step in range(seats))
    later = with_counters(view, view.pot + laps * seats)
    return replace(later, history=view.history + tuple(lap) * laps)


def with_counters(view: NoThanksView, pot: int) -> NoThanksView:
    """Counters come from the seats in turn, as passes would bring them, and go back likewise."""
    counted, seats = list(view.counted), len(view.players)
    for step in range(min(pot - view.pot, 0), max(pot - view.pot, 0)):
        counted[(view.seat + step) % seats] += 1 if step < 0 else -1
    own = counted[view.seat]
    moves = (TAKE, PASS) if own else (TAKE,)
    return replace(view, pot=pot, counted=tuple(counted), counters=own, moves=moves)
