"""Screens of buttons, each of which opens a run of questions in its place."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

from tutor.course import drills
from tutor.course.exercises import library
from tutor.course.learner.learner import Learner
from tutor.course.progress.days import is_fresh
from tutor.drawing.course.progress import STYLES, group_heading
from tutor.drawing.html import message
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.engine import catalogue
from tutor.flows.door import Door
from tutor.flows.flow import Flow, Frame, Memory
from tutor.flows.form import Form
from tutor.flows.questions.drill import DrillRun
from tutor.flows.questions.final_test import FinalTestRun
from tutor.flows.questions.runs import ExerciseRun


class WayIn(Form):
    """The run that it opens has the way back under it, and is not opened again on another day."""

    remembers: ClassVar[tuple[str, ...]] = ("_opened",)
    _opened = 0.0

    def open_run(self, name: str, *arguments: object, back: str) -> None:
        self._opened = time.time()
        self.host(name, *arguments, back=back)

    def recall(self, memory: Memory) -> None:
        is_stale = "route" in memory and not is_fresh(memory["opened"], time.time())
        super().recall({} if is_stale else memory)

    def draw_with_guest(self, guest: dict[str, Frame]) -> Frame:
        return Frame(parts=dict(reversed(guest.items())))


class Menu(WayIn):
    """`groups` has the buttons under each heading, as labels by id. `run` gets the id."""

    def __init__(
        self,
        door: Door,
        learner: Learner,
        intro: Markup,
        groups: Mapping[str, Mapping[str, str]],
        run: Callable[[str], Flow],
    ) -> None:
        super().__init__(door, learner)
        self._intro, self._groups, self._run = intro, groups, run

    def draw(self) -> Frame:
        parts: dict[str, Frame] = {}
        start = partial(self.open_run, back="Choose another")
        for heading, items in self._groups.items():
            buttons = tuple(
                self.button(name, label, partial(start, name), once=True, classes="left")
                for name, label in items.items()
            )
            above = join([NOTHING if parts else self._intro, group_heading(heading)])
            parts[f"group {len(parts)}"] = Frame(0, {"group": above}, buttons)
        return Frame(parts=parts, styles=(STYLES,))

    def make_guest(self, name: str, *arguments: Any) -> Flow:
        return self._run(name)


def exercise_menu(door: Door, learner: Learner) -> Menu:
    def on(rule: str) -> Flow:
        return ExerciseRun(door, [it for it in library.exercises() if rule in it.rules], learner)

    rules = {game: {it.id: it.title for it in catalogue.rules(game)} for game in catalogue.names()}
    return Menu(door, learner, message("Exercises.", "Choose a rule to practise."), rules, on)


def drill_menu(door: Door, learner: Learner) -> Menu:
    intro = message("Drills.", "Choose a topic. The questions never run out.")
    topics = {game: {it.name: it.title for it in drills.topics(game)} for game in catalogue.names()}
    return Menu(door, learner, intro, topics, partial(DrillRun, door, learner))


def final_test_menu(door: Door, learner: Learner) -> Menu:
    intro = message("Tests.", "One question on each rule, with no hints.")
    games = {"Game": {game: game for game in catalogue.names()}}
    return Menu(door, learner, intro, games, partial(FinalTestRun, door, learner))
