"""A key carries the facts of the tutor's own questions, and says where their words come from.

The facts alone decide what is asked and what is right. A source is "drill/TOPIC", "course/DIGEST"
or "puzzle". A teacher's own exercise has none, and is carried as it was written.
"""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from tutor.course import drills
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise, Kind, Told
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.course.training.puzzles import stock
from tutor.engine.errors import TutorError

DRILL, PUZZLE = "drill/", "puzzle"
_MOST_TOLD = 40
_NO_WORDS = "This card-tutor does not have the words of this question: upgrade it to read them."


def source_of(exercise: Exercise) -> str:
    return _course_source(exercise.id) if library.is_shipped(exercise) else ""


def carried(exercise: Exercise, source: str) -> str:
    """A drill has no words. The others keep their question and choices, which may hold facts."""
    if source.startswith(DRILL):
        exercise = replace(exercise, question="")
    return write_exercise(_unexplained(exercise) if source else exercise)


def worded(text: str, source: str, told: Told) -> Exercise:
    """The exercise that was `carried`, with all the words that still fit it."""
    if source.startswith(DRILL):
        exercise = replace(read_exercise(f"question: {_NO_WORDS}\n{text}", source), told=told)
        if len(told) <= _MOST_TOLD and all(type(it) is str or it in range(100) for it in told):
            with suppress(AssertionError, LookupError, TypeError, ValueError):
                return drills.worded(exercise, source.removeprefix(DRILL))
        raise TutorError("its facts do not fit its drill")
    exercise = read_exercise(text, source)
    found = original(exercise, source) if exercise.has_answers else None
    if found and _task(found) == _task(exercise):
        return replace(found, question=exercise.question)
    return exercise


def original(exercise: Exercise, source: str) -> Exercise | None:
    """What this release has under that source, which need not be the same question any more."""
    if source == PUZZLE:
        same = (each for each in stock(exercise.game) if each.position == exercise.position)
        return next((each.exercise() for each in same), None)
    named = (name for name in library.ids() if _course_source(name) == source)
    return next(map(library.find, named), None)


def _course_source(exercise_id: str) -> str:
    """An id such as "stock-top-stays" would give a test's answer away."""
    return f"course/{sha256(exercise_id.encode()).hexdigest()[:8]}"


def _unexplained(exercise: Exercise) -> Exercise:
    return replace(exercise, id="", title="", hints=(), praise="", mistakes=(), notes=())


def _task(exercise: Exercise) -> Exercise:
    """What its hints and feedback are about. A multiple choice has its facts in its words."""
    task = _unexplained(exercise)
    return task if exercise.kind is Kind.CHOICE else replace(task, question="")
