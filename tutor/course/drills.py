"""Fresh questions without end. Each game's `drills` module drafts them; the engine answers them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from random import Random
from typing import TypeVar

from tutor.course.exercises.answers import form_of
from tutor.course.exercises.checking import finding
from tutor.course.exercises.exercise import Exercise, Kind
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


@dataclass(frozen=True, kw_only=True)
class DrillDraft:
    """A question before it has choices. The learner is the first player."""

    players: Sequence[str]
    facts: Sequence[str]  # position lines
    question: str
    rules: tuple[str, ...]
    hints: tuple[str, ...]
    kind: Kind = Kind.WORK_OUT
    quantity: str = ""
    then: Sequence[str] = ()
    all_open: bool = False
    header: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Topic:
    name: str
    game: str
    title: str
    rules: tuple[str, ...]
    draft: Callable[[Dice, int], DrillDraft] = field(repr=False)


drills_of = Part[Sequence[Topic]]("teaching.drills:TOPICS")


def names(players: int) -> tuple[str, ...]:
    return YOU_AND_OTHERS[:players]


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
        exercise = _exercise(key, chosen, chosen.draft(dice, level))
        # At the top level a number is typed, so that it cannot be guessed.
        if level == LEVELS[-1] or form_of(exercise) != "number":
            return exercise
        choices = _choices(dice, finding(exercise))
        if len(choices) > 2:
            return replace(exercise, choices=tuple(map(str, choices)))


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


def _exercise(key: str, chosen: Topic, draft: DrillDraft) -> Exercise:
    header = {"game": chosen.game, "players": ", ".join(draft.players), "seed": 0} | draft.header
    lines = [*(f"{name}: {value}" for name, value in header.items()), "", "position", *draft.facts]
    return Exercise(
        id=key,
        game=chosen.game,
        rules=draft.rules,
        kind=draft.kind,
        question=draft.question,
        title=chosen.title,
        position="\n".join(lines) + "\n",
        all_open=draft.all_open,
        quantity=draft.quantity,
        then=tuple(draft.then),
        hints=draft.hints,
    )
