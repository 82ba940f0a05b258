"""What one seat knows in No Thanks!"""

from dataclasses import dataclass
from functools import cache

from tutor.engine.moves import Event
from tutor.engine.position import View
from tutor.games.no_thanks.rules.play import legal_moves
from tutor.games.no_thanks.rules.state import PublicFacts, State


@dataclass(kw_only=True)
class NoThanksView(PublicFacts, View):
    """The table, and one seat's secrets. docs/python.md describes the fields."""

    counters: int  # this seat's own
    counted: tuple[int, ...]  # everybody's, as anyone who watches each counter can work out
    counters_shown: tuple[bool, ...]  # whose counters the table may show to this seat

    def fingerprint(self) -> str:
        return f"{self.offered} {self.pot} {self.cards_left} {self.counters}"


def view(state: State, seat: int, history: tuple[Event, ...], all_open: bool) -> NoThanksView:
    seats, everybody = len(state.players), all_open or state.options["open_counters"]
    return NoThanksView(
        game=state.game,
        players=state.players,
        options=dict(state.options),
        turn=state.turn,
        over=state.over,
        cards=state.cards,
        offered=state.offered,
        pot=state.pot,
        cards_left=state.cards_left,
        scored=state.scored,
        seat=seat,
        moves=tuple(legal_moves(state)) if state.turn == seat else (),
        history=history,
        counters=state.counters[seat],
        counted=state.counters,
        counters_shown=_counters_shown(seats, seat, seats if everybody else state.scored),
    )


@cache
def _counters_shown(seats: int, own: int, opened: int) -> tuple[bool, ...]:
    return tuple(seat == own or seat < opened for seat in range(seats))
