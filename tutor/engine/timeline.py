"""Runs lines of play through the rules, and remembers every state on the way."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tutor.engine.errors import IllegalMove
from tutor.engine.moves import NEW_ROUND, Event, Line, Move
from tutor.engine.position import Position, View
from tutor.engine.setup import Setup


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

    `moments[n]` is the table after n lines, so `lines[n]` was played from `moments[n]`.
    """

    def __init__(self, setup: Setup, lines: Iterable[Line] = ()) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.lines: list[Line] = []
        self.state = setup.empty_table()
        self.events = list(self._opening(self.state))
        self.moments = [Moment(self.state, len(self.events), 0)]
        for line in lines:
            self.add(line)

    def add(self, line: Line) -> list[Event]:
        """Play a line. If the rules refuse it, nothing changes."""
        state = self.state.copy()
        events = list(self.rules.apply(state, line))
        _, told, round_start = self.moments[-1]
        if events[0].kind == NEW_ROUND:
            round_start = told
        self.state = state
        self.lines.append(line)
        self.events += events
        self.moments.append(Moment(state, told + len(events), round_start))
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
        del self.moments[length + 1 :]
        self.state, told, _ = self.moments[-1]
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
        state, told, round_start = moment or self.moments[-1]
        return self.rules.view(state, seat, tuple(self.events[round_start:told]), all_open)

    def steps(self, index: int) -> list[Step]:
        """The events that led to `moments[index]`, one by one. Index 0 gives the setting up."""
        end = self.moments[index]
        if index == 0:
            state, told = self.setup.empty_table(), 0
            events = self._opening(state)
        else:
            state, told = self.moments[index - 1].state.copy(), self.moments[index - 1].told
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
