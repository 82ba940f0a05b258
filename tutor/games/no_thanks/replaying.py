"""What a replay needs to know about No Thanks!"""

from tutor.engine.moves import Line
from tutor.games.no_thanks import rules
from tutor.games.no_thanks.notation import write_line
from tutor.games.no_thanks.state import State


def caption(line: Line, players: tuple[str, ...], seen_by: int | None) -> str:
    """A line of play for the move list."""
    return f"Card {line.cards[0]}" if line.seat is None else write_line(line, players, seen_by)


def seen_scores(state: State, seen_by: int | None) -> list[int | None]:
    """Each seat's score, or None where it would give hidden counters away."""
    everybody = seen_by is None or state.options["open_counters"]
    return [
        score if everybody or seat == seen_by or seat < state.scored else None
        for seat, score in enumerate(rules.scores(state))
    ]
