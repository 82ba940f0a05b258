"""Reads a record, and checks every line of it against the rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain

from tutor.engine.errors import IllegalMove, RecordError, TutorError, quoted
from tutor.engine.moves import Line
from tutor.engine.position import Position
from tutor.engine.record import DEEPEST, MARKS, Entry, Record
from tutor.engine.ruleset import Fact, FactError
from tutor.engine.setup import Setup, name_key
from tutor.engine.timeline import Timeline
from tutor.engine.words import listing
from tutor.records import source
from tutor.records.header import is_header_line, read_header
from tutor.records.source import Piece
from tutor.storage.reading import decode

LARGEST = 5 * 1024 * 1024
TOO_LARGE = "the record is too large: the limit is 5 MiB"
TOO_DEEP = f"variations are nested too deeply: the limit is {DEEPEST}"
_STRAY_COLON = (
    'a line of play has no colon: "key: value" lines must come before the play, '
    'and "ask:" needs a line of its own'
)
_MOVE_NUMBER = re.compile(r"\d+\. ?")


def read(text: str | bytes) -> Record:
    """The record in a text, exactly as it stands. The only error is a RecordError."""
    if not isinstance(text, str | bytes):
        raise RecordError(f"a record is text, not {type(text).__name__}: for a file, use load")
    if len(text) > LARGEST or (
        isinstance(text, str) and len(text.encode("utf-8", "replace")) > LARGEST
    ):
        raise RecordError(TOO_LARGE)
    record, rows = read_header(source.rows(text if isinstance(text, str) else decode(text)))
    _check_brackets(
        piece for row in rows if re.search("[()]", row.text) for piece in source.pieces(row)
    )
    _Reader(record).read(chain.from_iterable(map(source.pieces, rows)))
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


class _Reader:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.branches = [_Branch(record.entries, [Timeline(record.setup).state])]
        self.latest: Entry | None = None  # the line that a comment would belong to
        self.comments: list[str] = []
        self.asks: list[str] = []
        self.variations: list[tuple[Entry, list[Entry]]] = []

    def read(self, pieces: Iterator[Piece]) -> None:
        for piece in pieces:
            if piece.kind != "play":
                self._annotate(piece)
            elif _bare(piece.text) == ["position"]:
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
        else:
            self.branches.pop()

    def _hand_over_comments(self) -> None:
        text = "\n".join(self.comments).strip()
        if self.latest:
            self.latest.comment = text
        else:
            self.record.introduction = text
        self.comments.clear()

    def _play(self, piece: Piece) -> None:
        branch = self.branches[-1]
        try:
            text, mark = _split_mark(piece.text)
            if branch.states:
                line, state = _apply(self.record.setup, branch.states[-1], text)
            else:
                line, state = self._start_variation(text)
            if mark and line.move is None:
                raise TutorError(f"a mark such as {mark} goes after a move, and nobody chose this")
        except TutorError as error:
            if is_header_line(piece.row):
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
            played = _apply(self.record.setup, parent.states[index], text)
        except TutorError:
            if parent.entries[move].line.move is None:
                raise
            index = move
            played = _apply(self.record.setup, parent.states[index], text)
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
            facts.append(_fact(self.record.setup, piece.text))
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


def _split_mark(text: str) -> tuple[str, str]:
    text = text.removesuffix(".").rstrip()
    bare = text.rstrip("!?")
    mark = text[len(bare) :]
    if mark == "!" and bare.lower().endswith("thanks"):
        mark = ""  # it is part of the phrase
    if mark and mark not in MARKS:
        raise TutorError(f"{quoted(mark)} is not a mark: the marks are {' '.join(MARKS)}")
    return bare.rstrip().removesuffix("."), mark


def _words(text: str) -> list[str]:
    return name_key(text.replace(",", " ")).split()


def _bare(text: str) -> list[str]:
    """The words of a line, without a move number or a full stop."""
    number = _MOVE_NUMBER.match(text)
    return _words(text[number.end() if number else 0 :].removesuffix("."))


def _readings(setup: Setup, text: str) -> list[tuple[int | None, list[str]]]:
    """Whom a line may name, and its other words. A name can look like a move number or a verb."""
    bare = _bare(text)
    named = setup.named_seats(_words(text)) if _MOVE_NUMBER.match(text) else []
    return [*named, *setup.named_seats(bare), (None, bare)]


def _fact(setup: Setup, text: str) -> Fact:
    readings = _readings(setup, text.removesuffix("."))
    return next(
        Fact(seat, tuple(words))
        for seat, words in readings
        if seat is None or (words and words[0].isalpha())
    )


def _apply(setup: Setup, before: Position, text: str) -> tuple[Line, Position]:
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
