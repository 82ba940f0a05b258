"""What a replay needs to know about No Thanks!"""

from tutor.engine.moves import Line, Move
from tutor.games.no_thanks.rules import play
from tutor.games.no_thanks.rules.notation import write_line
from tutor.games.no_thanks.rules.state import TAKE, State
from tutor.games.no_thanks.rules.view import NoThanksView

EXAMPLE_CARDS = {
    "1": "4 10 16",
    "2": "29 31",
    "3": "32 33 35",
    "4": "32 34",
    "5": "7 17 27",
    "6": "8 13",
}


def pointer(view: NoThanksView, move: Move) -> tuple[str, str]:
    return f"card-{view.offered}", "Take it" if move == TAKE else "Refuse it"


def caption(line: Line, players: tuple[str, ...], seen_by: int | None) -> str:
    """A line of play for the move list."""
    return f"Card {line.cards[0]}" if line.seat is None else write_line(line, players, seen_by)


def subject(state: State) -> str:
    return f"the {state.offered}"


def _as_seen(values: tuple[int, ...], state: State, seen_by: int | None) -> list[int | None]:
    """None in place of each value that would give hidden counters away."""
    everybody = seen_by is None or state.options["open_counters"]
    return [
        value if everybody or seat == seen_by or seat < state.scored else None
        for seat, value in enumerate(values)
    ]


def charted(state: State, seen_by: int | None) -> dict[str, list[int | None]]:
    """What the charts follow, by title and seat. The scores come first."""
    return {
        "Scores": _as_seen(play.scores(state), state, seen_by),
        "Counters": _as_seen(state.counters, state, seen_by),
    }
