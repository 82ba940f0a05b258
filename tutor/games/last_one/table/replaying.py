"""What a replay needs to know about Last One."""

from tutor.engine.moves import Line, Move
from tutor.games.last_one.rules.cards import DECK, JOKER, SUIT_NAMES
from tutor.games.last_one.rules.moves import DRAW, LastOneMove
from tutor.games.last_one.rules.notation import write_line
from tutor.games.last_one.rules.state import State
from tutor.games.last_one.rules.view import LastOneView

_FOR_READING = {str(card): card.face for card in DECK} | SUIT_NAMES | {"start": "Start"}
EXAMPLE_CARDS = {
    "1": "2D AS JH",
    "2": "4H 5H 6H",
    "3": "3S 3D 3H",
    "4": "9C",
    "5": "KH JS 8C",
    "6": "7C JOKER",
}


def pointer(view: LastOneView, move: Move) -> tuple[str, str]:
    assert isinstance(move, LastOneMove)
    if move.card is None:
        return "stock" if move == DRAW else f"seat-{view.seat}", move.label
    piece = f"JOKER-{view.seat}-0" if move.card == JOKER else move.card
    return piece, "“Last one!”" if move.call else move.short_label


def caption(line: Line, players: tuple[str, ...], seen_by: int | None) -> str:
    """A line of play for the move list: as in a record, but with suit signs."""
    name = "" if line.seat is None else players[line.seat]
    words = write_line(line, players, seen_by).removeprefix(name).split(" ")
    text = " ".join(_FOR_READING.get(word, word) for word in words)
    return name + text.replace(" last one", ", “last one”")


def subject(state: State) -> str:
    return f"round {state.round}"


def charted(state: State, _seen_by: int | None) -> dict[str, list[int | None]]:
    """What the charts follow, by title and seat. The scores come first. Everybody knows both."""
    return {"Scores": list(state.totals), "Cards in hand": list(map(len, state.hands))}
