"""A fixed deal to play against the computer, and checking the moves that a learner hands in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from tutor.classroom.formats import Data, field, filled
from tutor.coach.bots import bot
from tutor.engine import catalogue
from tutor.engine.catalogue import Part
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, new_game, places_of, timeline_of
from tutor.engine.words import count, listing

# These levels are quick, and make the same moves on every machine and in every release.
LEVELS = ("beginner", "casual", "careful")
MOST_MOVES = 5000
YOU = "You"
_SEATS = (YOU, "Ada", "Ben", "Cleo", "Dev", "Eva", "Finn")


class Length(NamedTuple):
    """How long a game may be set to last. Only its options are ever stored."""

    label: str
    options: dict[str, int]


class DealOutcome(NamedTuple):
    finished: bool
    score: int
    place: int  # 1 for a winner


@dataclass(frozen=True)
class Deal:
    game: str
    seed: int
    players: int
    level: str
    options: Mapping[str, int]

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise TutorError(
                f"an assignment cannot use the level {quoted(self.level)}, as grading must repeat "
                f"its moves: choose {listing(LEVELS, 'or')}"
            )
        seats = catalogue.ruleset(self.game).seats
        if self.players not in seats:
            raise TutorError(f"{self.game} is for {seats[0]} to {seats[-1]} players")
        self.start()

    @property
    def length(self) -> str:
        named = (each.label for each in lengths_of(self.game) if self._has(each.options))
        return next(named, "a game")

    @property
    def title(self) -> str:
        rivals = count(self.players - 1, f"{self.level} player")
        return f"{self.game}, deal {self.seed}: {self.length} against {rivals}"

    def _has(self, options: Mapping[str, int]) -> bool:
        return all(self.options.get(name) == value for name, value in options.items())

    def start(self) -> Game:
        return new_game(self.game, _SEATS[: self.players], self.seed, **self.options)

    def replay(self, moves: Iterable[str]) -> Game:
        """The game after these moves, of which the computer's must be those that it makes."""
        game, computer = self.start(), bot(self.level, self.seed)
        for number, move in enumerate(moves, 1):
            if number > MOST_MOVES:
                raise TutorError(f"the game has more than {MOST_MOVES:,} moves")
            player = game.to_move
            if player is not None and player != YOU and move != computer(game.view(player)):
                raise TutorError(f"move {number} is not the move that the computer makes")
            try:
                game.play(move)
            except TutorError:
                raise TutorError(
                    f"move {number}, {quoted(move, 30)}, is not possible in this deal"
                ) from None
        return game

    def outcome(self, moves: Iterable[str]) -> DealOutcome:
        game = self.replay(moves)
        return DealOutcome(game.to_move is None, game.scores[YOU], places_of(game)[YOU])

    def to_data(self) -> Data:
        # Every option is spelt out, so that a later change of a default changes nothing.
        return {**vars(self), "options": dict(timeline_of(self.start()).setup.options)}

    @classmethod
    def from_data(cls, data: Any) -> Self:
        options = field(data, "options", dict)
        if options.keys() & {"game", "players", "seed"}:
            raise TutorError("a deal has an unknown option")
        return filled(cls, data, options=options)


lengths_of = Part[Sequence[Length]]("teaching.lengths:LENGTHS")


def usual_players(game: str) -> int:
    return max(catalogue.ruleset(game).seats[0], 3)


def moves_of(game: Game) -> list[str]:
    """Every player's decisions so far."""
    return [str(line.move) for line in timeline_of(game).lines if line.move is not None]
