"""A game as data: its header and its annotated tree of lines. tutor.records reads and writes it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from tutor.engine.moves import Line
from tutor.engine.setup import Setup

MARKS = ("!", "!!", "?", "??", "!?", "?!")
DEEPEST = 20  # how far variations may nest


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


def as_variation(entries: list[Entry]) -> list[Entry]:
    """The same play, rearranged only if it would nest too deeply as a variation to be saved."""
    return entries if _depth(entries) < DEEPEST else _shallowest(entries)


def _depth(entries: list[Entry]) -> int:
    return max((1 + _depth(line) for each in entries for line in each.variations), default=0)


def _shallowest(entries: list[Entry]) -> list[Entry]:
    """At each fork the deepest line goes straight on, and the others become its variations."""
    rest: list[Entry] = []
    for entry in reversed(entries):
        rest.insert(0, replace(entry, variations=()))
        if entry.variations:
            lines = [rest, *map(_shallowest, entry.variations)]
            rest, *others = sorted(lines, key=_depth, reverse=True)
            rest[0].variations += tuple(others)
    return rest


@dataclass(repr=False)
class Record:
    """A game as data, with its annotations. Get one from `game.record`.

    `dumps`, `save`, `replay` and `decisions` take it in place of a game. Only `title` is public:
    `setup`, `header`, `introduction`, `entries` (the main line), `ask`, `heading` and `warnings`
    may change.

    >>> tutor.load(tutor.examples()[0]).record.title
    'A first game'
    """

    setup: Setup
    header: dict[str, str] = field(default_factory=dict)  # title, author, date, seats and the like
    introduction: str = ""
    entries: list[Entry] = field(default_factory=list)
    ask: str = ""  # a question after the last line, which waits for the next move
    heading: str = field(default="", compare=False)  # a title line typed above the header
    warnings: tuple[str, ...] = field(default=(), compare=False)  # the reader's, about the text

    @property
    def title(self) -> str:
        return self.header.get("title") or self.heading

    def copy(self) -> "Record":
        return replace(self, header=dict(self.header), entries=copied(self.entries))

    def __repr__(self) -> str:
        return f"<Record of {self.title or self.setup.game}: {len(self.entries)} lines>"
