"""Fresh questions without end, which the engine answers.

Each game's `drills` module drafts their facts, and its `drill_wording` words them from those alone.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from random import Random
from typing import Any, NamedTuple, TypeVar

from tutor.course.exercises.answers import form_of
from tutor.course.exercises.checking import finding
from tutor.course.exercises.exercise import Exercise, Kind
from tutor.course.exercises.playing import Run
from tutor.course.exercises.quantities import Finding
from tutor.engine import catalogue
from tutor.engine.catalogue import Part
from tutor.engine.errors import TutorError, quoted
from tutor.engine.setup import YOU_AND_OTHERS
from tutor.engine.words import listing

T = TypeVar("T")
LEVELS = (1, 2, 3)
STREAK = 3  # this many right in a row raise the level
_MOST_WRONG_CHOICES = 3
_DRAFTS_TRIED = 40
_ID = re.compile(r"([^/]+)/[1-3]/")


class Dice:
    """Chance that is the same on every machine: Python promises that of `random()` alone."""

    def __init__(self, key: str) -> None:
        self._random = Random(key).random

    def between(self, lowest: int, highest: int) -> int:
        return lowest + int(self._random() * (highest - lowest + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())


Worded = tuple[str, ...]  # a question, and then its hints


class DrillWording(NamedTuple):
    """Keys store what a topic's questions tell, so `words` must go on understanding that."""

    title: str
    words: Callable[[Any, Exercise], Worded]  # from the learner's view


@dataclass(frozen=True)
class Topic:
    name: str
    game: str
    rules: tuple[str, ...]
    draft: Callable[[Dice, int], Exercise] = field(repr=False)

    @property
    def title(self) -> str:
        return wordings_of(self.game)[self.name].title


drills_of = Part[Sequence[Topic]]("teaching.drills:TOPICS")
wordings_of = Part[Mapping[str, DrillWording]]("teaching.drill_wording:WORDINGS")


def names(players: int) -> tuple[str, ...]:
    return YOU_AND_OTHERS[:players]


def drafted(game: str, players: Sequence[str], facts: Iterable[str], **task: Any) -> Exercise:
    """A question before it has words and choices. The learner is the first player."""
    lines = [f"game: {game}", f"players: {', '.join(players)}", "seed: 0", "", "position", *facts]
    task.setdefault("kind", Kind.WORK_OUT)
    return Exercise(id="", game=game, question="", position="\n".join(lines) + "\n", **task)


@cache
def _topics() -> dict[str, Topic]:
    return {each.name: each for drills in drills_of.of_every_game() for each in drills}


def topics(game: str | None = None) -> list[Topic]:
    name = game and catalogue.ruleset(game).name
    return [each for each in _topics().values() if name in (None, each.game)]


def topic(name: object) -> Topic:
    """The topic with this name or title."""
    key = "-".join(str(name).lower().replace("_", " ").split())
    for each in topics():
        if key in (each.name, "-".join(each.title.lower().split())):
            return each
    known = listing((quoted(each.name) for each in topics()), "or")
    raise TutorError(f"there is no drill called {quoted(name)}: choose {known}")


@lru_cache(maxsize=256)
def question(name: str, level: int, seed: int | str) -> Exercise:
    """The same question for the same arguments, on every machine."""
    chosen = topic(name)
    if level not in LEVELS:
        raise TutorError(f"a drill's level is {listing(LEVELS, 'or')}, not {quoted(level)}")
    key = f"{chosen.name}/{level}/{seed}"
    dice = Dice(key)
    while True:
        exercise = worded(replace(chosen.draft(dice, level), id=key), chosen.name)
        # At the top level a number is typed, so that it cannot be guessed.
        if level == LEVELS[-1] or form_of(exercise) != "number":
            return exercise
        choices = _choices(dice, finding(exercise))
        if len(choices) > 2:
            return replace(exercise, choices=tuple(map(str, choices)))


def worded(exercise: Exercise, name: str) -> Exercise:
    """A question on a topic with its words, if this release has them. A test's has no help."""
    if not (wording := wordings_of(exercise.game).get(name)):
        return exercise
    asked, *hints = wording.words(Run(exercise).view(), exercise)
    if not exercise.has_answers:
        return replace(exercise, question=asked)
    return replace(exercise, title=wording.title, question=asked, hints=tuple(hints))


def question_on(name: str, rules: Sequence[str], level: int, seed: str) -> Exercise | None:
    """One that is about all these rules, at the level or the nearest that has any."""
    for near in sorted(LEVELS, key=lambda each: abs(each - level)):
        for number in range(_DRAFTS_TRIED):
            dice = Dice(f"{name}/{near}/{seed}.{number}")
            if set(rules) <= set(topic(name).draft(dice, near).rules):
                found = question(name, near, f"{seed}.{number}")
                if set(rules) <= set(found.rules):
                    return found
    return None


def topic_of(exercise_id: str) -> str:
    """The name of the drill that made up this question, or nothing."""
    made_up = _ID.match(exercise_id)
    return made_up[1] if made_up and made_up[1] in _topics() else ""


def next_level(level: int, results: Sequence[bool]) -> int:
    """The level after these first tries at `level`: up after a streak, down after two misses."""
    if list(results[-STREAK:]) == [True] * STREAK:
        return min(level + 1, LEVELS[-1])
    return max(level - 1, LEVELS[0]) if list(results[-2:]) == [False, False] else level


def _choices(dice: Dice, found: Finding) -> list[int]:
    """The right number and some slips, in order. Its place among them varies."""
    right = found.value
    assert isinstance(right, int)
    offered = [slip.answer for slip in found.slips if slip.offered]
    slips = dict.fromkeys(answer for answer in offered if isinstance(answer, int))
    lower, higher = [n for n in slips if n < right], [n for n in slips if n > right]
    below = dice.between(0, _MOST_WRONG_CHOICES)
    return sorted([right, *[*lower[:below], *higher, *lower[below:]][:_MOST_WRONG_CHOICES]])
