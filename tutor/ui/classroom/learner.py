"""An assignment in a notebook. It shows the flow, and does what needs files."""

from functools import partial
from pathlib import Path

from tutor.classroom.assignments import saved_work
from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.notebook import unpacked
from tutor.classroom.assignments.work import Work
from tutor.classroom.folders import HAND_OUT
from tutor.drawing.html import paragraph
from tutor.engine.errors import TutorError
from tutor.engine.words import listing
from tutor.flows.assignment.flow import AssignmentFlow
from tutor.flows.assignment.sign_in import SignIn
from tutor.drawing.classroom.parts import STYLES
from tutor.ui.flow_view import FlowView
from tutor.ui.screen import Screen


class Homework(Screen):
    def __init__(self, assignment: Assignment) -> None:
        super().__init__()
        self.add_styles(*STYLES)
        self.assignment = assignment
        self.flow = SignIn(assignment, partial(saved_work.find, assignment.id), self._begin)
        self.view = FlowView(self, self.flow)
        self.show(self.view.widget)

    def still(self) -> str:
        return paragraph(f"{self.assignment.title}: run this notebook to do it.")

    def _begin(self, work: Work) -> AssignmentFlow:
        return AssignmentFlow(
            self.assignment,
            work,
            self,
            on_work=saved_work.save,
            on_hand_in=self._hand_in,
            on_leave=self.flow.leave,
            saved=partial(saved_work.latest, work),
        )

    def _hand_in(self, work: Work) -> None:
        text = "Send your teacher the file that has just been downloaded."
        # A teacher who tries the notebook must not leave answers in the folder that is shared.
        if Path.cwd().name != HAND_OUT:
            try:
                saved_work.save_hand_in(work, Path())
                text += " A copy is beside this notebook."
            except TutorError as error:
                text += f" There is no copy beside this notebook, as {error}."
        if left := self.flow.doing and self.flow.doing.to_do:
            text += f" Still to do: question{'s' * (len(left) > 1)} {listing(left)}."
            text += " You can carry on and hand in again."
        self.download(work.file_name, work.dumps(), text)


def assignment(packed: str) -> Homework:
    """Open the assignment that a handed-out notebook carries.

    `packed` is the block of text in that notebook's cell. Nobody types it: the builder writes it.

    >>> tutor.make_assignment()  # writes a notebook that calls tutor.assignment("eNq…")
    """
    return Homework(unpacked(packed))
