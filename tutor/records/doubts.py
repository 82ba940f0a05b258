"""Warnings about header lines that are kept as text, but were probably meant to do something."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tutor.engine import catalogue
from tutor.engine.errors import quoted
from tutor.engine.keyboards import plain
from tutor.engine.setup import Setup
from tutor.records.lines import is_play
from tutor.records.source import Row

_SEED_WORDS = {"seed", "deal", "shuffle"}
_SMALL_WORDS = {"a", "and", "at", "for", "no", "or", "s"}
# Every option is a switch or a number, so a line with such a value may be one that is new.
_OPTION_VALUE = re.compile(r"(yes|no|true|false|on|off|[-+]?\d+) ?(\.|#.*)?", re.IGNORECASE)
_RULE_WORDS = {"option", "rule", "setting", "variant"}
_LABELS = {
    "age", "board", "class", "grade", "group", "id", "lesson", "number", "page", "room", "round",
    "table", "week", "year",
}  # fmt: skip


class _Setting(NamedTuple):
    key: str
    game: str  # empty if every game has it
    words: set[str]  # those by which people may know it
    value: str  # a pattern for the values that it takes


def doubt(setup: Setup, row: Row, key: str, value: str) -> str:
    """What is odd about a line with an unknown key. Empty if nothing is."""
    start = f"line {row.number}: {quoted(row.text)} is kept as text, and changes nothing"
    if is_play(setup, row.text):
        return f"{start}: for a line of play, leave out the colon"
    likely = max(
        _candidates(key, value),
        key=lambda each: (each.game in ("", setup.game), len(each.words & _words(key))),
        default=None,
    )
    if likely:
        elsewhere = "" if likely.game in ("", setup.game) else f", which only {likely.game} has"
        return f"{start}: did you mean {quoted(likely.key)}{elsewhere}?"
    if may_be_an_option(key, value):
        return (
            f"{start}: this card-tutor has no such option, and plays {setup.game} without it. "
            "If it is a rule of the game, upgrade card-tutor"
        )
    return ""


def may_be_an_option(key: str, value: str) -> bool:
    """Such a line cannot be refused, as a saved record may hold any line as free text."""
    if _RULE_WORDS & _words(key):
        return True
    return key not in _LABELS and bool(_OPTION_VALUE.fullmatch(plain(value)))


def _candidates(key: str, value: str) -> Iterator[_Setting]:
    for setting in _settings():
        named = _words(setting.key) <= _words(key) or _words(setting.key) == _words(value)
        if named or (setting.words & _words(key) and re.match(setting.value, value, re.IGNORECASE)):
            yield setting


@cache
def _settings() -> list[_Setting]:
    return [_Setting("seed", "", _SEED_WORDS, r"#?\d")] + [
        _Setting(
            option.name.replace("_", " "),
            game,
            _words(f"{option.name} {option.title}"),
            r"(yes|no|true|false|on|off|open)\b" if option.is_switch else r"\d",
        )
        for game in catalogue.names()
        for option in catalogue.ruleset(game).options
    ]


def _words(text: str) -> set[str]:
    found = set(re.findall("[a-z]+", text.lower())) - _SMALL_WORDS
    return {word.removesuffix("s") for word in found}
