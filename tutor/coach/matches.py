"""One game of a tournament, between players that may be anybody's code."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from tutor.coach.bots import bot
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, new_game
from tutor.engine.position import View

Player = Callable[[Any], object]
"""A function from a view to a move."""

STAND_IN = "casual"
"""The level that fills an empty seat, and plays on for a player who has forfeited."""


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
class Match:
    """A game that has been played."""

    fixture: Fixture
    moves: tuple[str, ...]
    winners: tuple[str, ...]  # nobody, if the move limit was reached or a stand-in won
    forfeits: tuple[Forfeit, ...]
    finished: bool

    def share(self, player: str) -> float:
        return 1 / len(self.winners) if player in self.winners else 0.0


def play_match(fixture: Fixture, entrants: Mapping[str, Player | str]) -> Match:
    game = fixture.start()
    players = {name: _player(entrants[name], fixture.deal) for name in fixture.seating}
    moves: list[str] = []
    forfeits = []
    while (name := game.to_move) is not None and len(moves) < fixture.move_limit:
        try:
            moves.append(_move(game, players[name], game.view(name)))
        except _ForfeitError as error:
            forfeits.append(Forfeit(name, len(moves), str(error)))
            players[name] = bot(STAND_IN)
    out = {forfeit.player for forfeit in forfeits}
    winners = tuple(name for name in game.winners if name not in out)
    return Match(fixture, tuple(moves), winners, tuple(forfeits), finished=game.to_move is None)


class _ForfeitError(Exception):
    pass


def _player(entrant: Player | str, deal: int) -> Player:
    return bot(entrant, deal) if isinstance(entrant, str) else entrant


def _move(game: Game, player: Player, view: View) -> str:
    try:
        move = player(view)
    except (Exception, SystemExit) as error:
        raise _ForfeitError(f"raised {_describe(error, player)}") from None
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
    return str(move)


def _describe(error: BaseException, player: Player) -> str:
    """The error, and the last line of the player's own file or cell that it came through."""
    text = type(error).__name__ + (f": {quoted(error, 200)}" if str(error) else "")
    own_file = getattr(getattr(player, "__code__", None), "co_filename", None)
    frames = [
        each for each in traceback.extract_tb(error.__traceback__) if each.filename == own_file
    ]
    if not frames:
        return text
    source = f", {quoted(frames[-1].line)}" if frames[-1].line else ""
    return f"{text} at line {frames[-1].lineno}{source}"
