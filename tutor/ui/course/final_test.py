"""The test that ends a game's course."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tutor.course.exercises.checking import check
from tutor.course.exercises.exercise import Answer, Exercise
from tutor.course.lessons.final_test import paper
from tutor.course.progress.store import Store
from tutor.course.progress.tries import Attempt, Result
from tutor.drawing.html import message
from tutor.engine import catalogue
from tutor.ui.course import panels, report
from tutor.ui.course.menu import Menu
from tutor.ui.course.sessions import Session
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class


class FinalTest(Session):
    """Where it stands is read from the saved attempts, so it survives a restart."""

    source = "test"

    def __init__(self, game: str) -> None:
        super().__init__(test=True)
        self.game = game
        self._result = report.linked_page()
        self._retake = self.row(self.button("Take the test again", self._resume, "ct-once"))
        self.own(self._result, self._retake)
        self._resume()

    def next(self) -> None:
        if self.is_answered:  # A second press may arrive with the following question on show.
            self._go_on()

    def _skip_question(self) -> None:
        if not self.is_answered:
            self.save(Result.WRONG)
            self._go_on()

    def _go_on(self) -> None:
        if self._is_marked:
            self._stop_playing()
            self.show(self._result, self._retake)
        else:
            self._resume()

    def save(self, result: Result, answer: Answer | None = None, rule: str = "") -> None:
        super().save(result, answer, rule)
        self._mark_if_complete()

    def _resume(self) -> None:
        self._mark_if_complete()
        self._is_marked = False
        questions, answers = _sitting_in_hand(self.store, self.game)
        self._place = f"Question {len(answers) + 1} of {len(questions)}"
        self.pose(next(each for each in questions if each.id not in answers))
        self.tell_of_trouble()

    def _mark_if_complete(self) -> None:
        questions, answers = _sitting_in_hand(self.store, self.game)
        if len(answers) == len(questions):
            wrong = [attempt for attempt in answers.values() if attempt.result != Result.RIGHT]
            missed = dict.fromkeys(rule for attempt in wrong for rule in attempt.rules)
            self.store.add_sitting(self.game, len(answers) - len(wrong), len(answers), missed)
            report.fill(self._result, report.result(self.store.final_results()[-1]))
            self._is_marked = True

    def _answered(self, answer: Answer) -> None:
        verdict = check(self.exercise, answer)
        self.save(Result.RIGHT if verdict.right else Result.WRONG, answer, verdict.rule)

    def _navigation(self) -> Sequence[Any]:
        self._skip = self.button("Skip", self._skip_question, "ct-once")
        return [self._skip, *super()._navigation()]

    def _update_controls(self) -> None:
        super()._update_controls()
        set_class(self._skip, "ct-gone", on=self.is_answered)
        set_class(self._next, "ct-gone", on=not self.is_answered)

    def _progress(self) -> str:
        return panels.tally(self._place)

    def _footnote(self) -> str:
        note = "You have one try. “Skip” counts as a miss. The result comes at the end."
        return ("" if self.is_answered else f'<p class="ct-small">{note}</p>') + super()._footnote()


def _sitting_in_hand(store: Store, game: str) -> tuple[list[Exercise], dict[str, Attempt]]:
    """The current learner's questions, and their first answer so far to each, by id."""
    earlier = [final for final in store.final_results() if final.game == game]
    questions = paper(game, len(earlier))
    ids, since = {each.id for each in questions}, earlier[-1].time if earlier else 0
    return questions, {
        attempt.exercise: attempt
        for attempt in reversed(store.attempts())
        if attempt.source == "test" and attempt.time > since and attempt.exercise in ids
    }


def final_test(game: str | None = None) -> Screen:
    """A question on every rule of a game, with no hints. It ends by saying what to revisit."""
    if game is not None:
        return FinalTest(catalogue.ruleset(game).name)
    tests: dict[str, Callable[[], Screen]] = {
        name: partial(FinalTest, name) for name in catalogue.names()
    }
    return Menu(message("Tests.", "One question on each rule, with no hints."), {"Game": tests})
