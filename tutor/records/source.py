"""Cuts a record's text into pieces, evening out the ways in which people type."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tutor.engine.errors import IllegalMove, RecordError, TutorError
from tutor.engine.keyboards import plain, plain_until
from tutor.engine.words import normalised

_LINE_END = re.compile(r"\r\n|\r|\n")
# Where the free text of a line begins: at a comment, or at a question that opens a segment.
_FREE_TEXT = re.compile(r"#|(?:^|(?<=[()])) *+(?:\d+\. *+)?ask *+:", re.IGNORECASE)
_SEGMENT = re.compile(r"[()]|[^()]+")
_FILLER = re.compile(r"\d*\.")  # a move number or a full stop beside a bracket
_FENCE = re.compile(r"(```+|~~~+) ?[\w-]*")
_BULLET = re.compile(r"(?:> ?|[-*+–—] |[•◦▪‣·] ?|\d+\) )*+")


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
    return [
        Row(number, line)
        for number, line in enumerate(text_lines(text), 1)
        if any(map(plain, line))
    ]


def without_markdown(given: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """The rows without bullets or fences, and the prose around a fence, which becomes comments."""
    kept, prose, in_a_fence, fenced = [], [], False, False
    for row in (Row(number, _without_bullet(text)) for number, text in given):
        if _FENCE.fullmatch(plain(row.text)):
            in_a_fence = not in_a_fence
        elif row.text:
            kept.append(row)
            if in_a_fence:
                fenced |= plain(row.text).lower().startswith("game")
            elif not plain(row.text).startswith("#"):
                prose.append(row)
    if not fenced:
        return kept, []
    comments = {row: Row(row.number, f"# {row.text}") for row in prose}
    return [comments.get(row, row) for row in kept], prose


def _without_bullet(text: str) -> str:
    """Without the unseen marks that may start a line, too."""
    start = next(index for index, char in enumerate(text) if plain(char))
    return _BULLET.sub("", text[start:], count=1)


def evened(row: Row, players: Sequence[str]) -> Row:
    """A row of play as a plain keyboard types it. Its comment or question stays as it is."""
    return Row(row.number, plain_until(_FREE_TEXT, row.text, players))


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
