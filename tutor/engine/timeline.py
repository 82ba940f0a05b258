"""Runs lines of play through the rules, and knows the table after each of them."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import NamedTuple, Self

from tutor.engine.errors import IllegalMove
from tutor.engine.moves import Event, Line, Move, NewRound
from tutor.engine.position import Position, View
from tutor.engine.record import Record
from tutor.engine.setup import Setup

# Keeping every table would slow every move, and make the garbage collector's pauses grow with the
# game. So one in this many is kept, and recent ones that were asked for. Others are replayed.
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

    `moment(n)` is the table after n lines, so `lines[n]` was played from `moment(n)`. Moments stay
    as they are. `live` is the present table for a quick look: the next line may change it in place.
    """

    def __init__(self, setup: Setup, lines: Iterable[Line] = ()) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.lines: list[Line] = []
        self.live = setup.empty_table()
        self.events = list(self._opening(self.live))
        self._round_start = 0
        self._moments: list[Moment | None] = [Moment(self.live, len(self.events), 0)]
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

    @property
    def now(self) -> Moment:
        found = self._moments[-1] or Moment(self.live, len(self.events), self._round_start)
        self._moments[-1] = found
        return found

    @property
    def state(self) -> Position:
        return self.now.state

    def moment(self, length: int) -> Moment:
        found = self._moments[length]
        if found is None:
            before, told, round_start = self.moment(length - 1)
            state = before.copy()
            events = list(self.rules.apply(state, self.lines[length - 1]))
            round_start = told if isinstance(events[0], NewRound) else round_start
            found = self._moments[length] = Moment(state, told + len(events), round_start)
        return found

    def add(self, line: Line) -> list[Event]:
        """Play a line. If the rules refuse it, nothing changes."""
        length = len(self.lines)
        kept = self._moments[length] if length % _KEPT else self.now
        state = self.live.copy() if kept else self.live
        try:
            events = list(self.rules.apply(state, line))
        except BaseException:
            self.rewind(length)
            raise
        if isinstance(events[0], NewRound):
            self._round_start = len(self.events)
        self.live = state
        self.lines.append(line)
        self.events += events
        self._moments.append(None)
        if length > _KEPT and length % _KEPT:
            self._moments[length - _KEPT] = None
        return events

    def decide(self, move: Move) -> list[Event]:
        """Play a move for whoever must decide."""
        state = self.live
        if state.turn is None:
            reason = "the game is over" if state.over else "nobody has a decision to make yet"
            raise IllegalMove(reason, self.rules.governing_rule(state))
        return self.add(self.rules.line_for(state, move, self.setup.seed))

    def check(self, move: Move) -> None:
        """Raise IllegalMove if `decide` would."""
        length = len(self.lines)
        self.decide(move)
        self.rewind(length)

    def run_on(self) -> list[Event]:
        """Let the seed deal until somebody must decide."""
        events = []
        while self.live.turn is None and not self.live.over:
            events += self.add(self.rules.chance(self.live, self.setup.seed))
        return events

    def rewind(self, length: int) -> None:
        """Keep only the first `length` lines."""
        del self.lines[length:]
        del self._moments[length + 1 :]
        self.live, told, self._round_start = self.moment(len(self.lines))
        del self.events[told:]

    def last_decision(self) -> int | None:
        """The index of the latest line in which somebody made a move."""
        for index in reversed(range(len(self.lines))):
            if self.lines[index].move is not None:
                return index
        return None

    def view(self, seat: int, moment: Moment | None = None, *, all_open: bool = False) -> View:
        """What a seat knows now, or knew at a moment."""
        if moment is None:
            history = tuple(self.events[self._round_start :])
            return self.rules.view(self.live, seat, history, all_open)
        state, told, round_start = moment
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

    def _opening(self, state: Position) -> Iterator[Event]:
        if self.setup.position:
            self.rules.read_position(state, self.setup.position)
        else:
            yield from self.rules.opening(state)
