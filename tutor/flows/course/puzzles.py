"""Puzzles, and a table at which one can be played out."""

from tutor.course.learner.learner import Learner
from tutor.engine.game import Game
from tutor.flows.door import Door
from tutor.flows.form import Form
from tutor.flows.frame import Frame
from tutor.flows.questions.puzzles import PuzzleRun
from tutor.records import dumps


class Puzzles(Form):
    starts_by_chance = True

    def __init__(
        self, door: Door, learner: Learner, game: str | None = None, theme: str | None = None
    ) -> None:
        super().__init__(door, learner)
        play_out = self._play_out if "play on" in door.screens else None
        self.run = PuzzleRun(door, learner, game, theme, play_out)
        self.add_part("puzzle", self.run)

    def draw(self) -> Frame:
        return self.part("puzzle")

    def still(self) -> str:
        return self.run.still()

    def _play_out(self, game: Game) -> None:
        self.host("play on", dumps(game), game.players[0], "careful", back="Back to the puzzle")
