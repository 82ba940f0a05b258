"""Reads a record, and checks every line of it against the rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from tutor.engine.errors import IllegalMove, RecordError, TutorError
from tutor.engine.moves import Line
from tutor.engine.position import Position
from tutor.engine.record import DEEPEST, Entry, Record
from tutor.engine.ruleset import FactError
from tutor.engine.timeline import Timeline
from tutor.records import lines, source
from tutor.records.header import has_format, is_header_line, read_header
from tutor.records.source import Piece, Row
from tutor.storage.reading import decode

LARGEST = 5 * 1024 * 1024
TOO_LARGE = "the record is too large: the limit is 5 MiB"
TOO_DEEP = f"variations are nested too deeply: the limit is {DEEPEST}"
_STRAY_COLON = '"key: value" lines must come before the play, and "ask:" needs a line of its own'


def read(text: str | bytes) -> Record:
    """The record in a text, exactly as it stands. The only error is a RecordError."""
    if not isinstance(text, str | bytes):
        raise RecordError(f"a record is text, not {type(text).__name__}: for a file, use load")
    if len(text) > LARGEST or (
        isinstance(text, str) and len(text.encode("utf-8", "replace")) > LARGEST
    ):
        raise RecordError(TOO_LARGE)
    rows = source.rows(text if isinstance(text, str) else decode(text))
    # A few things that people type, such as "Bo and Cy", also have a literal reading. A stored
    # record must keep that one, and so must any record whose play fits no other.
    stored = has_format(rows)
    try:
        return _read(rows, literally=stored)
    except RecordError as error:
        if not _has_two_readings(rows):
            raise
        try:
            record = _read(rows, literally=not stored)
        except RecordError as other:
            raise (other if stored and other.line > error.line else error) from None
        if not stored and _has_play_only_in_its_header(record):
            raise
        return record


def _has_two_readings(rows: Sequence[Row]) -> bool:
    try:
        (one, body), (other, other_body) = (_split(rows, literally=way) for way in (True, False))
    except RecordError:
        return True
    return (one.setup.players, body) != (other.setup.players, other_body)


def _has_play_only_in_its_header(record: Record) -> bool:
    if record.entries or record.setup.position:
        return False
    return any(lines.is_play(record.setup, " ".join(each)) for each in record.header.items())


def _split(rows: Sequence[Row], *, literally: bool) -> tuple[Record, Sequence[Row]]:
    rows, prose = (rows, []) if literally else source.without_markdown(rows)
    record, body = read_header(rows, literally=literally)
    for row in prose:
        if lines.is_play(record.setup, row.text):
            raise row.error("this line of play is outside the fence that holds the record")
    return record, body


def _read(rows: Sequence[Row], *, literally: bool) -> Record:
    record, rows = _split(rows, literally=literally)
    _check_brackets(
        piece for row in rows if re.search("[()]", row.text) for piece in source.pieces(row)
    )
    pieces = chain.from_iterable(map(source.pieces, rows))
    try:
        _RecordReader(record, literally=literally).read(pieces)
    except RecordError as error:
        if error.rule and record.warnings:  # The play may be right by the rules that were meant.
            error.cause += f". The cause may be that {record.warnings[0]}"
        raise
    return record


def _check_brackets(pieces: Iterator[Piece]) -> None:
    opened = []
    for piece in pieces:
        if piece.kind == "(":
            opened.append(piece.row)
            if len(opened) > DEEPEST:
                raise piece.row.error(TOO_DEEP)
        elif piece.kind == ")":
            if not opened:
                raise piece.row.error('this ")" closes no variation')
            opened.pop()
    if opened:
        raise opened[-1].error('this variation is never closed: end it with ")", before any "#"')


@dataclass
class _Branch:
    """The main line or a variation. `states[n]` is the table before `entries[n]`."""

    entries: list[Entry] = field(default_factory=list)
    states: list[Position] = field(default_factory=list)


class _RecordReader:
    def __init__(self, record: Record, *, literally: bool) -> None:
        self.record = record
        self.literally = literally
        self.branches = [_Branch(record.entries, [Timeline(record.setup).state])]
        self.latest: Entry | None = None  # the line that a comment would belong to
        self.comments: list[str] = []
        self.before_bracket = 0  # how many of them came before the latest "("
        self.asks: list[str] = []
        self.variations: list[tuple[Entry, list[Entry]]] = []

    def read(self, pieces: Iterator[Piece]) -> None:
        for piece in pieces:
            if piece.kind != "play":
                self._annotate(piece)
            elif lines.opens_position(piece.text):
                self._read_position(piece, pieces)
            else:
                self._play(piece)
        self._hand_over_comments()
        self.record.ask = "\n".join(self.asks)
        by_owner: dict[int, tuple[Entry, list[list[Entry]]]] = {}
        for owner, variation in self.variations:
            by_owner.setdefault(id(owner), (owner, []))[1].append(variation)
        for owner, variations in by_owner.values():
            owner.variations = tuple(variations)

    def _annotate(self, piece: Piece) -> None:
        if piece.kind == "comment":
            self.comments.append(piece.text)
        elif piece.kind == "ask":
            if not piece.text:
                raise piece.row.error('write the question after "ask:"')
            self.asks.append(piece.text)
        elif not self.branches[-1].entries:
            if piece.kind == "(":
                raise piece.row.error("a variation replaces the move above it, and there is none")
            raise piece.row.error("this variation has no line of play")
        elif piece.kind == "(":
            self.branches.append(_Branch())
            self.before_bracket = len(self.comments)
        else:
            self.branches.pop()

    def _hand_over_comments(self) -> None:
        """Give them to the latest line. Those that open a variation wait for its first line."""
        opening = len(self.branches) > 1 and not self.branches[-1].entries and not self.literally
        done = self.before_bracket if opening else len(self.comments)
        text = "\n".join(self.comments[:done]).strip()
        if self.latest:
            self.latest.comment = text
        else:
            self.record.introduction = text
        del self.comments[:done]

    def _play(self, piece: Piece) -> None:
        branch = self.branches[-1]
        try:
            text, mark = lines.split_mark(piece.text)
            if branch.states:
                line, state = lines.play(self.record.setup, branch.states[-1], text)
            else:
                line, state = self._start_variation(text)
            if mark and line.move is None:
                raise TutorError(f"a mark such as {mark} goes after a move, and nobody chose this")
        except TutorError as error:
            broke_a_rule = isinstance(error, IllegalMove)
            of_play = broke_a_rule or lines.names_a_player(self.record.setup, piece.text)
            if (is_header_line(piece.row) and not of_play) or "ask:" in piece.text.lower():
                raise piece.row.error(_STRAY_COLON) from None
            raise piece.row.error(error) from None
        self._hand_over_comments()
        self.latest = Entry(line, mark)
        if line.move is not None:
            self.latest.ask = "\n".join(self.asks)
            self.asks.clear()
        branch.entries.append(self.latest)
        branch.states.append(state)

    def _start_variation(self, text: str) -> tuple[Line, Position]:
        """Replace the line above or, if chance played that one, the latest move."""
        parent, branch = self.branches[-2:]
        index = move = len(parent.entries) - 1
        while move and parent.entries[move].line.move is None:
            move -= 1
        try:
            played = lines.play(self.record.setup, parent.states[index], text)
        except TutorError:
            if parent.entries[move].line.move is None:
                raise
            index = move
            played = lines.play(self.record.setup, parent.states[index], text)
        branch.states.append(parent.states[index])
        self.variations.append((parent.entries[index], branch.entries))
        return played

    def _read_position(self, opening: Piece, pieces: Iterator[Piece]) -> None:
        if self.latest or self.record.setup.position:
            raise opening.row.error("a position can only come first, in place of the deal")
        facts, rows = [], []
        for piece in pieces:
            if piece.kind != "play":
                self._annotate(piece)
                continue
            facts.append(lines.fact(self.record.setup, piece.text))
            rows.append(piece.row)
            if facts[-1].words[:1] == ("to",) or len(facts) > 50:
                break
        else:
            raise opening.row.error('a position must end with a line like "Ann to move"')
        self.record.setup = replace(self.record.setup, position=tuple(facts))
        try:
            self.branches[0].states = [Timeline(self.record.setup).state]
        except FactError as error:
            raise rows[error.index].error(error.error) from None
        except TutorError as error:
            raise opening.row.error(error) from None
