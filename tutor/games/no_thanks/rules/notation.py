"""No Thanks! moves and lines of play as text."""

from collections.abc import Sequence
from functools import lru_cache

from tutor.engine.errors import TutorError, quoted
from tutor.engine.moves import Line, Move
from tutor.engine.numbers import read_number
from tutor.engine.words import does
from tutor.games.no_thanks.rules.state import PASS, TAKE, State

_MOVES = {
    "take": TAKE,
    "takes": TAKE,
    "pass": PASS,
    "passes": PASS,
    "no thanks": PASS,
    "say no thanks": PASS,
    "says no thanks": PASS,
}


@lru_cache(maxsize=64)
def parse_move(text: str) -> Move:
    move = _MOVES.get(" ".join(text.lower().replace(",", " ").split()).replace("thanks!", "thanks"))
    if move is None:
        raise TutorError(f'{quoted(text)} is not a move: a player can only "take" or "pass"')
    return move


def read_line(_state: State, seat: int | None, words: Sequence[str]) -> Line:
    if seat is not None:
        move = parse_move(" ".join(words))
        return Line(seat, str(move), move)
    if len(words) != 2 or words[0] != "card":
        raise TutorError('a line is "card 33", or a player\'s name and then "takes" or "passes"')
    return Line(None, "card", cards=(read_number(words[1], signed=False),))


def write_line(line: Line, players: tuple[str, ...], _seen_by: int | None) -> str:
    if line.seat is None:
        return f"card {line.cards[0]}"
    return does(players[line.seat], line.verb)
