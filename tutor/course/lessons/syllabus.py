"""The lessons of the course. Each game lists its own, in its `lessons` module."""

from dataclasses import dataclass

from tutor.engine import catalogue


@dataclass(frozen=True)
class Lesson:
    notebook: str  # its path within the learner's folder
    title: str
    rules: tuple[str, ...]  # the rules that it explains
    exercises: tuple[str, ...]  # the ids of those that its notebook poses


def lessons(game: str) -> tuple[Lesson, ...]:
    """A game's rule lessons, in the order of the course."""
    found: tuple[Lesson, ...] = catalogue.part(game, "teaching.lessons").LESSONS
    return found
