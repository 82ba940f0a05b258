"""The same position with more or fewer counters on the card, moved there as passes would."""

from dataclasses import replace

from tutor.games.no_thanks.rules.events import Passed
from tutor.games.no_thanks.rules.state import PASS, TAKE
from tutor.games.no_thanks.rules.view import NoThanksView


def on_offer(view: NoThanksView) -> tuple[int, int, int]:
    """The card, its counters, and the most that it can carry while this seat still has a choice."""
    assert view.offered is not None
    spare = [held - (seat == view.seat) for seat, held in enumerate(view.counted)]
    return view.offered, view.pot, view.pot + len(spare) * max(min(spare), 0)


def with_counters(view: NoThanksView, pot: int) -> NoThanksView:
    """After whole laps this is the very view that play would bring, so the advice is too."""
    assert view.offered is not None
    counted, history, seats = list(view.counted), list(view.history), len(view.players)
    for step in range(pot - view.pot):
        seat = (view.seat + step) % seats
        counted[seat] -= 1
        history.append(Passed(view.players, seat, view.offered))
    for step in range(1, view.pot - pot + 1):
        counted[(view.seat - step) % seats] += 1
    passes = [place for place, event in enumerate(history) if _refuses(event, view.offered)]
    if undone := passes[::-1][: max(view.pot - pot, 0)]:
        del history[undone[-1] :]
    own = counted[view.seat]
    return replace(
        view,
        pot=pot,
        counted=tuple(counted),
        counters=own,
        history=tuple(history),
        moves=(TAKE, PASS) if own else (TAKE,),
    )


def _refuses(event: object, card: int) -> bool:
    return isinstance(event, Passed) and event.card == card
