"""Practise: mastery rule by rule, the next lesson, the review, and who is learning."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from tutor.course.learner.learner import Learner
from tutor.course.learner.store import Store
from tutor.course.lessons.syllabus import lessons, syllabus_of
from tutor.course.progress import revision
from tutor.course.progress.days import days_between
from tutor.course.progress.mastery import Mastery, mastery, next_lesson
from tutor.course.progress.revision import RevisionItem
from tutor.drawing.course import progress as drawn
from tutor.drawing.markup import Markup
from tutor.engine import catalogue
from tutor.engine.words import count
from tutor.flows.course.choosing_learner import LearnerChoice
from tutor.flows.course.menus import WayIn
from tutor.flows.door import Door
from tutor.flows.flow import Flow, Frame
from tutor.flows.links import lesson_on, link
from tutor.flows.questions.review import ReviewRun

_SIGNS = {Mastery.NEW: "○", Mastery.MISSED: "✗", Mastery.LEARNING: "◐", Mastery.MASTERED: "✓"}


class Progress(WayIn):
    """With a `store`, another learner can be chosen."""

    def __init__(self, door: Door, learner: Learner, store: Store | None = None) -> None:
        super().__init__(door, learner)
        self._read: tuple[list[RevisionItem], Markup] | None = None  # so that typing is quick
        if store:
            self.add_part("who", LearnerChoice(door, learner, store))

    def refresh(self) -> None:
        self._read = None
        super().refresh()

    def draw(self) -> Frame:
        self._read = self._read or (revision.waiting(self.learner), self._overview())
        (items, overview), now = self._read, time.time()
        due = sum(item.due <= now for item in items)
        start = self.button(
            "review", "Start review", self._review, enabled=due > 0, once=True, classes="primary"
        )
        status = {"sheet": drawn.status_line(_status(items, due, now))}
        parts = {name: self.part(name) for name in self._parts}
        parts["review"] = Frame(0, status, (start,), classes="review-status")
        return Frame(parts=parts | {"rules": Frame(links=overview)}, styles=(drawn.STYLES,))

    def make_guest(self, name: str, *arguments: Any) -> Flow:
        return ReviewRun(self.door, self.learner, arguments)

    def _review(self) -> None:
        if due := revision.session(self.learner, time.time()):
            self.open_run("round", *(each.id for each in due), back="Back to progress")
        else:
            self.refresh()

    def _overview(self) -> Markup:
        levels = mastery(self.learner.attempts())
        return drawn.overview(self._game(game, levels) for game in catalogue.names())

    def _game(self, game: str, levels: Mapping[str, Mastery]) -> Markup:
        door, rules = self.door, catalogue.rules(game)
        rows = [
            (each.title, _level(levels[each.id]), lesson_on(door, game, each.id)) for each in rules
        ]
        test = link(door, syllabus_of(game).TEST, "the test")
        latest = [final for final in self.learner.final_results() if final.game == game][-1:]
        steps: list[object]
        if lesson := next_lesson(lessons(game), self.learner.attempts()):
            steps = [drawn.bold("Next lesson: "), link(door, lesson.notebook, lesson.title), "."]
        else:
            steps = [
                drawn.bold("Every lesson is done."),
                *[" Next, take ", test, "."] * (not latest),
            ]
        for last in latest:
            steps += [f" You scored {last.score} of {last.questions} in ", test, "."]
        mastered = sum(levels[rule.id] is Mastery.MASTERED for rule in rules)
        return drawn.game_progress(game, mastered, steps, rows)


def _status(items: Sequence[RevisionItem], due: int, now: float) -> str:
    if due:
        return f"{count(due, 'question')} to look at again."
    if not items:
        return "Nothing to review. What you miss comes back here."
    days = days_between(now, items[0].due)
    return f"Nothing is due. Your next review is in {count(days, 'day')}."


def _level(level: Mastery) -> Markup:
    return drawn.mastery_mark(level.name.lower(), _SIGNS[level], level)
