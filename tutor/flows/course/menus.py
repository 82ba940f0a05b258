"""Screens of buttons, each of which opens a run of questions in its place."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any

from tutor.course import drills
from tutor.course.exercises import library
from tutor.drawing.course.progress import STYLES, group_heading
from tutor.drawing.html import message
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.engine import catalogue
from tutor.flows.flow import Flow, Frame
from tutor.flows.form import Form
from tutor.flows.questions.drill import DrillRun
from tutor.flows.questions.final_test import FinalTestRun
from tutor.flows.questions.runs import ExerciseRun

Groups = Mapping[str, Mapping[str, str]]  # under each heading, the labels by id


class Menu(Form):
    """A row of buttons under each heading. `make_guest` gets the id of the one that is pressed."""

    @abstractmethod
    def offer(self) -> tuple[Markup, Groups]:
        """What is said at the top, and the buttons."""

    def draw(self) -> Frame:
        intro, groups = self.offer()
        parts: dict[str, Frame] = {}
        for heading, items in groups.items():
            buttons = tuple(
                self.button(name, label, partial(self._open, name), once=True, classes="left")
                for name, label in items.items()
            )
            above = join([NOTHING if parts else intro, group_heading(heading)])
            parts[f"group {len(parts)}"] = Frame(0, {"group": above}, buttons)
        return Frame(parts=parts, styles=(STYLES,))

    def draw_with_guest(self, guest: dict[str, Frame]) -> Frame:
        return Frame(parts=dict(reversed(guest.items())))

    def _open(self, name: str) -> None:
        self.host(name, back="Choose another")


class ExerciseMenu(Menu):
    def offer(self) -> tuple[Markup, Groups]:
        return message("Exercises.", "Choose a rule to practise."), {
            game: {rule.id: rule.title for rule in catalogue.rules(game)}
            for game in catalogue.names()
        }

    def make_guest(self, name: str, *arguments: Any) -> Flow:
        on_the_rule = [each for each in library.exercises() if name in each.rules]
        return ExerciseRun(self.door, on_the_rule, self.learner)


class DrillMenu(Menu):
    def offer(self) -> tuple[Markup, Groups]:
        return message("Drills.", "Choose a topic. The questions never run out."), {
            game: {each.name: each.title for each in drills.topics(game)}
            for game in catalogue.names()
        }

    def make_guest(self, name: str, *arguments: Any) -> Flow:
        return DrillRun(self.door, self.learner, name)


class FinalTestMenu(Menu):
    def offer(self) -> tuple[Markup, Groups]:
        games = {game: game for game in catalogue.names()}
        return message("Tests.", "One question on each rule, with no hints."), {"Game": games}

    def make_guest(self, name: str, *arguments: Any) -> Flow:
        return FinalTestRun(self.door, self.learner, name)
