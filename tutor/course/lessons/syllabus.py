"""The lessons of the course. Each game lists its own, in its `lessons` module."""

from dataclasses import dataclass
from typing import Protocol

from tutor.drawing.markup import Markup
from tutor.engine.catalogue import Part


@dataclass(frozen=True)
class Lesson:
    notebook: str  # its path within the learner's folder
    title: str
    rules: tuple[str, ...] = ()  # the rules that it explains
    exercises: tuple[str, ...] = ()  # the ids of those that its notebook poses
    guesses: tuple[str, ...] = ()  # likewise, in a lesson on playing well
    short: str = ""  # its name on the start page
    card: str = ""  # and the card beside that


class Syllabus(Protocol):
    TEST: str  # the path of the final test's notebook
    REFERENCE: str  # and of the rules to look up
    TAGLINE: str
    FIRST_GAME: Lesson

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
