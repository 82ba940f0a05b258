"""Several games with the scores added up. Each is an ordinary game, which knows of no other."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.engine import catalogue
from tutor.engine.chance import following_seed
from tutor.engine.errors import TutorError
from tutor.engine.game import Game, header_of, timeline_of
from tutor.engine.numbers import whole
from tutor.engine.record import Record
from tutor.engine.setup import Setup

MOST_GAMES = 10
GameScores = tuple[int | None, ...]  # by seat; None for whoever has no score in that game


class Totals(NamedTuple):
    """The `scores` of the games that are over, out of so many `games`."""

    game: str
    players: tuple[str, ...]
    games: int
    scores: tuple[GameScores, ...] = ()

    def after(self, *scores: Iterable[int | None]) -> "Totals":
        return self._replace(scores=(*self.scores, *map(tuple, scores)))

    @property
    def is_over(self) -> bool:
        return len(self.scores) >= self.games

    @property
    def coming(self) -> int:
        """The number of the game that is being played, or is next."""
        return len(self.scores) + 1

    @property
    def sums(self) -> list[int]:
        return [sum(self._counted(seat)) for seat in range(len(self.players))]

    @property
    def places(self) -> list[int]:
        """Ties share a place. Whoever missed a game is behind all who did not."""
        played = [len(self._counted(seat)) for seat in range(len(self.players))]
        return catalogue.ruleset(self.game).best.places(self.sums, played)

    @property
    def leaders(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1]

    @property
    def winners(self) -> list[int]:
        return self.leaders if self.is_over else []

    def _counted(self, seat: int) -> list[int]:
        return [score for game in self.scores if (score := game[seat]) is not None]


def can_add_up(game: str) -> bool:
    """A game that knocks players out keeps totals of its own."""
    return catalogue.ruleset(game).knockout is None


def checked_games(game: str, games: object) -> int:
    number = whole("games", games, 1, MOST_GAMES)
    if number > 1 and not can_add_up(game):
        raise TutorError(f"{game} adds up its own rounds, so it is played one game at a time")
    return number


def next_game(game: Game) -> Game:
    """A new deal for the same seats, so the same player starts. Its number follows from this."""
    setup = timeline_of(game).setup
    seats = {key: value for key, value in header_of(game).items() if key == "seats"}
    dealt = Setup(setup.game, setup.players, setup.options, following_seed(setup.seed))
    return Game(Record(dealt, seats))
