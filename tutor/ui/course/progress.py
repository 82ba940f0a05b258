"""Mastery rule by rule, the next lesson, the review, and who is learning."""

import time

import ipywidgets

from tutor.course import revision
from tutor.course.store import Store
from tutor.drawing.html import escape, standalone
from tutor.engine.errors import TutorError
from tutor.ui.course import report
from tutor.ui.course.answer_row import on_enter
from tutor.ui.course.menu import Host
from tutor.ui.course.sessions import Exercises
from tutor.ui.screen import Screen


class Progress(Host):
    def __init__(self) -> None:
        super().__init__("Back to progress")
        self.store = Store()
        self._refreshing = False
        self._who = ipywidgets.Dropdown(description="Learner", _dom_classes=["ct-field"])
        self._name = ipywidgets.Text(
            description="New learner", placeholder="Your name", _dom_classes=["ct-field"]
        )
        self.watch(self._who, self._switch)
        on_enter(self._name, self.guard(self._add))
        self._review = self.button("Start review", self._start_review, "ct-primary", "ct-once")
        self._status, self._page = self.surface(), report.linked_page()
        learners = self.row(
            self._who,
            self._name,
            self.button("Add learner", self._add),
            self.button("Refresh", self.go_home, "ct-push"),
        )
        self.home = [learners, self.row(self._review, self._status), self._page]
        self.go_home()

    def go_home(self) -> None:
        super().go_home()
        self._refreshing = True
        self._who.options, self._who.value = self.store.learners(), self.store.learner
        self._refreshing = False
        items, now = revision.waiting(self.store), time.time()
        self._review.disabled = not any(item.due <= now for item in items)
        self._status.paint(sheet=f"&nbsp;{escape(report.review_status(items, now))}")
        self._html = report.overview(self.store.attempts(), self.store.sittings())
        report.fill(self._page, self._html)
        self.say(" ".join(self.store.notices), tone="warn")

    def still(self) -> str:
        return standalone(self._html)

    def _switch(self) -> None:
        if not self._refreshing:
            self.store.choose_learner(self._who.value)
            self.go_home()

    def _add(self) -> None:
        if not self._name.value.strip():
            raise TutorError("type a name in the box first")
        self.store.choose_learner(self._name.value)
        self._name.value = ""
        self.go_home()

    def _start_review(self) -> None:
        due = revision.session(self.store, time.time())
        if due:
            self.open_guest(lambda: Exercises(due, review=True))
        else:
            self.go_home()


def progress() -> Screen:
    """Show how each rule stands, link to the next lesson, and offer a review."""
    return Progress()
