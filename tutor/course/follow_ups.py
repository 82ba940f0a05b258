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


def follow_up(first: Exercise, shown: Exercise, asked: Container[str], seed: str) -> Exercise:
    """What to ask in place of `first`, now that the answer to `shown` is known.

    That is its twin, and then drill questions if any keep to its rules. Failing those, the two take
    turns. Somebody's own exercise has no twin, and is asked again.
    """
    twin = library.twin_of(first)
    twin = twin and replace(twin, id=f"{first.id}~twin")
    if twin and twin.id not in asked:
        return twin
    name = f"{first.id}~{next(n for n in count(1) if f'{first.id}~{n}' not in asked)}"
    if topic := drills.topic_of(first.id):
        level = int(first.id.split("/")[1])
        fresh = drills.question_on(topic, first.rules[:1], level, f"{seed}-{name}")
        return replace(fresh or first, id=name)
    for each in drills.topics(first.game) if twin else ():
        if first.rules[0] in each.rules:
            fresh = drills.question_on(each.name, first.rules[:1], 1, f"{seed}-{name}")
            if fresh and set(fresh.rules) <= set(first.rules):
                return replace(fresh, id=name)
    return twin if twin and shown.id == first.id else first
