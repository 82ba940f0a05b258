"""Review sessions: what was missed comes back at growing intervals."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from tutor.course import drills
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import read_exercise
from tutor.course.follow_ups import origin
from tutor.course.progress.mastery import DAY, drill_level
from tutor.course.progress.store import OwnExercise, Store
from tutor.course.progress.tries import Attempt, TryResult
from tutor.engine.chance import fresh_seed
from tutor.engine.errors import TutorError

DAYS_APART = (0, 1, 3, 7, 21)
SESSION_LENGTH = 10
_LEEWAY = DAY // 4  # so that what was reviewed one evening is due the next afternoon


class RevisionItem(NamedTuple):
    name: str  # an exercise's id, or a drill's topic and a slash
    reviews: int  # passed since it was last missed
    due: float
    rules: tuple[str, ...] = ()  # a drill's: the question's main rule, and last the one missed

    def is_passed_by(self, attempt: Attempt) -> bool:
        """Just after a miss, only a review counts: in a drill the answer is still fresh in mind."""
        waited = self.reviews or attempt.source == "review"
        in_time = attempt.time >= self.due + (0 if waited else DAY - _LEEWAY)
        if self.rules:
            elsewhere = drills.topic_of(attempt.exercise) not in ("", self.name[:-1])
            return in_time and not elsewhere and self.rules[-1] in attempt.rules
        return in_time and attempt.exercise == self.name


def schedule(attempts: Iterable[Attempt], own: Iterable[OwnExercise] = ()) -> list[RevisionItem]:
    """All that is still to come back, soonest first."""
    kept = [RevisionItem(each.exercise, 0, each.time) for each in reversed(list(own))]
    items = {(item.name, item.rules[-1:]): item for item in kept}
    for attempt in attempts:
        name = origin(attempt.exercise)
        if attempt.is_miss:
            topic = drills.topic_of(name)
            name, rules = (f"{topic}/", attempt.rules) if topic else (name, ())
            items[name, rules[-1:]] = RevisionItem(name, 0, attempt.time, rules)
        elif attempt.result == TryResult.RIGHT and name == attempt.exercise:
            for key, item in list(items.items()):
                if item.is_passed_by(attempt):
                    items[key] = _passed(item, attempt.time)
    waiting = (item for item in items.values() if item.reviews < len(DAYS_APART))
    return sorted(waiting, key=lambda item: item.due)


def waiting(store: Store) -> list[RevisionItem]:
    """The learner's schedule, less any exercise that the tutor no longer has."""
    own = store.own_exercises()
    known = {*library.ids(), *(each.exercise for each in own)}
    known |= {f"{topic.name}/" for topic in drills.topics()}
    return [item for item in schedule(store.attempts(), own) if item.name in known]


def count_due(store: Store, now: float) -> int:
    return sum(item.due <= now for item in waiting(store))


def session(store: Store, now: float) -> list[Exercise]:
    """The first exercises that are due. A drill comes back as a fresh question on the same rule."""
    own = {each.exercise: each.text for each in store.own_exercises()}
    found: list[Exercise] = []
    for item in waiting(store):
        if item.due > now or len(found) == SESSION_LENGTH:
            break
        with suppress(TutorError):  # one that a newer version saved must not hold up the rest
            if item.name in own:
                found.append(read_exercise(own[item.name]))
            elif item.name.endswith("/"):
                found.append(_on_the_rule(item, drill_level(item.name[:-1], store.attempts())))
            else:
                found.append(library.find(item.name))
    return list({each.id: each for each in found}.values())


def keep_if_own(store: Store, exercise: Exercise) -> None:
    """Save the text of a missed exercise, unless the tutor can find it again by its id."""
    follows_up = origin(exercise.id) != exercise.id
    if not (follows_up or drills.topic_of(exercise.id) or library.is_shipped(exercise)):
        store.add_to_review(exercise)


def _passed(item: RevisionItem, time: float) -> RevisionItem:
    reviews = item.reviews + 1
    days = DAYS_APART[min(reviews, len(DAYS_APART) - 1)]
    return item._replace(reviews=reviews, due=time + days * DAY - _LEEWAY)


def _on_the_rule(item: RevisionItem, level: int) -> Exercise:
    """A slip may break a rule that its drill never asks about: a lesson's exercise does then."""
    topic, seed = drills.topic(item.name[:-1]), str(fresh_seed())
    for rules in (item.rules, item.rules[-1:]):
        if fresh := drills.question_on(topic.name, rules, level, seed):
            return fresh
    return min(library.exercises(topic.game), key=lambda each: each.rules[0] != item.rules[-1])
