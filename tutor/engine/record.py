"""A game as data: its header and its annotated tree of lines. tutor.records reads and writes it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from tutor.engine.moves import Line
from tutor.engine.setup import Setup

MARKS = ("!", "!!", "?", "??", "!?", "?!")


@dataclass(slots=True)
class Entry:
    """A line of play and its annotations. Each variation is play that replaces this line."""

    line: Line
    mark: str = ""
    comment: str = ""
    ask: str = ""  # the question to put before this move is shown
    variations: tuple[list["Entry"], ...] = ()

    @property
    def is_annotated(self) -> bool:
        return bool(self.mark or self.comment or self.ask or self.variations)


def copied(entries: Iterable[Entry]) -> list[Entry]:
    return [
        Entry(each.line, each.mark, each.comment, each.ask, tuple(map(copied, each.variations)))
        for each in entries
    ]


@dataclass(repr=False)
class Record:
    setup: Setup
    header: dict[str, str] = field(default_factory=dict)  # title, author, date, seats and the like
    introduction: str = ""
    entries: list[Entry] = field(default_factory=list)
    ask: str = ""  # a question after the last line, which waits for the next move
    heading: str = field(default="", compare=False)  # a title line typed above the header

    @property
    def title(self) -> str:
        return self.header.get("title") or self.heading

    def copy(self) -> "Record":
        return replace(self, header=dict(self.header), entries=copied(self.entries))

    def __repr__(self) -> str:
        return f"<Record of {self.title or self.setup.game}: {len(self.entries)} lines>"
