"""The course's screens that other flows open, as `screens.SCREENS` lists them."""

from tutor.course.exercises import library
from tutor.course.exercises.exercise_text import read_exercise
from tutor.course.learner.learner import Learner
from tutor.flows.course.puzzles import Puzzles
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.flows.questions.question import QuestionFlow
from tutor.flows.questions.runs import ExerciseRun


def exercises(door: Door, learner: Learner, *sources: str) -> Flow:
    return ExerciseRun(door, [library.find(each) for each in sources], learner)


def question(door: Door, _learner: Learner, text: str) -> Flow:
    return QuestionFlow(door, read_exercise(text))


def puzzles(door: Door, learner: Learner, game: str | None, theme: str | None) -> Flow:
    return Puzzles(door, learner, game, theme)
