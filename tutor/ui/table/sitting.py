"""A game at the table: who plays each seat, and how much of it has been shown. No widgets."""

from collections import deque
from collections.abc import Callable, Sequence
from copy import copy
from enum import Enum, auto
from functools import partial

from tutor.coach.bots import bot
from tutor.drawing.controls import controls_of
from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import Event, Move, NewRound, Retold
from tutor.engine.position import View
from tutor.engine.timeline import Step

PERSON = "person"
Player = Callable[[View], str]
Seat = str | Player  # PERSON, a level, or a player of the user's own


class Next(Enum):
    """What the table is waiting for."""

    EVENT = auto()  # something has happened that has not been shown yet
    ROUND = auto()
    COMPUTER = auto()
    AUTOMATIC = auto()  # a lone learner's only move, which the table makes for them
    PERSON = auto()
    NOTHING = auto()


class Sitting:
    """The game runs ahead to the next decision; the display follows one event at a time."""

    def __init__(self, game: Game, seats: Sequence[Seat]) -> None:
        self.game = game
        self.timeline = timeline_of(game)
        self.controls = controls_of(game.name)
        self.people = [seat for seat, kind in enumerate(seats) if kind == PERSON]
        self.computers: dict[int, Player] = {
            seat: bot(kind, game.seed) if isinstance(kind, str) else kind
            for seat, kind in enumerate(seats)
            if kind != PERSON
        }
        self.viewer = self.people[0] if self.people else 0
        self.before_restart: list[Move] = []
        self._unshown: deque[tuple[int, Step]] = deque()
        self._reworded: dict[int, str] = {}
        self.catch_up()

    def catch_up(self) -> None:
        """Show the game as it stands."""
        self._unshown.clear()
        self.moment = self._latest = self.timeline.now
        self.lines_shown = len(self.timeline.lines)
        self._reworded = {at: text for at, text in self._reworded.items() if at < self.moment.told}

    def show_from_the_start(self) -> None:
        """Go back to the set-up, to see it happen. Only before anybody has moved."""
        if self.timeline.last_decision() is None and not self.timeline.setup.position:
            self._queue(0)
            self.advance()

    @property
    def changed_elsewhere(self) -> bool:
        """Whether another cell has played on the same game."""
        return self._latest is not self.timeline.now

    @property
    def next(self) -> Next:
        if self._unshown:
            lines, step = self._unshown[0]
            return Next.ROUND if isinstance(step.event, NewRound) and lines > 1 else Next.EVENT
        turn = self.moment.state.turn
        if turn is None:
            return Next.NOTHING
        if turn in self.computers:
            return Next.COMPUTER
        return Next.AUTOMATIC if self._automatic(self.lines_shown) else Next.PERSON

    @property
    def line_is_finished(self) -> bool:
        return self.moment.told == self.timeline.moment(self.lines_shown).told

    @property
    def only_watching(self) -> bool:
        return all(self.controls.is_out(self.view(seat)) for seat in self.people)

    def view(self, seat: int | None = None) -> View:
        return self.timeline.view(self.viewer if seat is None else seat, self.moment)

    def log(self, view: View) -> list[Event]:
        events = list(view.history)
        for at, text in self._reworded.items():
            if self.moment.round_start <= at < self.moment.told:
                index = at - self.moment.round_start
                events[index] = Retold(view.players, events[index].rule, text)
        return events

    def advance(self) -> None:
        self.lines_shown, step = self._unshown.popleft()
        self.moment = step.moment

    def play(self, move: str) -> None:
        """Make a move, and show its first event."""
        played = len(self.timeline.lines)
        self.game.play(move)
        self._queue(played + 1)
        self.advance()

    def play_automatic(self) -> None:
        if automatic := self._automatic(self.lines_shown):
            move, words = automatic
            self._reworded[self.moment.told] = words
            self.play(move)

    def thinking(self) -> Callable[[], str]:
        """Work, safe on another thread, that finds the move of the computer whose turn it is."""
        seat = self.moment.state.turn or 0
        return partial(self.computers[seat], self.view(seat))

    def ending(self) -> Callable[[], list[str]]:
        """Work, safe on another thread, that finds the computers' remaining moves."""
        game = copy(self.game)

        def moves() -> list[str]:
            made = []
            while (seat := timeline_of(game).state.turn) in self.computers:
                made.append(self.computers[seat](game.view(game.players[seat])))
                game.play(made[-1])
            return made

        return moves

    def play_through(self, moves: Sequence[str]) -> None:
        try:
            for move in moves:
                self.game.play(move)
        finally:
            self.catch_up()

    def replay(self, moves: Sequence[str]) -> None:
        """Put the game where these moves lead from its start."""
        self._rewind(0)
        self.play_through(moves)

    @property
    def can_undo(self) -> bool:
        return self.own_last_decision() is not None or bool(self.before_restart)

    def own_last_decision(self) -> int | None:
        """The index of the latest line that a person chose."""
        lines = self.timeline.lines
        for index in reversed(range(len(lines))):
            chosen = lines[index].move is not None and lines[index].seat in self.people
            if chosen and not self._automatic(index):
                return index
        return None

    def undo(self) -> None:
        """Go back to a person's last decision or, just after a restart, to where the game was."""
        index = self.own_last_decision()
        if index is not None:
            self._rewind(index)
        elif self.before_restart:
            self.replay(self.before_restart)
        self.before_restart = []

    def restart(self) -> None:
        if self.own_last_decision() is not None:
            self.before_restart = [line.move for line in self.timeline.lines if line.move]
        self._rewind(0)

    def _rewind(self, length: int) -> None:
        while (index := self.timeline.last_decision()) is not None and index >= length:
            self.game.undo()
        self.catch_up()

    def _automatic(self, lines: int) -> tuple[Move, str] | None:
        # With several people at one screen, passing for one would tell the others what they hold.
        if len(self.people) != 1:
            return None
        return self.controls.automatic(self.timeline.view(self.viewer, self.timeline.moment(lines)))

    def _queue(self, first: int) -> None:
        for lines in range(first, len(self.timeline.lines) + 1):
            self._unshown += ((lines, step) for step in self.timeline.steps(lines))
        self._latest = self.timeline.now
