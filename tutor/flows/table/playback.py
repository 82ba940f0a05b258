"""A game runs ahead to its next decision, and the table follows it one event at a time."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import Event, Move, NewRound, Retold
from tutor.engine.position import View
from tutor.engine.timeline import Step


class Played(NamedTuple):
    """A game's moves. Its first `given` lines are a record's, whose cards may not be the seed's."""

    given: int
    moves: Sequence[str]


class Playback:
    """`moment` is the table on show."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.timeline = timeline_of(game)
        self.given = self.timeline.lines[:]  # as the game came to the table
        self._unshown: deque[tuple[int, Step]] = deque()
        # By line: the number of its first event, a seat, and what that seat is told instead.
        self.private: dict[int, tuple[int, int, str]] = {}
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

    @property
    def played(self) -> Played:
        lines, both = self.timeline.lines, zip(self.timeline.lines, self.given, strict=False)
        same = next((n for n, (a, b) in enumerate(both) if a != b), len(self.given))
        while 0 < same < len(lines) and not lines[same].move:
            same -= 1
        return Played(min(same, len(lines)), self.moves)

    def view(self, seat: int) -> View:
        return self.timeline.view(seat, self.moment)

    def log(self, view: View, *, covered: bool) -> Sequence[Event]:
        """The round's events, with any that were put in other words for this seat alone."""
        events = list(view.history)
        for at, seat, words in self.private.values():
            index = at - self.moment.round_start
            if seat == view.seat and not covered and 0 <= index < len(events):
                events[index] = Retold(view.players, events[index].rule, words)
        return events

    def catch_up(self) -> None:
        """Show the game as it stands."""
        self._unshown.clear()
        self.moment = self._latest = self.timeline.now
        self.private = {n: said for n, said in self.private.items() if said[0] < self.moment.told}

    def show_from(self, lines: int) -> None:
        """Show the first event of the last of so many lines. With none, that is the set-up."""
        self._unshown.clear()
        for length in range(lines, len(self.timeline.lines) + 1):
            self._unshown += ((length, step) for step in self.timeline.steps(length))
        self._latest = self.timeline.now
        self.advance()

    def show_up_to(self, told: int) -> None:
        """Go back to when so many events had been shown."""
        lines = len(self.timeline.lines)
        while lines and self.timeline.moment(lines - 1).told >= told:
            lines -= 1
        self.show_from(lines)
        while self.moment.told < told:
            self.advance()

    def advance(self) -> None:
        self.moment = self._unshown.popleft()[1].moment

    def play(self, move: str, private_words: str = "") -> None:
        """Make a move, and show its first event."""
        played = len(self.timeline.lines)
        self.game.play(move)
        if private_words:
            self.tell_privately(played, private_words)
        self.show_from(played + 1)

    def tell_privately(self, line: int, words: str) -> None:
        """Put a move in other words for the seat that made it. The log has only one round."""
        state, told, round_start = self.timeline.moment(line)
        self.private = {n: said for n, said in self.private.items() if said[0] >= round_start}
        self.private[line] = told, state.turn or 0, words

    def play_through(self, moves: Sequence[str]) -> None:
        try:
            for move in moves:
                self.game.play(move)
        finally:
            self.catch_up()

    def return_to(self, played: Played) -> None:
        """Make the game what it once was."""
        if self.played == played:  # playing it again would move its annotations
            self.catch_up()
            return
        self.rewind(min(played.given, self.played.given))
        for line in self.given[len(self.timeline.lines) : played.given]:
            self.timeline.add(line)
        if (made := self.moves) != played.moves[: len(made)]:
            self.rewind(0)
        self.play_through(played.moves[len(self.moves) :])

    def rewind(self, length: int) -> None:
        """Take back every decision after the first so many lines."""
        while (index := self.timeline.last_decision()) is not None and index >= length:
            self.game.undo()
        self.catch_up()
