"""A game with real cards, written down as it is played. Nothing is dealt unless it is entered."""

from collections.abc import Iterable
from datetime import date
from typing import Self

from tutor.engine.errors import TutorError, quoted
from tutor.engine.moves import Line
from tutor.engine.record import Entry, Record
from tutor.engine.setup import Setup
from tutor.engine.timeline import Timeline
from tutor.records import read, write


class Transcript:
    def __init__(self, setup: Setup, lines: Iterable[Line] = ()) -> None:
        self.setup = setup
        self.timeline = Timeline(setup, lines)
        self.header = {"title": "At a real table", "date": date.today().isoformat()}
        # For each correction: how many lines there were, which it replaced, and what that said.
        self.unwritten: list[tuple[int, int, str]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self.timeline.lines)

    @property
    def record(self) -> Record:
        entries = [Entry(line) for line in self.timeline.lines]
        return Record(self.setup, dict(self.header), entries=entries)

    def click(self, text: str) -> None:
        """Enter an act of chance, spelled as in a record. The rules may refuse it."""
        timeline = self.timeline
        timeline.add(timeline.rules.read_line(timeline.state, None, text.split()))

    def correct(self, wrong: str, right: str) -> None:
        """Put one act of chance in the place of another, and keep all that has followed."""
        for index, line in enumerate(self.timeline.lines):
            if line.seat is None and line == self._read(index, wrong):
                self._replace(index, right)
                self.unwritten.append((len(self.timeline.lines), index, wrong))
                return
        raise TutorError(f"{quoted(wrong)} has not been entered")

    def undo(self) -> None:
        length = len(self.timeline.lines)
        if not length:
            raise TutorError("there is nothing to undo yet")
        if self.unwritten and self.unwritten[-1][0] == length:
            self._replace(*self.unwritten.pop()[1:])
        else:
            self.timeline.rewind(length - 1)

    def _read(self, index: int, text: str) -> Line:
        return self.timeline.rules.read_line(self.timeline.moment(index).state, None, text.split())

    def _replace(self, index: int, text: str) -> None:
        lines = list(self.timeline.lines)
        lines[index] = self._read(index, text)
        self.timeline = Timeline(self.setup, lines)

    def dumps(self) -> str:
        return write(self.record)

    @classmethod
    def loads(cls, text: str) -> Self:
        record = read(text)
        transcript = cls(record.setup, (entry.line for entry in record.entries))
        transcript.header = record.header
        return transcript
