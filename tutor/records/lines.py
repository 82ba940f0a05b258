"""One line of a record's play: whom it names, what it says, and what the rules make of it."""

import re

from tutor.engine.errors import IllegalMove, TutorError, quoted
from tutor.engine.moves import Line
from tutor.engine.names import name_key
from tutor.engine.position import Position
from tutor.engine.record import MARKS
from tutor.engine.ruleset import Fact
from tutor.engine.setup import Setup
from tutor.engine.words import listing

_MOVE_NUMBER = re.compile(r"\d+\. ?")


def split_mark(text: str) -> tuple[str, str]:
    text = text.removesuffix(".").rstrip()
    bare = text.rstrip("!?")
    mark = text[len(bare) :]
    if mark == "!" and bare.lower().endswith("thanks"):
        mark = ""  # it is part of the phrase
    if mark and mark not in MARKS:
        raise TutorError(f"{quoted(mark)} is not a mark: the marks are {' '.join(MARKS)}")
    return bare.rstrip().removesuffix("."), mark


def opens_position(text: str) -> bool:
    return _bare(text) == ["position"]


def names_a_player(setup: Setup, text: str) -> bool:
    return len(_readings(setup, text)) > 1


def is_play(setup: Setup, text: str) -> bool:
    """Whether a text is worded as a line of play, even one that the rules would refuse."""
    try:
        play(setup, setup.empty_table(), re.split("[#()!?]", text)[0].strip())
    except TutorError as error:
        return isinstance(error, IllegalMove) or opens_position(text)
    return True


def fact(setup: Setup, text: str) -> Fact:
    readings = _readings(setup, text.removesuffix("."))
    return next(
        Fact(seat, tuple(words))
        for seat, words in readings
        if seat is None or (words and words[0].isalpha())
    )


def play(setup: Setup, before: Position, text: str) -> tuple[Line, Position]:
    """The line that a text stands for, and the table after it."""
    rules, errors = setup.rules, []
    readings = _readings(setup, text)
    for seat, words in readings:
        try:
            line, state = rules.read_line(before, seat, words), before.copy()
            for _ in rules.apply(state, line):
                pass
        except TutorError as error:
            errors.append(error)
        else:
            return line, state
    broken_rule = next((error for error in errors if isinstance(error, IllegalMove)), None)
    if broken_rule is None and len(readings) == 1:
        raise TutorError(f"{errors[0]} (the players are {listing(setup.players)})")
    raise broken_rule or errors[0]


def _words(text: str) -> list[str]:
    return name_key(text.replace(",", " ").replace(":", " ")).split()


def _bare(text: str) -> list[str]:
    """The words of a line, without a move number or a full stop."""
    number = _MOVE_NUMBER.match(text)
    return _words(text[number.end() if number else 0 :].removesuffix("."))


def _readings(setup: Setup, text: str) -> list[tuple[int | None, list[str]]]:
    """Whom a line may name, and its other words. A name can look like a move number or a verb."""
    bare = _bare(text)
    named = setup.named_seats(_words(text)) if _MOVE_NUMBER.match(text) else []
    return [*named, *setup.named_seats(bare), (None, bare)]
