"""The games of a tournament, between players that may be anybody's code."""

import inspect
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import call
from sys import intern
from typing import Any, NamedTuple

from tutor.coach.bots import Bot, bot
from tutor.coach.time_limit import OutOfTime, Stopwatch
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, new_game
from tutor.engine.position import View

Player = Callable[[Any], object]
"""A function from a view to a move."""
Ask = Callable[[Player, View], object]
"""How a player is called: directly, or against the clock."""

STAND_IN = "casual"
"""The level that fills an empty seat, and plays on for a player who has forfeited."""
_OUR_FILES = {__file__, inspect.getfile(Stopwatch)}


class Forfeit(NamedTuple):
    player: str
    after: int  # how many moves had been made
    reason: str


@dataclass(frozen=True)
class Fixture:
    """A game that is to be played."""

    game: str
    options: Mapping[str, object]
    deal: int
    seating: tuple[str, ...]
    move_limit: int

    def start(self) -> Game:
        return new_game(self.game, self.seating, self.deal, **self.options)


@dataclass(frozen=True)
class PlayedGame:
    """A game that has been played."""

    fixture: Fixture
    moves: tuple[str, ...]
    scores: tuple[int, ...]  # by seat
    winners: tuple[str, ...]  # nobody, if the move limit was reached or a stand-in won
    forfeits: tuple[Forfeit, ...]
    finished: bool

    def share(self, player: str) -> float:
        return 1 / len(self.winners) if player in self.winners else 0.0


class Series:
    """Fixtures played in turn. `played` has the games so far, however play ends."""

    def __init__(self, fixtures: Sequence[Fixture], entrants: Mapping[str, Player | str]) -> None:
        self.played: list[PlayedGame] = []
        self._fixtures, self._entrants = fixtures, entrants
        self._in_play = _GameInPlay(fixtures[0], entrants)
        self._barred: dict[str, str] = {}  # who ran out of time, and the reason to give

    def play(self, time_limit: float | None, report: Callable[[], object]) -> None:
        """Play every fixture, and call `report` now and then, on this thread."""
        only_levels = all(isinstance(each, str | Bot) for each in self._entrants.values())
        if time_limit is None or only_levels:
            self._play_on(call, report)
            return
        while len(self.played) < len(self._fixtures):
            stopwatch = Stopwatch(time_limit)
            try:
                stopwatch.run(partial(self._play_on, stopwatch.timed, lambda: None), report)
            except OutOfTime as late:
                fault = f"took more than the time limit of {time_limit:g} s for one move"
                reason = fault + (f", and was stopped{_place(late.stack)}" if late.stack else "")
                name = self._in_play.forfeit(reason)
                self._barred[name] = (
                    f"was not asked, because in game {len(self.played)} it {reason}"
                )

    def _play_on(self, ask: Ask, after_game: Callable[[], object]) -> None:
        while len(self.played) < len(self._fixtures):
            if self._in_play.fixture is not self._fixtures[len(self.played)]:
                self._in_play = _GameInPlay(self._fixtures[len(self.played)], self._entrants)
            self.played.append(self._in_play.play(ask, self._barred))
            after_game()


class _GameInPlay:
    """A game under way, which another thread can take up if a player never answers."""

    def __init__(self, fixture: Fixture, entrants: Mapping[str, Player | str]) -> None:
        self.fixture = fixture
        self._game = fixture.start()
        self._players = {name: _player(entrants[name], fixture.deal) for name in fixture.seating}
        self._moves: list[str] = []
        self._forfeits: list[Forfeit] = []

    def play(self, ask: Ask, barred: Mapping[str, str]) -> PlayedGame:
        game = self._game
        while (name := game.to_move) is not None and len(self._moves) < self.fixture.move_limit:
            player = self._players[name]
            try:
                if isinstance(player, Bot):  # The tutor's own levels always answer.
                    self._moves.append(_move(game, call, player, game.view(name)))
                elif name in barred:
                    self.forfeit(barred[name])
                else:
                    self._moves.append(_move(game, ask, player, game.view(name)))
            except _ForfeitError as error:
                self.forfeit(str(error))
        out = {forfeit.player for forfeit in self._forfeits}
        winners = tuple(name for name in game.winners if name not in out)
        finished = game.to_move is None
        moves, scores = tuple(self._moves), tuple(game.scores.values())
        return PlayedGame(self.fixture, moves, scores, winners, tuple(self._forfeits), finished)

    def forfeit(self, reason: str) -> str:
        """Give the seat of the player to move to the stand-in. Returns their name."""
        name = self._game.to_move or ""
        self._forfeits.append(Forfeit(name, len(self._moves), reason))
        self._players[name] = bot(STAND_IN)
        return name


class _ForfeitError(Exception):
    pass


def _player(entrant: Player | str, deal: int) -> Player:
    return bot(entrant, deal) if isinstance(entrant, str) else entrant


def _move(game: Game, ask: Ask, player: Player, view: View) -> str:
    try:
        move = ask(player, view)
    except (Exception, SystemExit) as error:
        raise _ForfeitError(f"raised {_describe(error)}") from None
    if move is None:
        raise _ForfeitError('returned nothing: every way through the function needs a "return"')
    if not isinstance(move, str):
        raise _ForfeitError(
            f"returned {type(move).__name__}, and not one of the moves in view.legal_moves()"
        )
    try:
        game.play(move)
    except TutorError as error:
        raise _ForfeitError(f"played {quoted(move)}: {error}") from None
    return intern(str(move))


def _describe(error: BaseException) -> str:
    text = type(error).__name__ + (f": {quoted(error, 200)}" if str(error) else "")
    frames = traceback.extract_tb(error.__traceback__)
    return text + _place([each for each in frames if each.filename not in _OUR_FILES])


def _place(frames: Sequence[traceback.FrameSummary]) -> str:
    """The last line that was reached in the player's own file or cell, where `frames` begin."""
    if not frames:
        return ""
    *_, last = (each for each in frames if each.filename == frames[0].filename)
    return f" at line {last.lineno}" + (f", {quoted(last.line)}" if last.line else "")
