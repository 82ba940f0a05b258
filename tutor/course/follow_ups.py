"""A fresh question on the same point, for when the answer to one has been shown."""

import re
from collections.abc import Container
from dataclasses import replace
from itertools import count

from tutor.course import drills
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise

_SUFFIX = re.compile(r"~(twin|\d+)$")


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
    name = next(name for n in count(1) if (name := f"{first.id}~{n}") not in asked)
    return _made_up(first, name) or (twin if twin and shown.id == first.id else first)


def asked_as(first: Exercise, name: str) -> Exercise:
    """The exercise itself, or its follow-up with this id."""
    if name == first.id:
        return first
    return (_twin(first) if name.endswith("~twin") else _made_up(first, name)) or first


def _twin(first: Exercise) -> Exercise | None:
    twin = library.twin_of(first)
    return twin and replace(twin, id=f"{first.id}~twin")


def _made_up(first: Exercise, name: str) -> Exercise | None:
    rule, seed = first.rules[:1], f"0-{name}"  # so that an id means one question everywhere
    if topic := drills.topic_of(first.id):
        level = int(first.id.split("/")[1])
        return replace(drills.question_on(topic, rule, level, seed) or first, id=name)
    for each in drills.topics(first.game) if _twin(first) else ():
        fresh = drills.question_on(each.name, rule, 1, seed) if rule[0] in each.rules else None
        if fresh and set(fresh.rules) <= set(first.rules):
            return replace(fresh, id=name)
    return None
