"""Runs lines of play through the rules, and knows the table after each of them."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import NamedTuple, Self

from tutor.engine.errors import IllegalMove
from tutor.engine.moves import Event, Line, Move, NewRound
from tutor.engine.position import Position, View
from tutor.engine.record import Record
from tutor.engine.setup import Setup

# Keeping every table would make the garbage collector's pauses grow with the game. So only the
# latest few are kept, and one in so many before them. The rest are played again when asked for.
_KEPT = 32


class Moment(NamedTuple):
    """The table after a line."""

    state: Position
    told: int  # how many events there have been
    round_start: int  # how many of them came before this round


class Step(NamedTuple):
    """The table after a single event."""

    event: Event
    moment: Moment


class Timeline:
    """One line of play after another. Chance acts only when `run_on` lets it.

    `moment(n)` is the table after n lines, so `lines[n]` was played from `moment(n)`.
    """

    def __init__(self, setup: Setup, lines: Iterable[Line] = ()) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.lines: list[Line] = []
        self.state = setup.empty_table()
        self.events = list(self._opening(self.state))
        self.now = Moment(self.state, len(self.events), 0)
        self._moments: list[Moment | None] = [self.now]
        self._distinct: dict[Event, Event] = {}  # most events recur, and one copy will do
        for line in lines:
            self.add(line)

    @classmethod
    def of(cls, record: Record, length: int | None = None) -> Self:
        """A record's main line, or its first `length` lines."""
        return cls(record.setup, (entry.line for entry in record.entries[:length]))

    def fork(self, length: int) -> Self:
        """Another timeline with the first `length` lines, which are not played again."""
        twin = copy(self)
        twin.lines, twin.events, twin._moments = self.lines[:], self.events[:], self._moments[:]
        twin.rewind(length)
        return twin

    def moment(self, length: int) -> Moment:
        found = self._moments[length]
        if found is None:
            found, _ = self._after(self.moment(length - 1), self.lines[length - 1])
            self._moments[length] = found
        return found

    def add(self, line: Line) -> list[Event]:
        """Play a line. If the rules refuse it, nothing changes."""
        self.now, events = self._after(self.now, line)
        self.state = self.now.state
        self.lines.append(line)
        self.events += map(self._distinct.setdefault, events, events)
        self._moments.append(self.now)
        if (old := len(self.lines) - _KEPT) > 0 and old % _KEPT:
            self._moments[old] = None
        return events

    def decide(self, move: Move) -> list[Event]:
        """Play a move for whoever must decide."""
        if self.state.turn is None:
            reason = "the game is over" if self.state.over else "nobody has a decision to make yet"
            raise IllegalMove(reason, self.rules.governing_rule(self.state))
        return self.add(self.rules.line_for(self.state, move, self.setup.seed))

    def check(self, move: Move) -> None:
        """Raise IllegalMove if `decide` would."""
        length = len(self.lines)
        self.decide(move)
        self.rewind(length)

    def run_on(self) -> list[Event]:
        """Let the seed deal until somebody must decide."""
        events = []
        while self.state.turn is None and not self.state.over:
            events += self.add(self.rules.chance(self.state, self.setup.seed))
        return events

    def rewind(self, length: int) -> None:
        """Keep only the first `length` lines."""
        del self.lines[length:]
        del self._moments[length + 1 :]
        self.state, told, _ = self.now = self.moment(len(self.lines))
        del self.events[told:]

    def last_decision(self, seats: Iterable[int] | None = None) -> int | None:
        """The index of the latest line in which somebody, or one of `seats`, made a move."""
        wanted = set(range(len(self.setup.players)) if seats is None else seats)
        for index in reversed(range(len(self.lines))):
            if self.lines[index].move is not None and self.lines[index].seat in wanted:
                return index
        return None

    def view(self, seat: int, moment: Moment | None = None, *, all_open: bool = False) -> View:
        """What a seat knows now, or knew at a moment."""
        state, told, round_start = moment or self.now
        return self.rules.view(state, seat, tuple(self.events[round_start:told]), all_open)

    def steps(self, index: int) -> list[Step]:
        """The events that led to `moment(index)`, one by one. Index 0 gives the setting up."""
        end = self.moment(index)
        if index == 0:
            state, told = self.setup.empty_table(), 0
            events = self._opening(state)
        else:
            before, told, _ = self.moment(index - 1)
            state = before.copy()
            events = self.rules.apply(state, self.lines[index - 1])
        steps = [
            Step(event, Moment(state.copy(), number, end.round_start))
            for number, event in enumerate(events, told + 1)
        ]
        if steps:
            steps[-1] = Step(steps[-1].event, end)
        return steps

    def _after(self, before: Moment, line: Line) -> tuple[Moment, list[Event]]:
        state, told, round_start = before
        state = state.copy()
        events = list(self.rules.apply(state, line))
        if isinstance(events[0], NewRound):
            round_start = told
        return Moment(state, told + len(events), round_start), events

    def _opening(self, state: Position) -> Iterator[Event]:
        if self.setup.position:
            self.rules.read_position(state, self.setup.position)
        else:
            yield from self.rules.opening(state)
