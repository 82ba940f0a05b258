"""Puzzles, and a table at which one can be played out."""

from typing import Any

from tutor.course.learner.learner import Learner
from tutor.engine.game import Game
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.flows.form import Form
from tutor.flows.frame import Frame
from tutor.flows.questions.puzzles import PuzzleRun
from tutor.records import dumps, loads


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
        self.host("table", dumps(game), back="Back to the puzzle")

    def make_guest(self, name: str, *arguments: Any) -> Flow:
        """The table is remembered with its puzzle, and so never waits among unfinished games."""
        # A puzzle opens sooner without these.
        from tutor.flows.playing.kept_table import KeptTable
        from tutor.flows.table.seating import players_for
        from tutor.flows.table.settings import Style

        game = loads(*arguments)
        players_for(game, game.players[0], "careful")
        return KeptTable(self.door, self.learner, dumps(game), Style())
