"""Writes a record as clean text."""

from dataclasses import dataclass

from tutor.engine.errors import TutorError
from tutor.engine.record import DEEPEST, Entry, Record
from tutor.engine.setup import Setup
from tutor.engine.timeline import Timeline
from tutor.records.header import write_header
from tutor.records.reader import TOO_DEEP
from tutor.records.source import text_lines


@dataclass
class _Row:
    indent: str
    play: str = ""
    note: str = ""  # a comment or a question, which runs to the end of the line

    def __str__(self) -> str:
        return self.indent + "  ".join(filter(None, (self.play, self.note)))


def write(record: Record) -> str:
    setup = record.setup
    body = _comment_lines(record.introduction)
    if setup.position:
        body += ["position", *setup.rules.write_position(Timeline(setup).state)]
    body += map(str, _rows(setup, record.entries, 0))
    body += _ask_lines(record.ask)
    return "\n".join([*write_header(record), *([""] if body else []), *body]) + "\n"


def _rows(setup: Setup, entries: list[Entry], depth: int) -> list[_Row]:
    if depth > DEEPEST:
        raise TutorError(TOO_DEEP)
    indent, rows = "  " * depth, []
    for entry in entries:
        rows += [_Row(indent, note=line) for line in _ask_lines(entry.ask)]
        play = f"{setup.rules.write_line(entry.line, setup.players, None)} {entry.mark}".rstrip()
        first, *more = _comment_lines(entry.comment) or [""]
        rows += [_Row(indent, play, first), *(_Row(indent + "  ", note=line) for line in more)]
        for variation in filter(None, entry.variations):
            inner = _rows(setup, variation, depth + 1)
            inner[0].indent = indent + "( "
            next(row for row in reversed(inner) if row.play).play += " )"
            rows += inner
    return rows


def _comment_lines(text: str) -> list[str]:
    return [f"# {line}".rstrip() for line in text_lines(text.strip())] if text.strip() else []


def _ask_lines(text: str) -> list[str]:
    return [f"ask: {line}" for line in text_lines(text) if line] if text else []
