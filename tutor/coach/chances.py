"""Everybody's chance of winning over a game, from one model of the whole table."""

from math import ceil
from typing import Any, Protocol

from tutor.coach.cancellation import stop_if_abandoned
from tutor.engine.catalogue import Part
from tutor.engine.own_types import S_contra
from tutor.engine.timeline import Timeline

_MOST_POINTS = 150


class WholeTable(Protocol[S_contra]):
    def table_chances(self, state: S_contra, seed: int, /) -> tuple[float, ...]:
        """Each seat's share of the win while somebody must decide, if all play on alike."""


whole_table_of = Part[WholeTable[Any]]("coaching.whole_table")


def chances_over(timeline: Timeline, seed: int = 0) -> dict[int, tuple[float, ...]]:
    """Each seat's share of the win, by the number of moves made. The shares add up to 1.

    The model may use what a seat hides, so this is not for a reader who watches from one seat.
    """
    model = whole_table_of(timeline.setup.game)
    decisions = [index for index, line in enumerate(timeline.lines) if line.move is not None]
    chances = {}
    for made in range(0, len(decisions), ceil(len(decisions) / _MOST_POINTS) or 1):
        stop_if_abandoned()
        chances[made] = model.table_chances(timeline.moment(decisions[made]).state, seed)
    state = timeline.state
    if state.over:
        winners, seats = timeline.rules.winners(state), range(len(state.players))
        chances[len(decisions)] = tuple((seat in winners) / len(winners) for seat in seats)
    elif state.turn is not None:
        chances[len(decisions)] = model.table_chances(state, seed)
    return chances
