"""What a Last One player saw, as a row of `tutor.decisions` has it."""

from sys import intern

from tutor.games.last_one.rules.cards import hand_value
from tutor.games.last_one.rules.legality import penalty
from tutor.games.last_one.rules.view import LastOneView


def columns(view: LastOneView) -> dict[str, int | float | str | bool]:
    assert view.dealer is not None
    return {
        "round": view.round,
        "phase": view.phase.value,
        "top": intern(str(view.top)),
        "named_suit": view.suit or "",
        "direction": view.direction,
        "dealer": view.dealer,
        "stock_size": view.stock_size,
        "held": " ".join(view.hand),
        "cards_held": len(view.hand),
        "hand_value": hand_value(view.hand),
        "total": view.totals[view.seat],
        "defending": view.defender == view.seat,
        "at_stake": 0 if view.defender is None else penalty(view.top_card),
    }
