"""Mastery rule by rule, the next lesson, the review, and who is learning."""

import time

from tutor.course.progress import revision
from tutor.drawing.course.progress import status_line
from tutor.flows.choosing_learner import LearnerChoice
from tutor.ui.course import report
from tutor.ui.course.links import LinkedPage
from tutor.ui.course.sessions import Review
from tutor.ui.flow_view import FlowView
from tutor.ui.learner import Learner
from tutor.ui.screen import Screen

_STYLES = "drawing/course/progress.css"


class Progress(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.add_styles(_STYLES)
        self.learner = Learner(self, self.refresh, self._saved)
        self.store = self.learner.store
        self._who = LearnerChoice(self.learner.choose)
        self._review = self.button("Start review", self._start_review, "ct-primary", "ct-once")
        self._status, self._page = self.surface(), LinkedPage()
        self._way_back = self.row(self.button("Back to progress", self.refresh, "ct-once"))
        self.own(self._way_back)
        self.refresh()
        who = FlowView(self, self._who).widget.add_class("ct-learner-choice")
        self.show(who, self.row(self._review, self._status), self._page.widget)

    def refresh(self) -> None:
        self.close_guest()
        self._who.show(self.store.learners(), self.store.learner)
        items, now = revision.waiting(self.store), time.time()
        self._review.disabled = not any(item.due <= now for item in items)
        self._status.paint(sheet=status_line(report.review_status(items, now)))
        self._page.fill(report.overview(self.store.attempts(), self.store.final_results()))
        self.learner.tell_of_trouble()

    def _saved(self) -> None:
        if not self.guest:
            self.refresh()

    def _start_review(self) -> None:
        if due := revision.session(self.store, time.time()):
            self.say("")
            self.host(Review(due), below=[self._way_back])
        else:
            self.refresh()


def progress() -> Screen:
    """Show how each rule stands, link to the next lesson, and offer a review. No arguments.

    >>> tutor.progress()
    """
    return Progress()
