"""A game with real cards, written down as it is played. Nothing is dealt unless it is entered."""

from collections.abc import Iterable
from datetime import date
from functools import partial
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
        self._corrections: list[tuple[Line, ...]] = []  # the lines as they were before each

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
        before = self.timeline
        lines = list(before.lines)
        for index, line in enumerate(lines):
            read_line = partial(before.rules.read_line, before.moment(index).state, None)
            if line.seat is None and line == read_line(wrong.split()):
                lines[index] = read_line(right.split())
                self.timeline = Timeline(self.setup, lines)
                self._corrections.append(tuple(before.lines))
                return
        raise TutorError(f"{quoted(wrong)} has not been entered")

    def undo(self) -> None:
        length = len(self.timeline.lines)
        if not length:
            raise TutorError("there is nothing to undo yet")
        if self._corrections and len(self._corrections[-1]) == length:
            self.timeline = Timeline(self.setup, self._corrections.pop())
        else:
            self.timeline.rewind(length - 1)

    def dumps(self) -> str:
        return write(self.record)

    @classmethod
    def loads(cls, text: str) -> Self:
        record = read(text)
        transcript = cls(record.setup, (entry.line for entry in record.entries))
        transcript.header = record.header
        return transcript
