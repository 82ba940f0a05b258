"""A learner's costliest decisions, posed again as exercises."""

from tutor.coach.judgement import Judgement, mark_for
from tutor.course.exercises.exercise import Exercise
from tutor.course.learner.learner import Learner
from tutor.course.training.decisions import decision_exercise
from tutor.engine.record import Record
from tutor.engine.words import who


def file_for_review(learner: Learner, record: Record, mistakes: list[Judgement]) -> list[str]:
    """Add the decisions to the learner's review sessions. Returns the exercises' ids."""
    exercises = [_exercise(record, judged) for judged in mistakes]
    for each in exercises:
        learner.add_to_review(each)
    return [each.id for each in exercises]


def _exercise(record: Record, judged: Judgement) -> Exercise:
    advice = judged.advice
    best = advice.option(advice.best)
    sound = [option.move for option in advice.options if not mark_for(option.loss)]
    feedback = {}
    if judged.move in (option.move for option in advice.options):
        played = advice.option(judged.move)
        feedback[str(judged.move)] = (
            f"That was the move in the game. Its {advice.outlook_label} is {played.outlook:.0%}, "
            f"and its {advice.points_label} {played.points:.1f}. The best move has "
            f"{best.outlook:.0%} and {best.points:.1f}."
        )
    return decision_exercise(
        record,
        judged.index,
        sound,
        title=f"Move {judged.number + 1}, once more",
        question=f"In the game, {who(judged.player)} went wrong here. What is the best move?",
        praise=f"The coach's choice is “{advice.best.label}”. {advice.reason}",
        mistakes=feedback,
        hints=[advice.reason],
    )
