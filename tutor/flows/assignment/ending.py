"""How an assignment went, as far as its learner may know. A test tells nothing of its marks."""

from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.work import Work
from tutor.course.exercises.checking import check
from tutor.course.progress.outcomes import QuestionOutcome, stars_for_solving
from tutor.course.progress.tries import TryResult
from tutor.drawing.course.ending import ending
from tutor.drawing.markup import Markup
from tutor.flows.questions.ending import how_it_went

MARKED_LATER = "Your teacher will tell you how you did."


def after_handing_in(assignment: Assignment, work: Work, done: int) -> Markup:
    """`done` counts the questions that are answered and the games that are finished."""
    questions = len(assignment.questions)
    left = "Choose a number above to go back to a question." * (done < questions)
    if outcomes := outcomes_in(assignment, work):
        return how_it_went(outcomes, left, stars=stars_for_solving(outcomes))
    return ending(f"You did {done} of {questions}", (), MARKED_LATER, left)


def outcomes_in(assignment: Assignment, work: Work) -> list[QuestionOutcome]:
    outcomes = []
    for number, question in enumerate(() if assignment.test else assignment.questions, 1):
        if question.deal:
            continue
        exercise, response = assignment.asked(number, work), work.response(number)
        right = [check(exercise, answer).right for answer in response.tries]
        result = TryResult.WRONG if right or response.shown else None
        if any(right):
            result = TryResult.RIGHT if right[0] else TryResult.HELPED
        outcomes.append(QuestionOutcome(exercise.rules[0], result, exercise.title))
    return outcomes
