"""Review sessions: what was missed comes back at growing intervals."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from tutor.course import drills
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import read_exercise
from tutor.course.progress.mastery import DAY, drill_level, is_miss
from tutor.course.progress.store import OwnExercise, Store
from tutor.course.progress.tries import Attempt, Result
from tutor.engine.chance import fresh_seed
from tutor.engine.errors import TutorError

DAYS_APART = (0, 1, 3, 7, 21)
SESSION_LENGTH = 10
_LEEWAY = DAY // 4  # so that what was reviewed one evening is due the next afternoon


class Item(NamedTuple):
    name: str  # an exercise's id, or a drill's topic and a slash
    reviews: int  # passed since it was last missed
    due: float


def schedule(attempts: Iterable[Attempt], own: Iterable[OwnExercise] = ()) -> list[Item]:
    """All that is still to come back, soonest first."""
    items = {each.exercise: Item(each.exercise, 0, each.time) for each in reversed(list(own))}
    for attempt in attempts:
        name = _item_name(attempt.exercise)
        item = items.get(name)
        if is_miss(attempt):
            items[name] = Item(name, 0, attempt.time)
        elif item and attempt.result == Result.RIGHT and attempt.time >= item.due:
            reviews = item.reviews + 1
            if reviews == len(DAYS_APART):
                del items[name]
            else:
                due = attempt.time + DAYS_APART[reviews] * DAY - _LEEWAY
                items[name] = Item(name, reviews, due)
    return sorted(items.values(), key=lambda item: item.due)


def waiting(store: Store) -> list[Item]:
    """The current learner's schedule, less any exercise that the tutor no longer has."""
    own = store.own_exercises()
    known = {*library.ids(), *(each.exercise for each in own)}
    known |= {f"{topic.name}/" for topic in drills.topics()}
    return [item for item in schedule(store.attempts(), own) if item.name in known]


def session(store: Store, now: float) -> list[Exercise]:
    """The exercises that are due. A drill comes back as a fresh question."""
    own = {each.exercise: each.text for each in store.own_exercises()}
    found: list[Exercise] = []
    for name, _, due in waiting(store):
        if due > now or len(found) == SESSION_LENGTH:
            break
        with suppress(TutorError):  # one that a newer version saved must not hold up the rest
            if name in own:
                found.append(read_exercise(own[name]))
            elif name.endswith("/"):
                level = drill_level(name[:-1], store.attempts())
                found.append(drills.question(name[:-1], level, fresh_seed()))
            else:
                found.append(library.find(name))
    return found


def keep_if_own(store: Store, exercise: Exercise) -> None:
    """Save the text of a missed exercise, unless the tutor can find it again by its id."""
    is_drill = _item_name(exercise.id) != exercise.id
    if not is_drill and not (
        exercise.id in library.ids() and library.find(exercise.id) == exercise
    ):
        store.add_to_review(exercise)


def _item_name(exercise: str) -> str:
    topic = exercise.partition("/")[0]
    is_drill = "/" in exercise and any(each.name == topic for each in drills.topics())
    return f"{topic}/" if is_drill else exercise
