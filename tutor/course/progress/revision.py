"""Review sessions: what was missed comes back at growing intervals."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from tutor.course import drills
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise
from tutor.course.follow_ups import origin
from tutor.course.progress.days import days_after, is_fresh
from tutor.course.progress.history import LearningHistory
from tutor.course.progress.mastery import drill_level, judged
from tutor.course.progress.tries import EXAMPLE, Attempt, OwnExercise, TryResult
from tutor.course.training.kept import read_kept
from tutor.engine.chance import fresh_seed
from tutor.engine.errors import TutorError

DAYS_APART = (0, 1, 3, 7, 21)
SESSION_LENGTH = 10


class RevisionItem(NamedTuple):
    name: str  # an exercise's id, or a drill's topic and a slash
    reviews: int  # passed since it was last missed
    due: float
    rules: tuple[str, ...] = ()  # a drill's: the question's main rule, and last the one missed

    def is_for(self, exercise_id: str, rule: str) -> bool:
        """Whether it brings back this exercise or, for a drill's question, this rule."""
        topic = drills.topic_of(exercise_id)
        return (self.name == f"{topic}/" and rule in self.rules) or self.name == exercise_id

    def is_due_for(self, attempt: Attempt) -> bool:
        """Just after a miss, only a review counts: in a drill the answer is still fresh in mind."""
        if self.reviews or attempt.source == "review":
            return attempt.time >= self.due
        return not is_fresh(self.due, attempt.time)


def schedule(attempts: Iterable[Attempt], own: Iterable[OwnExercise] = ()) -> list[RevisionItem]:
    """All that is still to come back, soonest first."""
    kept = [RevisionItem(each.exercise, 0, each.time) for each in reversed(list(own))]
    items = {(item.name, ""): item for item in kept}  # by name, and a drill's by the rule missed
    drills_on: dict[str, set[str]] = defaultdict(set)
    for attempt, unaided in judged(attempts):
        if attempt.source == EXAMPLE:
            continue
        name = origin(attempt.exercise)
        topic = drills.topic_of(name)
        if attempt.is_miss and topic and attempt.rules:
            name, rule = f"{topic}/", attempt.rules[-1]
            items[name, rule] = RevisionItem(name, 0, attempt.time, attempt.rules)
            drills_on[rule].add(name)
        elif attempt.is_miss:
            items[name, ""] = RevisionItem(name, 0, attempt.time)
        elif name == attempt.exercise and (unaided or _is_reviewed(attempt)):
            # A drill's question speaks only for its own drill, and an exercise for any.
            keys = [(name, "")]
            for rule in attempt.rules:
                keys += [(each, rule) for each in ([f"{topic}/"] if topic else drills_on[rule])]
            for key in keys:
                item = items.get(key)
                if item and item.reviews < len(DAYS_APART) and item.is_due_for(attempt):
                    items[key] = _passed(item, attempt.time)
    waiting = (item for item in items.values() if item.reviews < len(DAYS_APART))
    return sorted(waiting, key=lambda item: item.due)


def waiting(learner: LearningHistory) -> list[RevisionItem]:
    """The learner's schedule, less any exercise that the tutor no longer has."""
    own = learner.own_exercises()
    known = {*library.ids(), *(each.exercise for each in own)}
    known |= {f"{topic.name}/" for topic in drills.topics()}
    return [item for item in schedule(learner.attempts(), own) if item.name in known]


def count_due(learner: LearningHistory, now: float) -> int:
    return sum(item.due <= now for item in waiting(learner))


def session(learner: LearningHistory, now: float) -> list[Exercise]:
    """The first exercises that are due. A drill comes back as a fresh question on the same rule."""
    own = {each.exercise: each.text for each in learner.own_exercises()}
    found: list[Exercise] = []
    for item in waiting(learner):
        if item.due > now or len(found) == SESSION_LENGTH:
            break
        with suppress(TutorError):  # one that a newer version saved must not hold up the rest
            if item.name in own:
                found.append(read_kept(own[item.name]))
            elif item.name.endswith("/"):
                found.append(_on_the_rule(item, drill_level(item.name[:-1], learner.attempts())))
            else:
                found.append(library.find(item.name))
    return list({each.id: each for each in found}.values())


def keep_if_own(learner: LearningHistory, exercise: Exercise) -> None:
    """Save the text of a missed exercise, unless the tutor can find it again by its id."""
    follows_up = origin(exercise.id) != exercise.id
    if not (follows_up or drills.topic_of(exercise.id) or library.is_shipped(exercise)):
        learner.add_to_review(exercise)


def _is_reviewed(attempt: Attempt) -> bool:
    return attempt.result == TryResult.RIGHT and attempt.source == "review"


def _passed(item: RevisionItem, time: float) -> RevisionItem:
    reviews = item.reviews + 1
    days = DAYS_APART[min(reviews, len(DAYS_APART) - 1)]
    return item._replace(reviews=reviews, due=days_after(time, days))


def _on_the_rule(item: RevisionItem, level: int) -> Exercise:
    """A slip may break a rule that its drill never asks about: a lesson's exercise does then."""
    topic, seed = drills.topic(item.name[:-1]), str(fresh_seed())
    for rules in (item.rules, item.rules[-1:]):
        if fresh := drills.question_on(topic.name, rules, level, seed):
            return fresh
    return min(library.exercises(topic.game), key=lambda each: each.rules[0] != item.rules[-1])
