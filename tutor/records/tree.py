"""Finds one's way in a record's tree of moves, and knows the table at every place in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tutor.engine.moves import NewRound
from tutor.engine.record import Entry, Record
from tutor.engine.timeline import Moment, Timeline

# Each turning off: the index of the entry that is replaced, and of the variation that replaces it.
Route = tuple[tuple[int, int], ...]
_BRANCHES_KEPT = 50


class Place(NamedTuple):
    """The table after `length` entries of the main line, or of the variation on `route`."""

    route: Route = ()
    length: int = 0

    def __str__(self) -> str:
        return "-".join([*(f"{entry}.{choice}" for entry, choice in self.route), str(self.length)])

    @classmethod
    def parse(cls, text: str) -> "Place":
        *turnings, length = text.split("-")
        pairs = (turning.split(".") for turning in turnings)
        return cls(tuple((int(entry), int(choice)) for entry, choice in pairs), int(length))

    def at(self, length: int) -> "Place":
        return Place(self.route, length)

    def variation(self, choice: int) -> "Place":
        """Just after the first line of a variation that replaces the latest entry."""
        return Place((*self.route, (self.length - 1, choice)), 1)

    @property
    def fork(self) -> "Place":
        """Just after the entry that this variation replaces."""
        return Place(self.route[:-1], self.route[-1][0] + 1)

    @property
    def in_main_line(self) -> int:
        """How much of the main line was played, counting the entry that a variation replaces."""
        return self.route[0][0] + 1 if self.route else self.length


class Round(NamedTuple):
    number: int
    start: int  # the length of the main line after the round's first line
    dealt: int  # and at its first decision


@dataclass
class Branch:
    """The main line or a variation. Its timeline has the `start` lines before it too."""

    entries: list[Entry]
    start: int
    timeline: Timeline
    _moves: list[int]  # made by each length so far counted, starting with those before the branch

    def moment(self, length: int) -> Moment:
        return self.timeline.moment(self.start + length)

    def is_stop(self, length: int) -> bool:
        """Whether stepping by move rests here. It runs through the lines of a deal."""
        if length in (0, len(self.entries)) or self.moment(length).state.turn is not None:
            return True
        entry = self.entries[length - 1]
        return entry.line.move is not None or entry.is_annotated

    def moves_made(self, length: int) -> int:
        for entry in self.entries[len(self._moves) - 1 : length]:
            self._moves.append(self._moves[-1] + (entry.line.move is not None))
        return self._moves[length]


class Tree:
    """A record exactly as written: nothing is dealt beyond its last line."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.main = Branch(record.entries, 0, Timeline.of(record), [0])
        self._variations: dict[Route, Branch] = {}

    def branch(self, route: Route) -> Branch:
        if not route:
            return self.main
        if route not in self._variations:
            parent, (index, choice) = self.branch(route[:-1]), route[-1]
            entries = parent.entries[index].variations[choice]
            timeline = parent.timeline.fork(parent.start + index)
            for entry in entries:
                timeline.add(entry.line)
            if len(self._variations) >= _BRANCHES_KEPT:
                self.forget_variations()
            moves = [parent.moves_made(index)]
            self._variations[route] = Branch(entries, parent.start + index, timeline, moves)
        return self._variations[route]

    def forget_variations(self) -> None:
        self._variations.clear()

    def entry(self, place: Place) -> Entry | None:
        """The entry that led to a place."""
        return self.branch(place.route).entries[place.length - 1] if place.length else None

    def next_entry(self, place: Place) -> Entry | None:
        entries = self.branch(place.route).entries
        return entries[place.length] if place.length < len(entries) else None

    def moment(self, place: Place) -> Moment:
        return self.branch(place.route).moment(place.length)

    @property
    def has_questions(self) -> bool:
        return bool(self.record.ask) or _asks(self.record.entries)

    def rounds(self) -> list[Round]:
        """The rounds that are dealt in the main line."""
        timeline, entries, rounds = self.main.timeline, self.record.entries, list[Round]()
        for index in range(len(timeline.lines)):
            if isinstance(timeline.events[timeline.moment(index).told], NewRound):
                dealt = index + 1
                while dealt < len(entries) and entries[dealt].line.move is None:
                    dealt += 1
                number = getattr(timeline.moment(index + 1).state, "round", len(rounds) + 1)
                rounds.append(Round(number, index + 1, dealt))
        return rounds

    def after_moves(self, moves: int) -> Place:
        """The place in the main line after so many decisions."""
        entries = enumerate(self.record.entries, 1)
        lengths = [0, *(length for length, entry in entries if entry.line.move is not None)]
        return Place((), lengths[min(moves, len(lengths) - 1)])

    def routes(self, route: Route = ()) -> Iterator[Route]:
        """The route of a branch, and of every variation within it."""
        yield route
        for index, entry in enumerate(self.branch(route).entries):
            for choice in range(len(entry.variations)):
                yield from self.routes((*route, (index, choice)))


def _asks(entries: list[Entry]) -> bool:
    return any(entry.ask or any(map(_asks, entry.variations)) for entry in entries)
