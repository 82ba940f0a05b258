"""What follows a missed question: a fresh one, a worked example, or an easier one."""

import re
from collections.abc import Container
from dataclasses import replace
from itertools import count

from tutor.course import drills
from tutor.course.easier import with_two_choices
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise

_SUFFIX = re.compile(r"~(twin|\d+|easier\d+)$")


def origin(exercise_id: str) -> str:
    """The id of the exercise that this one follows up, or else its own."""
    return _SUFFIX.sub("", exercise_id)


def follow_up(first: Exercise, shown: Exercise, asked: Container[str]) -> Exercise:
    """What to ask in place of `first`, now that the answer to `shown` is known.

    That is its twin, and then drill questions if any keep to its rules. Failing those, the two take
    turns. Somebody's own exercise has no twin, and is asked again.
    """
    twin = _twin(first)
    if twin and twin.id not in asked:
        return twin
    fresh = _made_up(first, _unasked(f"{first.id}~", asked))
    return fresh or (twin if twin and shown.id == first.id else first)


def has_follow_ups(exercise: Exercise) -> bool:
    return bool(drills.topic_of(exercise.id) or _twin(exercise))


def worked_example(first: Exercise, asked: Container[str]) -> Exercise:
    """Another question on the same point, to be shown with its solution."""
    twin = _twin(first)
    if twin and twin.id not in asked:
        return twin
    return _made_up(first, _unasked(f"{first.id}~", asked)) or asked_as(first, f"{first.id}~twin")


def easier(first: Exercise, asked: Container[str]) -> Exercise:
    """A drill's simplest kind of question on its rule, or else itself, with two choices."""
    return asked_as(first, _unasked(f"{first.id}~easier", asked))


def is_easier(exercise_id: str) -> bool:
    return exercise_id.removeprefix(origin(exercise_id)).startswith("~easier")


def asked_as(first: Exercise, name: str) -> Exercise:
    """The exercise itself, or its follow-up with this id."""
    if name == first.id:
        return first
    if name.endswith("~twin"):
        return _twin(first) or _twin(_simplest_like(first)) or first
    if is_easier(name):
        simple = _made_up(first, name, drills.LEVELS[0]) or first
        return replace(with_two_choices(simple), id=name, title="Here is an easier one")
    return _made_up(first, name) or first


def _unasked(stem: str, asked: Container[str]) -> str:
    return next(name for number in count(1) if (name := f"{stem}{number}") not in asked)


def _simplest_like(own: Exercise) -> Exercise:
    """The course's exercise on the same rule that needs the fewest others."""
    alike = (each for each in library.exercises(own.game) if each.rules[0] == own.rules[0])
    return min(alike, key=lambda each: len(each.rules), default=own)


def _twin(first: Exercise) -> Exercise | None:
    twin = library.twin_of(first)
    return twin and replace(twin, id=f"{first.id}~twin")


def _made_up(first: Exercise, name: str, level: int = 0) -> Exercise | None:
    rule, seed = first.rules[:1], f"0-{name}"  # so that an id means one question everywhere
    if topic := drills.topic_of(first.id):
        level = level or int(first.id.split("/")[1])
        return replace(drills.question_on(topic, rule, level, seed) or first, id=name)
    for each in drills.topics(first.game) if _twin(first) else ():
        fresh = drills.question_on(each.name, rule, 1, seed) if rule[0] in each.rules else None
        if fresh and set(fresh.rules) <= set(first.rules):
            return replace(fresh, id=name)
    return None
