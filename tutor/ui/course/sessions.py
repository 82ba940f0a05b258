"""Exercises and drills whose attempts are saved."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tutor.course import drills
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Answer, Exercise
from tutor.course.progress import revision
from tutor.course.progress.mastery import drill_level
from tutor.course.progress.store import GUEST, Store
from tutor.course.progress.tries import Result
from tutor.drawing.html import escape, message, paragraph
from tutor.engine import catalogue
from tutor.engine.chance import fresh_seed
from tutor.engine.errors import TutorError
from tutor.ui.course import panels
from tutor.ui.course.menu import Menu
from tutor.ui.course.question import Question
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class


class Session(Question):
    """A question that saves each attempt at once, and has a Next button."""

    source = "exercise"

    def __init__(self, *, test: bool = False) -> None:
        self.store = Store()
        self._learner = self.store.learner
        super().__init__(None, test=test)

    def next(self) -> None:
        raise NotImplementedError

    def save(self, result: Result, answer: Answer | None = None, rule: str = "") -> None:
        """A right answer speaks for all its rules, a miss against the main one and `rule`."""
        exercise, rules = self.exercise, self.exercise.rules
        if result in (Result.WRONG, Result.SHOWN):
            rules = tuple(dict.fromkeys(filter(None, (rules[0], rule))))
            revision.keep_if_own(self.store, exercise)
        self.store.add_attempt(exercise, result, source=self.source, rules=rules, answer=answer)
        self._learner = self.store.learner
        self.tell_of_trouble()

    def tell_of_trouble(self) -> None:
        if notices := self.store.notices:
            self.say(" ".join(notices), tone="warn")

    def _navigation(self) -> Sequence[Any]:
        self._next = self.button("Next", self.next, "ct-once")
        return [self._next]

    def _answered(self, answer: Answer) -> None:
        assert self.verdict
        right = Result.HELPED if self.helped else Result.RIGHT
        self.save(right if self.verdict.right else Result.WRONG, answer, self.verdict.rule)

    def _solution_shown(self) -> None:
        self.save(Result.SHOWN)

    def _footnote(self) -> str:
        named = self._learner != GUEST
        return f'<p class="ct-small">Learner: {escape(self._learner)}</p>' if named else ""

    def _update_controls(self) -> None:
        super()._update_controls()
        finished = self.is_answered and (self.verdict is None or self.verdict.right)
        self._next.description = "Next" if finished else "Skip"
        set_class(self._next, "ct-next", on=finished)


class Exercises(Session):
    """Several exercises in turn. It opens at the first that the learner has not solved."""

    def __init__(self, exercises: Sequence[Exercise], *, review: bool = False) -> None:
        super().__init__()
        self.source = "review" if review else "exercise"
        self.exercises = list(exercises)
        earlier = [] if review else self.store.attempts()
        solved = {
            attempt.exercise
            for attempt in earlier
            if attempt.result in (Result.RIGHT, Result.HELPED) and attempt.source != "test"
        }
        self.solved = [each.id in solved for each in exercises]
        self._go(0 if all(self.solved) else self.solved.index(False))
        self.tell_of_trouble()

    def next(self) -> None:
        self._go(self._following())

    def _following(self) -> int:
        """The next one or, after the last, the first that is still open."""
        if self.index + 1 < len(self.exercises):
            return self.index + 1
        return self.index if all(self.solved) else self.solved.index(False)

    def _go(self, index: int) -> None:
        self.index = index
        self.pose(self.exercises[index])

    def _clicked(self, target: str) -> None:
        if target in [f"go:{index}" for index in range(len(self.exercises))]:
            self._go(int(target.removeprefix("go:")))
        else:
            super()._clicked(target)

    def _answered(self, answer: Answer) -> None:
        self.solved[self.index] |= bool(self.verdict and self.verdict.right)
        super()._answered(answer)

    def _progress(self) -> str:
        if len(self.exercises) > 12:
            return panels.tally(f"{self.index + 1} of {len(self.exercises)}")
        return panels.dot_buttons(self.solved, self.index) if len(self.exercises) > 1 else ""

    def _footnote(self) -> str:
        note = ""
        if self.is_answered and self.verdict is None:
            note = "Press “Try again” to do it yourself. It will also come back in your review."
        elif self.verdict and self.verdict.right and self._following() == self.index:
            done = "That is the whole review done." if self.source == "review" else "All solved."
            note = done if len(self.exercises) > 1 or self.source == "review" else ""
        return paragraph(note) + super()._footnote()

    def _update_controls(self) -> None:
        super()._update_controls()
        set_class(self._next, "ct-gone", on=len(self.exercises) == 1)
        self._next.disabled = self._following() == self.index


class Drill(Session):
    source = "drill"

    def __init__(self, topic: drills.Topic) -> None:
        super().__init__()
        self.topic = topic
        self.level = drill_level(topic.name, self.store.attempts())
        self.asked = self.right = 0
        self._news = ""
        self.next()
        self.tell_of_trouble()

    def next(self) -> None:
        self._news = ""
        self.pose(drills.question(self.topic.name, self.level, fresh_seed()))

    def save(self, result: Result, answer: Answer | None = None, rule: str = "") -> None:
        super().save(result, answer, rule)
        attempts = self.store.attempts()
        if sum(attempt.exercise == self.exercise.id for attempt in attempts) == 1:
            self.asked += 1
            self.right += result is Result.RIGHT
        level = drill_level(self.topic.name, attempts)
        if level > self.level:
            self._news = f"{drills.STREAK} right in a row: the next question is at level {level}."
        elif level < self.level:
            self._news = f"The next question is an easier one, at level {level}."
        self.level = level

    def _progress(self) -> str:
        score = f" · {self.right} of {self.asked} right" if self.asked else ""
        return panels.tally(f"Level {self.level} of {len(drills.LEVELS)}{score}")

    def _footnote(self) -> str:
        return paragraph(self._news) + super()._footnote()


def exercise(*sources: library.Source | Sequence[library.Source]) -> Screen:
    """Pose exercises in turn, each given as an id, a path or its text. With none, choose one."""
    if not sources:
        return _exercise_menu()
    flat: list[Any] = []
    for each in sources:
        flat += each if isinstance(each, list | tuple) else [each]
    if not flat:
        raise TutorError('the list has no exercise in it: give at least one, such as "series-join"')
    return Exercises([library.find(source) for source in flat])


def drill(topic: str | None = None) -> Screen:
    """Fresh questions on a topic, which get harder as they go well. With none, choose one."""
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
