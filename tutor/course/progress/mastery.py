"""What a learner's attempts say about each rule and each lesson."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

from tutor.course import drills
from tutor.course.follow_ups import origin
from tutor.course.lessons.syllabus import Lesson
from tutor.course.progress.tries import Attempt, TryResult
from tutor.course.training.decisions import PREFIX

DAY = 24 * 60 * 60
FRESH_IN_MIND = 60 * 60  # for so long after a miss, the same question proves nothing
PROOFS_NEEDED = 2


class Mastery(StrEnum):
    NEW = "not tried"
    MISSED = "to revisit"
    LEARNING = "getting there"
    MASTERED = "mastered"


def mastery(attempts: Iterable[Attempt]) -> dict[str, Mastery]:
    """By rule id. A rule is mastered after two unaided right answers since its last miss."""
    proofs: dict[str, set[tuple[str, str, float]]] = {}
    for attempt, unaided in _judged(attempts):
        for rule in attempt.rules:
            if attempt.is_miss:
                proofs[rule] = set()
            elif unaided:
                # Repeating one question counts only in a test, or on another day.
                occasion = "test" if attempt.source == "test" else ""
                proof = attempt.exercise, occasion, attempt.time // DAY
                proofs.setdefault(rule, set()).add(proof)
    levels = [Mastery.MISSED, *[Mastery.LEARNING] * (PROOFS_NEEDED - 1), Mastery.MASTERED]
    found = {rule: levels[min(len(each), PROOFS_NEEDED)] for rule, each in proofs.items()}
    return defaultdict(lambda: Mastery.NEW, found)


def _judged(attempts: Iterable[Attempt]) -> Iterator[tuple[Attempt, bool]]:
    missed_at: dict[str, float] = {}
    for attempt in attempts:
        if attempt.exercise.startswith(PREFIX):
            continue
        if attempt.is_miss:
            missed_at[attempt.exercise] = attempt.time
        recent = attempt.time - missed_at.get(attempt.exercise, -FRESH_IN_MIND) < FRESH_IN_MIND
        yield attempt, attempt.result == TryResult.RIGHT and not recent


def worked_through(attempts: Iterable[Attempt]) -> set[str]:
    """The ids of the exercises that were solved, or whose solution was seen, outside a test."""
    return {
        origin(attempt.exercise)
        for attempt in attempts
        if attempt.result != TryResult.WRONG and attempt.source != "test"
    }


def next_lesson(lessons: Sequence[Lesson], attempts: Iterable[Attempt]) -> Lesson | None:
    """The first one with an exercise still to do."""
    done = worked_through(attempts)
    return next((lesson for lesson in lessons if not done.issuperset(lesson.exercises)), None)


def drill_level(topic: str, attempts: Iterable[Attempt]) -> int:
    """The level that a learner has reached, judged by the first try at each question."""
    level, seen = drills.LEVELS[0], set()
    results: list[bool] = []
    for attempt in attempts:
        if attempt.exercise.startswith(f"{topic}/") and attempt.exercise not in seen:
            seen.add(attempt.exercise)
            results.append(attempt.result == TryResult.RIGHT)
            if (reached := drills.next_level(level, results)) != level:
                level, results = reached, []
    return level
