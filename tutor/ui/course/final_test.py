"""The test that ends a game's course."""

from collections.abc import Callable
from functools import partial

from tutor.course.final_test import FinalPaper, paper_in_hand
from tutor.course.progress.tries import FinalResult, Try
from tutor.drawing.html import message
from tutor.engine import catalogue
from tutor.flows.questions.final_test import FinalTestRun
from tutor.ui.course import report
from tutor.ui.course.links import LinkedPage
from tutor.ui.course.menu import Menu
from tutor.ui.course.sessions import Session
from tutor.ui.flow_view import FlowView
from tutor.ui.screen import Screen


class FinalTest(Session):
    """Where it stands is read from what is saved. A result stays until the test is taken again."""

    flow: FinalTestRun

    def __init__(self, game: str) -> None:
        super().__init__()
        self.add_styles("drawing/course/progress.css")
        self.game = game
        self._known = (0, 0)  # the standing that this screen shows
        self._page = LinkedPage()
        retake = self.row(self.button("Take the test again", self._sit, "ct-once"))
        self._result = (self._page.widget, retake)
        self.own(*self._result)
        self.flow = FinalTestRun(self, self._paper().questions, on_try=self._save)
        self.flow.resume()
        self._view = FlowView(self, self.flow)
        self.flow.listen(self._show_result_if_finished)
        self._resume()

    def _paper(self) -> FinalPaper:
        return paper_in_hand(self.game, self.store.attempts(), self.store.final_results())

    def _results(self) -> list[FinalResult]:
        return [each for each in self.store.final_results() if each.game == self.game]

    def _resume(self) -> None:
        self._mark_if_complete()
        if self._results() and not self._paper().answers:
            self._show_result()
        else:
            self._sit()
        self.learner.tell_of_trouble()

    def _sit(self) -> None:
        paper = self._paper()
        self.flow.questions = list(paper.questions)
        self.flow.resume(paper.attempts, self.learner.shown_name)
        self._known = self._standing()
        self.show(self._view.widget)

    def _standing(self) -> tuple[int, int]:
        return len(self._results()), len(self._paper().answers)

    def _saved(self) -> None:
        if self._standing() != self._known:
            self._resume()

    def _save(self, made: Try) -> None:
        if self._standing() != self._known:
            self.later(0, self._resume)
            self.say("That question was answered in another tab, and the first answer counts.")
            return
        super()._save(made)
        self._mark_if_complete()
        self._known = self._standing()

    def _mark_if_complete(self) -> None:
        if not (paper := self._paper()).unanswered:
            self.store.add_sitting(*paper.result()[1:])

    def _show_result_if_finished(self) -> None:
        if self.flow.is_finished and self._results():
            self._show_result()

    def _show_result(self) -> None:
        self._page.fill(report.result(self._results()[-1], self.learner.shown_name))
        self._known = self._standing()
        self.show(*self._result)


def final_test(game: str | None = None) -> Screen:
    """A question on every rule of a game, with no hints. It ends by saying what to revisit.

    `game` is "No Thanks!" or "Last One". With none, choose one.

    >>> tutor.final_test("No Thanks!")
    """
    if game is not None:
        return FinalTest(catalogue.ruleset(game).name)
    tests: dict[str, Callable[[], Screen]] = {
        name: partial(FinalTest, name) for name in catalogue.names()
    }
    return Menu(message("Tests.", "One question on each rule, with no hints."), {"Game": tests})
