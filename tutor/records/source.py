"""Cuts a record's text into pieces, evening out the ways in which people type."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tutor.engine.errors import IllegalMove, RecordError, TutorError
from tutor.engine.words import normalised

_LINE_END = re.compile(r"\r\n|\r|\n")
# Where the free text of a line begins: at a comment, or at a question that opens a segment.
_FREE_TEXT = re.compile(r"#|(?:^|(?<=[()])) ?(?:\d+\. ?)?ask ?:", re.IGNORECASE)
_SEGMENT = re.compile(r"[()]|[^()]+")
_FILLER = re.compile(r"\d*\.")  # a move number or a full stop beside a bracket


class Row(NamedTuple):
    number: int
    text: str

    def error(self, cause: str | TutorError) -> RecordError:
        if isinstance(cause, IllegalMove):
            return RecordError(cause.reason, self.number, self.text, cause.rule)
        return RecordError(str(cause), self.number, self.text)


class Piece(NamedTuple):
    kind: Literal["play", "(", ")", "comment", "ask"]
    text: str
    row: Row


def tidy(text: str) -> str:
    """One line, with single spaces and composed accents."""
    return " ".join(normalised("NFC", text.replace("\ufeff", "")).split())


def text_lines(text: str) -> list[str]:
    return [tidy(line) for line in _LINE_END.split(text)]


def rows(text: str) -> list[Row]:
    """The lines that are not blank, numbered as an editor would."""
    return [Row(number, line) for number, line in enumerate(text_lines(text), 1) if line]


def pieces(row: Row) -> Iterator[Piece]:
    free = _FREE_TEXT.search(row.text)
    for segment in _SEGMENT.finditer(row.text[: free.start()] if free else row.text):
        text = segment[0].strip()
        if text == "(":
            yield Piece("(", text, row)
        elif text == ")":
            yield Piece(")", text, row)
        elif text and not _FILLER.fullmatch(text):
            yield Piece("play", text, row)
    if free:
        yield Piece("comment" if free[0] == "#" else "ask", row.text[free.end() :].strip(), row)
