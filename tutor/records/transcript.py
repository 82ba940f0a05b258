"""A game with real cards, written down as it is played. Nothing is dealt unless it is entered."""

from collections.abc import Iterable
from datetime import date
from typing import Self

from tutor.engine.errors import TutorError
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

    @property
    def record(self) -> Record:
        entries = [Entry(line) for line in self.timeline.lines]
        return Record(self.setup, dict(self.header), entries=entries)

    def click(self, text: str) -> None:
        """Enter an act of chance, spelled as in a record. The rules may refuse it."""
        timeline = self.timeline
        timeline.add(timeline.rules.read_line(timeline.state, None, text.split()))

    def undo(self) -> None:
        if not self.timeline.lines:
            raise TutorError("there is nothing to undo yet")
        self.timeline.rewind(len(self.timeline.lines) - 1)

    def dumps(self) -> str:
        return write(self.record)

    @classmethod
    def loads(cls, text: str) -> Self:
        record = read(text)
        transcript = cls(record.setup, (entry.line for entry in record.entries))
        transcript.header = record.header
        return transcript
