"""How each question of a run went, and what that adds up to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.course.follow_ups import origin
from tutor.course.progress.days import is_fresh
from tutor.course.progress.tries import Attempt, TryResult

GOOD_SHARE = 0.75  # of the questions right at the first try, for a second star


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


def result_of(attempts: Sequence[Attempt]) -> TryResult | None:
    """Of one question and its follow-ups, on the latest day that they were tried."""
    sitting = [each for each in attempts if is_fresh(each.time, attempts[-1].time)]
    if not sitting:
        return None
    if sitting[0].result == TryResult.RIGHT:
        return TryResult.RIGHT
    return TryResult.WRONG if all(each.is_miss for each in sitting) else TryResult.HELPED


def outcomes_of(attempts: Iterable[Attempt]) -> list[QuestionOutcome]:
    """One for each question that was tried, under its main rule."""
    tried: dict[str, list[Attempt]] = defaultdict(list)
    for each in attempts:
        tried[origin(each.exercise)].append(each)
    return [
        QuestionOutcome(own[0].rules[0], result_of(own), exercise=name)
        for name, own in tried.items()
    ]


def stars_for_solving(outcomes: Sequence[QuestionOutcome]) -> int:
    """As for a lesson on the start page: one solved, all solved, and all at the first try."""
    solved = [each.is_solved for each in outcomes]
    return any(solved) + all(solved) + all(each.is_first_try for each in outcomes)


def stars_for_score(score: int, questions: int) -> int:
    """As for a test on the start page: finished, mostly right, and all right."""
    return 1 + (score >= GOOD_SHARE * questions) + (score == questions)
