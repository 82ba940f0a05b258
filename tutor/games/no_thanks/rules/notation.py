"""No Thanks! moves and lines of play as text."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tutor.engine.errors import TutorError, quoted
from tutor.engine.keyboards import plain
from tutor.engine.moves import Line, Move
from tutor.engine.numbers import read_number
from tutor.engine.words import does
from tutor.games.no_thanks.rules.play import governing_rule
from tutor.games.no_thanks.rules.refusals import Refused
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
_NUMBERS = {"no": "0", "a": "1", "one": "1"}
_CARD = r"(?:it|(?:the |a )?card|(?:the |an? )?(?:card )?(?P<card>[0-9]+))"
_TURNS_UP = re.compile(r"(?:card|turns? (?:up|over))(?: the| an?)? (?P<card>\S+)")
_TAKES = re.compile(rf"takes?(?: {_CARD})?(?: (?:and|with)(?: the| its)? (?P<pot>\w+) counters?)?")
_PASSES = re.compile(
    r"(?:pass(?:es)?|refuses?|declines?|(?:puts?|pays?) (?:a|one|1) counter"
    rf"|(?:says? )?[\"“'‘]?no thanks!?[\"”'’]?)(?:(?: on| to)? {_CARD})?"
)


@lru_cache(maxsize=64)
def parse_move(text: str) -> Move:
    words = plain(text).lower().replace(",", " ").strip().removesuffix(".").split()
    move = _MOVES.get(" ".join(words).replace("thanks!", "thanks"))
    if move is None:
        raise TutorError(f'{quoted(text)} is not a move: a player can only "take" or "pass"')
    return move


def read_line(state: State, seat: int | None, words: Sequence[str]) -> Line:
    """A line as a record has it, or as the tutor tells it. What it mentions must be so."""
    text = " ".join(words)
    if seat is not None and text in _MOVES:
        return Line(seat, str(_MOVES[text]), _MOVES[text])
    if turned := _TURNS_UP.fullmatch(text):
        if seat not in (None, state.turner) and state.offered is None:
            raise Refused(
                "must-turn-up", governing_rule(state), name=state.players[state.turner]
            ).error()
        return Line(None, "card", cards=(read_number(turned["card"], signed=False),))
    if seat is None:
        raise TutorError('a line is "card 33", or a player\'s name and then "takes" or "passes"')
    told = _TAKES.fullmatch(text) or _PASSES.fullmatch(text)
    if told is None:
        move = parse_move(text)
    else:
        move = TAKE if told.re is _TAKES else PASS
        _check_mentions(state, told["card"], told.groupdict().get("pot"))
    return Line(seat, str(move), move)


def _check_mentions(state: State, card: str | None, pot: str | None) -> None:
    if state.offered is None:
        return  # the rules refuse any move then
    if card and read_number(card) != state.offered:
        raise Refused(
            "not-on-offer", governing_rule(state), named=int(card), offered=state.offered
        ).error()
    if pot and (number := int(_NUMBERS.get(pot) or read_number(pot))) != state.pot:
        raise Refused(
            "wrong-pot", "nt.take", named=number, card=state.offered, pot=state.pot
        ).error()


def write_line(line: Line, players: tuple[str, ...], _seen_by: int | None) -> str:
    if line.seat is None:
        return f"card {line.cards[0]}"
    return does(players[line.seat], line.verb)
