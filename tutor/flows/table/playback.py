"""A game runs ahead to its next decision, and the table follows it one event at a time."""

from collections import deque
from collections.abc import Sequence

from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import Event, Move, NewRound, Retold
from tutor.engine.position import View
from tutor.engine.timeline import Step


class Playback:
    """`moment` is the table on show."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.timeline = timeline_of(game)
        self._unshown: deque[tuple[int, Step]] = deque()
        self._private: dict[int, tuple[int, str]] = {}  # by event: a seat, and its own words
        self.catch_up()

    @property
    def behind(self) -> bool:
        """Whether something has happened that has not been shown yet."""
        return bool(self._unshown)

    @property
    def between_rounds(self) -> bool:
        if not self._unshown:
            return False
        lines, step = self._unshown[0]
        return lines > 1 and isinstance(step.event, NewRound)

    @property
    def changed_elsewhere(self) -> bool:
        """Whether another cell has played on the same game."""
        return self._latest is not self.timeline.now

    @property
    def moves(self) -> list[Move]:
        return [line.move for line in self.timeline.lines if line.move]

    def view(self, seat: int) -> View:
        return self.timeline.view(seat, self.moment)

    def log(self, view: View, *, covered: bool) -> Sequence[Event]:
        """The round's events, with any that were put in other words for this seat alone."""
        events = list(view.history)
        for at, (seat, words) in self._private.items():
            index = at - self.moment.round_start
            if seat == view.seat and not covered and 0 <= index < len(events):
                events[index] = Retold(view.players, events[index].rule, words)
        return events

    def catch_up(self) -> None:
        """Show the game as it stands."""
        self._unshown.clear()
        self.moment = self._latest = self.timeline.now
        self._private = {at: said for at, said in self._private.items() if at < self.moment.told}

    def show_from(self, lines: int) -> None:
        """Show the first event of the last of so many lines. With none, that is the set-up."""
        self._unshown.clear()
        for length in range(lines, len(self.timeline.lines) + 1):
            self._unshown += ((length, step) for step in self.timeline.steps(length))
        self._latest = self.timeline.now
        self.advance()

    def advance(self) -> None:
        self.moment = self._unshown.popleft()[1].moment

    def play(self, move: str, private_words: str = "") -> None:
        """Make a move, and show its first event."""
        played, now = len(self.timeline.lines), self.timeline.now
        self.game.play(move)
        if private_words and now.state.turn is not None:
            self._private[now.told] = now.state.turn, private_words
        self.show_from(played + 1)

    def play_through(self, moves: Sequence[str]) -> None:
        try:
            for move in moves:
                self.game.play(move)
        finally:
            self.catch_up()

    def rewind(self, length: int) -> None:
        """Take back every decision after the first so many lines."""
        while (index := self.timeline.last_decision()) is not None and index >= length:
            self.game.undo()
        self.catch_up()
