"""How each question of a run went, and what that adds up to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.course import drills
from tutor.course.exercises.exercise import Exercise
from tutor.course.follow_ups import origin
from tutor.course.progress.days import is_fresh
from tutor.course.progress.tries import Attempt, TryResult

GOOD_SHARE = 0.75  # of the questions right at the first try, for a second star
_MISSES_FOR_HELP = 2


class QuestionOutcome(NamedTuple):
    """`result` is HELPED for one that was solved after a miss, and None for one never tried."""

    rule: str
    result: TryResult | None
    title: str = ""
    exercise: str = ""  # its id

    @property
    def is_first_try(self) -> bool:
        return self.result is TryResult.RIGHT

    @property
    def is_solved(self) -> bool:
        return self.result in (TryResult.RIGHT, TryResult.HELPED)

    @property
    def was_missed(self) -> bool:
        return self.result not in (None, TryResult.RIGHT)


def outcome_of(exercise: Exercise, attempts: Iterable[Attempt]) -> QuestionOutcome:
    """A drill's questions all have one title, which would say nothing."""
    title = "" if drills.topic_of(exercise.id) else exercise.title
    return QuestionOutcome(exercise.rules[0], _result(exercise.id, attempts), title, exercise.id)


def keeps_missing(name: str, attempts: Iterable[Attempt]) -> bool:
    latest = _sitting(name, attempts)[-_MISSES_FOR_HELP:]
    return sum(each.is_miss for each in latest) == _MISSES_FOR_HELP


def outcomes_of(attempts: Iterable[Attempt]) -> list[QuestionOutcome]:
    """One for each question that was tried, under its main rule."""
    tried: dict[str, list[Attempt]] = defaultdict(list)
    for each in attempts:
        tried[origin(each.exercise)].append(each)
    return [
        QuestionOutcome(own[0].rules[0], _result(name, own), exercise=name)
        for name, own in tried.items()
    ]


def stars_for_solving(outcomes: Sequence[QuestionOutcome]) -> int:
    """As for a lesson on the start page: one solved, all solved, and all at the first try."""
    solved = [each.is_solved for each in outcomes]
    return any(solved) + all(solved) + all(each.is_first_try for each in outcomes)


def stars_for_score(score: int, questions: int) -> int:
    """As for a test on the start page: finished, mostly right, and all right."""
    return 1 + (score >= GOOD_SHARE * questions) + (score == questions)


def _sitting(name: str, attempts: Iterable[Attempt]) -> list[Attempt]:
    """Those at one question and its follow-ups, on the latest day that they were tried."""
    own = [each for each in attempts if name in (each.exercise, origin(each.exercise))]
    return [each for each in own if is_fresh(each.time, own[-1].time)]


def _result(name: str, attempts: Iterable[Attempt]) -> TryResult | None:
    if not (sitting := _sitting(name, attempts)):
        return None
    if sitting[0].result == TryResult.RIGHT:
        return TryResult.RIGHT
    return TryResult.WRONG if all(each.is_miss for each in sitting) else TryResult.HELPED
