"""Scores as a teacher types or pastes them. What could be read in two ways is refused."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.engine.errors import TutorError, quoted
from tutor.records.source import tidy

MOST_SCORES = 1000
_MOST_CHARACTERS = 100_000
_DASHES = ("-", "–", "—")
_SCORE = re.compile(r"([-+−–]?[0-9]{1,4})\.?")
_BULLET = re.compile(r"^(?:[0-9]{1,3}[.)]|[-*•]) (?=[^\W\d])")
_UNIT = re.compile(r"(?<=[0-9]) ?(?:points?|pts?)\b", re.IGNORECASE)
_MINUS = re.compile(r"\b(?:minus|negative) (?=[0-9])", re.IGNORECASE)
_AND = re.compile(r"(?<=[0-9]),? (?:and|&) ")
_QUOTED = re.compile(r'"([^"]*)"')


class TypedScore(NamedTuple):
    name: str  # may be empty
    score: int


def typed_scores(text: str) -> list[TypedScore]:
    """Scores, each after a name or not: "Ann 34, Bo -2", "Table 1: 34", or just "34 12 55"."""
    if len(text) > _MOST_CHARACTERS:
        raise TutorError(f"that is too much text: the limit is {_MOST_CHARACTERS:,} characters")
    scores = [each for line in text.splitlines() for item in _items(line) for each in _read(item)]
    if len(scores) > MOST_SCORES:
        raise TutorError(f"that is too many scores: the limit is {MOST_SCORES:,}")
    return scores


def _items(line: str) -> list[str]:
    """The line cut at its commas. A name and a score in two cells become "name: score"."""
    line = _QUOTED.sub(lambda found: found[1].replace(",", " "), line).strip()
    if line.count("\t") == 1 and not re.search("[,;:]", line):
        line = line.replace("\t", ":")
    line = _UNIT.sub("", _BULLET.sub("", tidy(line))).replace("=", ":")
    line = _AND.sub(", ", _MINUS.sub("−", line))
    items: list[str] = []
    for cell in filter(None, map(str.strip, re.split("[,;]", line))):
        if items and _SCORE.fullmatch(cell) and not _SCORE.fullmatch(_words(items[-1])[-1]):
            items[-1] = f"{items[-1].rstrip(':')}: {cell}"
        else:
            items.append(cell)
    return items


def _words(item: str) -> list[str]:
    return item.replace(":", " : ").split()


def _read(item: str) -> Iterator[TypedScore]:
    # A true minus sign is one wherever it stands, and so is a dash after a colon.
    signed = re.sub(r"(−|: ?[-–]) (?=[0-9])", r"\1", item)
    words = _words(re.sub(r"(?<=\w)([-–—] )", r" \1", signed))  # "Bo- 2" is as unclear as "Bo - 2"
    name: list[str] = []
    last, after_colon = "", False
    for word, following in zip(words, [*words[1:], ""], strict=True):
        number = _SCORE.fullmatch(word)
        if word == ":":
            after_colon = True
        elif not number or following == ":":
            if last and not after_colon and ":" in words:
                raise TutorError(f"{quoted(item)} is unclear: put a comma after each score")
            name.append(word)
            after_colon = after_colon and not last
            last = ""
        else:
            if last and not after_colon:
                raise TutorError(
                    f"{quoted(item)} has two numbers in a row: if the first belongs to the "
                    'name, put a colon after it, as in "Table 1: 34"'
                )
            score = int(re.sub("[−–]", "-", number[1]))
            if name and name[-1] in _DASHES:
                dash = name.pop()
                if word[0].isdigit() and score:
                    numbered = item.rpartition(dash)[0].strip()  # such as "Table 1"
                    who = " ".join(name) or (numbered and f"{numbered}:")
                    raise TutorError(
                        f"{quoted(item)} could mean {score} or −{score}: write "
                        f"{quoted(f'{who} {score}'.strip())} or {quoted(f'{who} -{score}'.strip())}"
                    )
            yield TypedScore(" ".join(name), score)
            last, name = " ".join(name) or last, []
    if name:
        raise TutorError(f'{quoted(" ".join(name))} has no score: write it like "Ann 34"')
