"""Which of a person's decisions were really their own."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum

from tutor.engine.timeline import Timeline


class Origin(StrEnum):
    OWN = "own"
    GUIDED = "guided"
    ADVISED = "advised"  # made after the coach's advice was shown
    REMADE = "remade"  # made in place of one that was taken back
    STAND_IN = "stand-in"


class Origins:
    """A decision is known by its seat and its number for that seat, so a mark outlasts an undo."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._marks: dict[tuple[int, int], Origin] = {}

    def __bool__(self) -> bool:
        return bool(self._marks)

    def coming(self, seat: int) -> tuple[int, int]:
        """The seat's next decision."""
        return seat, sum(line.seat == seat for line in self._timeline.lines if line.move)

    def mark(self, decision: tuple[int, int], origin: Origin) -> None:
        """Help that was once given stays given."""
        if self._marks.get(decision, Origin.OWN) is Origin.OWN:
            self._marks[decision] = origin

    def note_undoing(self) -> None:
        made = Counter(line.seat for line in self._timeline.lines if line.move)
        for seat, number in self._marks:
            if number >= made[seat]:
                self.mark((seat, number), Origin.REMADE)

    def by_line(self) -> dict[int, Origin]:
        """By the index of the line. It has only what was decided for a person at a table."""
        found: dict[int, Origin] = {}
        made: Counter[int] = Counter()
        for index, (seat, _, move, _) in enumerate(self._timeline.lines):
            if move and seat is not None:
                if origin := self._marks.get((seat, made[seat])):
                    found[index] = origin
                made[seat] += 1
        return found

    def as_data(self) -> dict[str, list[tuple[int, int]]]:
        data: dict[str, list[tuple[int, int]]] = {}
        for decision, origin in self._marks.items():
            data.setdefault(origin, []).append(decision)
        return data

    def restore(self, data: Mapping[str, list[tuple[int, int]]]) -> None:
        self._marks = {(seat, n): Origin(origin) for origin in data for seat, n in data[origin]}
