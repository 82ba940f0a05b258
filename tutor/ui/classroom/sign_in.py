"""Asks who is doing an assignment, and finds any work that they have begun."""

from collections.abc import Callable
from datetime import datetime

from tutor.classroom import names
from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.work import Work, saved_work
from tutor.drawing.classroom.parts import small_button
from tutor.drawing.html import message
from tutor.engine.words import count
from tutor.ui.course.answer_row import text_box
from tutor.ui.fields import form, heading
from tutor.ui.screen import Screen

_TEST = "This is a test: there are no hints, and your first answer to each question stands."
_SAVING = "Your work is saved as you go, so you can stop and come back. At the end, click Hand in."
_PRACTICE = (
    "This is practice: you can take hints and try again. "
    "A question earns no points once you have had its solution shown."
)


class SignIn:
    """A part of its screen and not a screen of its own, so that the focus outlasts it."""

    def __init__(
        self, screen: Screen, assignment: Assignment, on_begin: Callable[[Work], object]
    ) -> None:
        self._assignment, self._on_begin = assignment, on_begin
        self._earlier: list[Work] = []
        self._typed = ""
        self.name = text_box(
            screen,
            self.start,
            description="Your first and last name",
            _dom_classes=["ct-labelled", "ct-roomy"],
        )
        about, self.choice = screen.surface(), screen.surface(self._chosen)
        size = (
            f"{count(len(assignment.questions), 'question')}, {count(assignment.points, 'point')}"
        )
        text = f"{size}. {_TEST if assignment.test else _PRACTICE}</p><p>{_SAVING}"
        about.paint(about=f"<p>{text}</p>")
        start = screen.button("Start", self.start, "ct-primary", "ct-once")
        title = heading(screen, assignment.title)
        self.widgets = (title, about, form(self.name, start), self.choice)

    def clear(self) -> None:
        self.name.value = ""

    def start(self) -> None:
        self._forget()
        name = self._typed = names.learner_name(self.name.value)
        self._earlier, news = saved_work(self._assignment.id, name)
        if not (self._earlier or news):
            self._chosen("new")
            return
        buttons = [
            small_button(f"Carry on{_particulars(work)}", str(index))
            for index, work in enumerate(self._earlier)
        ]
        fresh = "I am somebody else with this name" if self._earlier else "Start again"
        found = f"{name} has begun this assignment on this computer." if self._earlier else ""
        html = message(found, " ".join(news)) + "".join(buttons) + small_button(fresh, "new")
        self.choice.paint(earlier_work=html)

    def _chosen(self, choice: str) -> None:
        if choice == "new":
            work = Work(self._assignment.id, self._assignment.title, self._typed)
            work.start += max((each.start for each in self._earlier), default=0)
        elif int(choice) < len(self._earlier):
            work = self._earlier[int(choice)]
        else:
            return  # it was clicked just as the choice was withdrawn
        self._forget()
        self._on_begin(work)

    def _forget(self) -> None:
        self._earlier = []
        self.choice.paint(earlier_work="")


def _particulars(work: Work) -> str:
    try:
        when = f", last on {datetime.fromisoformat(work.saved).astimezone():%d %b at %H:%M}"
    except (ValueError, OverflowError, OSError):
        when = ""
    return f" ({count(len(work.responses), 'question')} begun{when})"
