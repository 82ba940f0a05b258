"""Runs of questions on a screen, which saves each try for the learner whom it names."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from zlib import crc32

from tutor.course import drills
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import warnings_about
from tutor.course.progress import revision
from tutor.course.progress.tries import Try
from tutor.drawing.html import message
from tutor.engine import catalogue
from tutor.engine.chance import fresh_seed
from tutor.engine.errors import TutorError
from tutor.flows.questions.drill import DrillRun
from tutor.flows.questions.runs import ExerciseRun, ReviewRun, RunFlow
from tutor.ui.course.menu import Menu
from tutor.ui.flow_view import FlowView
from tutor.ui.learner import Learner
from tutor.ui.screen import Screen


class Session(Screen):
    flow: RunFlow

    def __init__(self) -> None:
        super().__init__()
        self.learner = Learner(self, self._resume, self._saved)
        self.store = self.learner.store

    def still(self) -> str:
        return self.flow.still()

    def _start(self, flow: RunFlow) -> None:
        self.flow = flow
        self._resume()
        self.show(FlowView(self, flow).widget)

    def _resume(self) -> None:
        self.flow.resume(self.store.attempts(), self.learner.shown_name)
        self.learner.tell_of_trouble()

    def _saved(self) -> None:
        """Progress was saved, perhaps in another notebook."""

    def _save(self, made: Try) -> None:
        if made.result is None:
            return
        if not made.is_right:
            revision.keep_if_own(self.store, made.exercise)
        source = self.flow.source
        rules = made.attempt(source).rules
        self.store.add_attempt(
            made.exercise, made.result, source=source, rules=rules, answer=made.answer
        )
        self.learner.tell_of_trouble()


class Exercises(Session):
    def __init__(self, exercises: Sequence[Exercise]) -> None:
        super().__init__()
        self._start(ExerciseRun(self, exercises, seed=fresh_seed(), on_try=self._save))
        self.tell_of([warning for each in exercises for warning in warnings_about(each)][:3])


class Review(Session):
    """It is one learner's, so whoever hosts it closes it when the learner changes."""

    def __init__(self, due: Sequence[Exercise]) -> None:
        super().__init__()
        run = ReviewRun(
            self,
            due,
            more=lambda: revision.session(self.store, time.time()),
            count_due=lambda: revision.count_due(self.store, time.time()),
            seed=fresh_seed(),
            on_try=self._save,
        )
        self._start(run)


class Drill(Session):
    """A learner's questions follow from the date, so a restart brings back the same one."""

    flow: DrillRun

    def __init__(self, topic: drills.Topic) -> None:
        super().__init__()
        self._start(DrillRun(self, topic.name, seed=0, on_try=self._save))

    def _resume(self) -> None:
        self.flow.seed = crc32(f"{self.learner.name} {time.strftime('%x')}".encode())
        super()._resume()


def exercise(*sources: library.Source | Sequence[library.Source]) -> Screen:
    """Pose exercises in turn. With none, choose one.

    Each of the `sources` is an id from `exercises()`, the path of an .exercise file, or its text.

    >>> tutor.exercise("series-join", "series-gap")
    """
    if not sources:
        return _exercise_menu()
    flat: list[Any] = []
    for each in sources:
        flat += each if isinstance(each, list | tuple) else [each]
    if not flat:
        raise TutorError('the list has no exercise in it: give at least one, such as "series-join"')
    return Exercises([library.find(source) for source in flat])


def drill(topic: str | None = None) -> Screen:
    """Fresh questions on a `topic`, which get harder as they go well. With none, choose one.

        No Thanks!   series, card-adds, counters, nt-turns, winners
        Last One     playable, next-player, chains, hand-values, limit

    >>> tutor.drill("series")
    """
    if topic is not None:
        return Drill(drills.topic(topic))
    groups: dict[str, dict[str, Callable[[], Screen]]] = {
        game: {each.title: partial(Drill, each) for each in drills.topics(game)}
        for game in catalogue.names()
    }
    return Menu(message("Drills.", "Choose a topic. The questions never run out."), groups)


def _exercise_menu() -> Screen:
    def on_rule(game: str, rule: str) -> Screen:
        return exercise([each for each in library.exercises(game) if rule in each.rules])

    groups: dict[str, dict[str, Callable[[], Screen]]] = {
        game: {rule.title: partial(on_rule, game, rule.id) for rule in catalogue.rules(game)}
        for game in catalogue.names()
    }
    return Menu(message("Exercises.", "Choose a rule to practise."), groups)
