"""One exercise to try out. Nothing is saved."""

from tutor.course.exercises.exercise import Exercise
from tutor.flows.questions.question import QuestionFlow
from tutor.ui.flow_view import FlowView
from tutor.ui.screen import Screen


class Question(Screen):
    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.flow = QuestionFlow(self, exercise)
        self.show(FlowView(self, self.flow).widget)
