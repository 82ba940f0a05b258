"""The lessons of the course. Each game lists its own, in its `lessons` module."""

from dataclasses import dataclass
from typing import Protocol

from tutor.engine.catalogue import Part


@dataclass(frozen=True)
class Lesson:
    notebook: str  # its path within the learner's folder
    title: str
    rules: tuple[str, ...]  # the rules that it explains
    exercises: tuple[str, ...]  # the ids of those that its notebook poses


class Syllabus(Protocol):
    TEST: str  # the path of the final test's notebook

    @property
    def LESSONS(self) -> tuple[Lesson, ...]: ...


syllabus_of = Part[Syllabus]("syllabus")


def lessons(game: str) -> tuple[Lesson, ...]:
    """A game's rule lessons, in the order of the course."""
    return syllabus_of(game).LESSONS
