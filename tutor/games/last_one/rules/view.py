"""What one seat knows in Last One."""

from dataclasses import dataclass
from typing import cast

from tutor.engine.moves import Event
from tutor.engine.position import View
from tutor.games.last_one.rules.legality import legal_moves
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.state import Cards, PublicFacts, State


@dataclass(kw_only=True)
class LastOneView(PublicFacts, View):
    """The table, and one seat's secrets. docs/python.md describes the fields."""

    moves: tuple[LastOneMove, ...]
    hand: Cards  # this seat's own, sorted by suit and rank
    drawn: Cards  # those of them that were drawn since the last decision
    hand_sizes: tuple[int, ...]
    open_hands: tuple[Cards | None, ...]  # None for each hand that this seat cannot see
    stock_size: int

    def fingerprint(self) -> str:
        return f"{self.round} {self.top} {' '.join(self.hand)}"


def view(state: State, seat: int, history: tuple[Event, ...], all_open: bool) -> LastOneView:
    moves = tuple(legal_moves(state)) if state.turn == seat else ()
    return LastOneView(
        **state.facts(PublicFacts),
        seat=seat,
        moves=cast("tuple[LastOneMove, ...]", moves),
        history=history,
        hand=state.hands[seat],
        drawn=state.drawn[1] if state.drawn and state.drawn[0] == seat else (),
        hand_sizes=tuple(map(len, state.hands)),
        open_hands=tuple(
            hand if all_open or other == seat or state.added_up[other] else None
            for other, hand in enumerate(state.hands)
        ),
        stock_size=len(state.stock),
    )
