"""Mastery rule by rule, the next lesson, the review, and who is learning."""

import time

import ipywidgets

from tutor.course.progress import revision
from tutor.course.progress.store import Store
from tutor.drawing.html import escape, standalone
from tutor.engine.errors import TutorError
from tutor.ui import kernel
from tutor.ui.course import report
from tutor.ui.course.answer_row import text_box
from tutor.ui.course.sessions import Exercises
from tutor.ui.screen import Screen

_WATCH_EVERY = 2.0  # seconds


class Progress(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.add_styles("ui/course/course.css")
        self.store = Store()
        self._who = ipywidgets.Dropdown(description="Learner", _dom_classes=["ct-field"])
        self._name = text_box(
            self,
            self._add,
            description="New learner",
            placeholder="Your name",
            _dom_classes=["ct-field"],
        )
        self.watch(self._who, self._switch)
        self._review = self.button("Start review", self._start_review, "ct-primary", "ct-once")
        self._status, self._page = self.surface(), report.linked_page()
        learners = self.row(self._who, self._name, self.button("Add learner", self._add))
        self._way_back = self.row(self.button("Back to progress", self.refresh, "ct-once"))
        self.own(self._way_back)
        self.show(learners, self.row(self._review, self._status), self._page)
        self.refresh()
        if kernel.running_loop():
            self.later(_WATCH_EVERY, self._watch_for_changes)

    def refresh(self) -> None:
        self.close_guest()
        self._seen = self._stamp()
        with self.filling():
            self._who.options, self._who.value = self.store.learners(), self.store.learner
        items, now = revision.waiting(self.store), time.time()
        self._review.disabled = not any(item.due <= now for item in items)
        status = escape(report.review_status(items, now))
        self._status.paint(sheet=f'<span data-start="progress">&nbsp;{status}</span>')
        self._html = report.overview(self.store.attempts(), self.store.final_results())
        report.fill(self._page, self._html)
        if notices := self.store.notices:
            self.say(" ".join(notices), tone="warn")

    def still(self) -> str:
        return standalone(self._html)

    def _stamp(self) -> tuple[int, float]:
        """This changes with the file, and by the hour, as reviews fall due."""
        try:
            return self.store.path.stat().st_mtime_ns, time.time() // 3600
        except OSError:
            return 0, 0

    def _watch_for_changes(self) -> None:
        """The lessons are in other notebooks, and the learner comes back to this one."""
        self.later(_WATCH_EVERY, self._watch_for_changes)
        if self.guest is None and self._stamp() != self._seen:
            self.refresh()

    def _switch(self) -> None:
        self.store.choose_learner(self._who.value)
        self.refresh()

    def _add(self) -> None:
        if not self._name.value.strip():
            raise TutorError("type a name in the box first")
        self.store.choose_learner(self._name.value)
        self._name.value = ""
        self.say("")
        self.refresh()

    def _start_review(self) -> None:
        due = revision.session(self.store, time.time())
        if due:
            self.say("")
            self.host(Exercises(due, review=True), below=[self._way_back])
        else:
            self.refresh()


def progress() -> Screen:
    """Show how each rule stands, link to the next lesson, and offer a review."""
    return Progress()
