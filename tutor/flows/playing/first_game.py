"""A learner's guided game, with its milestones and the ways on from it."""

from functools import partial

from tutor.course.learner.learner import Learner
from tutor.course.lessons.syllabus import lessons
from tutor.drawing.guide import next_lesson
from tutor.engine.game import Game
from tutor.flows.door import Door
from tutor.flows.flow import Frame
from tutor.flows.guided.flow import STYLE, GuidedFlow
from tutor.flows.guided.script import script_of
from tutor.flows.links import link
from tutor.flows.playing.kept_table import KeptTable
from tutor.flows.table.commands import Command
from tutor.flows.table.seating import USUAL_LEVEL


class GuidedTable(KeptTable):
    table: GuidedFlow

    def __init__(self, door: Door, learner: Learner, game: str) -> None:
        self._reached: set[str] = set()
        super().__init__(door, learner, script_of(game).deal, STYLE)

    def make_table(self, game: Game) -> GuidedFlow:
        table = GuidedFlow(game, self.door)
        play = partial(self.host, "play", game.name, USUAL_LEVEL, back="Back to the rules")
        table.commands = [Command("new", "Play another game", play, at_end=True), *self.reviewing()]
        return table

    def draw(self) -> Frame:
        if not self.table.is_finished:
            return super().draw()
        first = lessons(self.game.name)[0]
        onward = next_lesson(link(self.door, first.notebook, first.title))
        return super().draw()._replace(links=onward)

    def played(self) -> None:
        super().played()
        if self.begun:
            self._reach("first move")
        if self.game.to_move is None:
            self._reach("first game")

    def _reach(self, milestone: str) -> None:
        if milestone not in self._reached:
            self._reached.add(milestone)
            place = self.learner.place("milestone", f"{milestone}: {self.game.name}")
            if not place.get():
                place.put({"reached": True})
