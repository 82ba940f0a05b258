"""The lessons of the course. Each game lists its own, in its `lessons` module."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from tutor.course.lessons.notebooks import Call, parts_of, title_of
from tutor.drawing.markup import Markup
from tutor.engine.catalogue import Part
from tutor.storage.folders import shipped_folder


@dataclass(frozen=True)
class Lesson:
    notebook: str  # its path within the learner's folder
    title: str
    rules: tuple[str, ...] = ()  # the rules that it explains
    exercises: tuple[str, ...] = ()  # the ids of those that its notebook poses
    guesses: tuple[str, ...] = ()  # likewise, in a lesson on playing well
    short: str = ""  # its name on the start page
    card: str = ""  # and the card beside that


def lesson_in(notebook: str, rules: tuple[str, ...] = (), *, short: str, card: str) -> Lesson:
    """Its title and questions are read from the installed notebook, never the learner's copy."""
    path = shipped_folder() / notebook
    calls = [part for part in parts_of(path) if isinstance(part, Call)]

    def posed(kind: str) -> tuple[str, ...]:
        return tuple(name for call in calls if call.name == kind for name in call.arguments)

    return Lesson(notebook, title_of(path), rules, posed("exercise"), posed("guess"), short, card)


class Syllabus(Protocol):
    TEST: str  # the path of the final test's notebook
    REFERENCE: str  # and of the rules to look up
    TAGLINE: str
    FIRST_GAME: Lesson
    DRILL_CARDS: Mapping[str, tuple[str, ...]]  # those that stand for each drill, by its name

    @property
    def LESSONS(self) -> tuple[Lesson, ...]: ...

    @property
    def PLAYING_WELL(self) -> tuple[Lesson, ...]: ...

    @property
    def COVER(self) -> tuple[str, ...]:
        """The cards that stand for the game."""

    def card(self, name: str, /) -> Markup:
        """A card as decoration."""


syllabus_of = Part[Syllabus]("teaching.lessons")


def lessons(game: str) -> tuple[Lesson, ...]:
    """A game's rule lessons, in the order of the course."""
    return syllabus_of(game).LESSONS
