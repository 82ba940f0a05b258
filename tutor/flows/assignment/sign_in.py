"""An assignment on a computer that learners share: it asks who is there, and finds their work."""

from collections.abc import Callable
from datetime import datetime

from tutor.classroom import names
from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.work import Work
from tutor.drawing.classroom.assignment import introduction
from tutor.drawing.classroom.parts import small_button
from tutor.drawing.html import message
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.engine.names import plain_key
from tutor.engine.words import count, listing
from tutor.flows.assignment.flow import AssignmentFlow
from tutor.flows.flow import Action, Flow, Frame

_TEST = "This is a test: there are no hints, and your first answer to each question stands."
_SAVING = "Your work is saved as you go, so you can stop and come back. At the end, click Hand in."
_PRACTICE = (
    "This is practice: you can take hints and try again. "
    "A question earns no points once you have had its solution shown."
)


class SignIn(Flow):
    """`find` gives the work begun under a name, and any news of it. `begin` opens a piece."""

    def __init__(
        self,
        assignment: Assignment,
        find: Callable[[str], tuple[list[Work], list[str]]],
        begin: Callable[[Work], AssignmentFlow],
    ) -> None:
        super().__init__()
        self._assignment, self._find, self._begin = assignment, find, begin
        self.doing: AssignmentFlow | None = None
        self._typed = self._name = ""  # the second while its earlier work is on offer
        self._earlier: list[Work] = []
        self._news: list[str] = []
        self._stamp = 0

    def leave(self) -> None:
        self._stamp = self.stamp() + 1
        if self.doing:
            self.doing.close()
        self.doing, self._typed = None, ""

    def stamp(self, seat: int = 0) -> int:
        return self._stamp + (self.doing.stamp() if self.doing else 0)

    def frame(self, seat: int = 0) -> Frame:
        if self.doing:
            return self.doing.frame()._replace(stamp=self.stamp())
        title, questions = self._assignment.title, self._assignment.questions
        size = f"{count(len(questions), 'question')}, {count(self._assignment.points, 'point')}"
        about = introduction(
            title, f"{size}. {_TEST if self._assignment.test else _PRACTICE}", _SAVING
        )
        actions = (
            Action("name", "Your first and last name", "field", value=self._typed),
            Action("start", "Start", "next", once=True),
        )
        return Frame(self._stamp, {"about": about, "sheet": self._choice()}, actions)

    def close(self) -> None:
        self.leave()
        super().close()

    def _act(self, key: str, value: str, seat: int) -> None:
        offered = {f"carry-on:{index}": work for index, work in enumerate(self._earlier)}
        if self.doing:
            self.doing.act(key, value)
        elif key == "name":
            self._typed = value
        elif key == "start":
            self._look_for(names.learner_name(self._typed))
        elif key == "afresh" and self._name:
            self._open(self._fresh_work())
        elif key in offered:
            self._open(offered[key])

    def _look_for(self, name: str) -> None:
        self._name, (self._earlier, self._news) = name, self._find(name)
        self._stamp += 1
        if not (self._earlier or self._news):
            self._open(self._fresh_work())

    def _fresh_work(self) -> Work:
        start = 1 + max((each.start for each in self._earlier), default=0)
        return Work(self._assignment.id, self._assignment.title, self._name, start=start)

    def _open(self, work: Work) -> None:
        self.doing = self._begin(work)
        self.doing.listen(self._changed)
        self._name, self._earlier, self._news = "", [], []

    def _choice(self) -> Markup:
        if not self._name:
            return NOTHING
        buttons = [
            small_button(f"Carry on{self._alias(work)}{_particulars(work)}", f"carry-on:{index}")
            for index, work in enumerate(self._earlier)
        ]
        spellings = {plain_key(work.name): work.name for work in self._earlier}
        who = listing(spellings.values(), "or") if spellings else ""
        found = who and f"{who} has begun this assignment on this computer."
        afresh = "I am somebody else with this name" if found else "Start again"
        return join(
            [message(found, " ".join(self._news)), *buttons, small_button(afresh, "afresh")]
        )

    def _alias(self, work: Work) -> str:
        return "" if plain_key(work.name) == plain_key(self._name) else f" as {work.name}"


def _particulars(work: Work) -> str:
    try:
        when = f", last on {datetime.fromisoformat(work.saved).astimezone():%d %b at %H:%M}"
    except (ValueError, OverflowError, OSError):
        when = ""
    return f" ({count(len(work.responses), 'question')} begun{when})"
