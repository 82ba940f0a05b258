"""One learner, and through them all that is stored for them. Every flow is handed one."""

from __future__ import annotations

import json
import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from tutor.course.learner.places import Saved, SavedPlace, places_of_kind
from tutor.course.learner.rows import Rows
from tutor.course.progress.rating import PuzzleResult
from tutor.course.progress.tries import Attempt, FinalResult, TryResult
from tutor.storage.rescue import Row

if TYPE_CHECKING:
    from tutor.course.exercises.exercise import Exercise
    from tutor.course.training.kept_games import KeptGames

GUEST = "Guest"
GUEST_ID = "guest"
NOBODY = ""  # owns what is the computer's, such as a teacher's drafts, and what nobody has claimed


class OwnExercise(NamedTuple):
    """One that does not come with the tutor, kept whole so that a review can pose it."""

    time: float
    game: str
    exercise: str
    text: str


class Learner:
    """`id` never changes. A name is only a label."""

    def __init__(self, rows: Rows, id: str) -> None:
        self.rows, self.id = rows, id

    @property
    def name(self) -> str:
        return next((name for _, name, _ in self.rows.read("learners", id=self.id)), GUEST)

    @property
    def shown_name(self) -> str:
        """Empty for the guest, unless there is somebody to mistake them for."""
        return self.name if any(row[1] != GUEST for row in self.rows.read("learners")) else ""

    # Places

    def place(self, kind: str, name: str = "") -> SavedPlace:
        return SavedPlace(self.rows, self.id, kind, name)

    def places(self, kind: str) -> list[Saved]:
        """The latest first."""
        return places_of_kind(self.rows, self.id, kind)

    def unclaimed(self, kind: str) -> list[Saved]:
        """What was stored before such things had owners."""
        return places_of_kind(self.rows, NOBODY, kind)

    def claim(self, kind: str, name: str) -> bool:
        """Make one of those this learner's. Says whether it was still to be had."""
        unowned = SavedPlace(self.rows, NOBODY, kind, name)
        if memory := unowned.get():
            self.place(kind, name).put(memory)
            unowned.put(None)
        return bool(memory)

    # Games

    @property
    def games(self) -> KeptGames:
        from tutor.course.training.kept_games import KeptGames  # a table opens sooner without it

        return KeptGames(self.id, self.rows.database)

    # Answers

    def add_attempt(
        self,
        exercise: Exercise,
        result: TryResult,
        *,
        source: str = "exercise",
        rules: Iterable[str] | None = None,
        answer: object = None,
    ) -> None:
        ids = " ".join(exercise.rules if rules is None else rules)
        self._add("attempts", exercise.game, exercise.id, ids, source, result, json.dumps(answer))

    def add_to_review(self, exercise: Exercise) -> None:
        """Keep an exercise that does not come with the tutor. It is due at once, if it is new."""
        from tutor.course.exercises.exercise_text import write_exercise  # as for `games`

        text = write_exercise(exercise)
        if not any(own.text == text for own in self.own_exercises()):
            self._add("own_exercises", exercise.game, exercise.id, text)

    def add_sitting(self, game: str, score: int, questions: int, missed: Iterable[str]) -> None:
        self._add("tests", game, score, questions, " ".join(missed))

    def add_puzzle_result(self, result: PuzzleResult) -> None:
        self._add("puzzle_results", *result[:-1], int(result.solved))

    def add_found_puzzle(self, text: str) -> None:
        """Keep one that was found in the background, so that it is there at once next time."""
        self._add("found_puzzles", text)

    def puzzle_results(self) -> list[PuzzleResult]:
        rows = self._own("puzzle_results")
        return [PuzzleResult._make((*row[2:-1], bool(row[-1]))) for row in rows]

    def found_puzzles(self) -> list[str]:
        return [text for _, _, text in self._own("found_puzzles")]

    def attempts(self) -> list[Attempt]:
        rows = _in_the_past(self._own("attempts"))
        return [
            Attempt(when, game, exercise, tuple(rules.split()), source, result)
            for _, when, game, exercise, rules, source, result, _ in rows
        ]

    def own_exercises(self) -> list[OwnExercise]:
        return [OwnExercise(*row[1:]) for row in _in_the_past(self._own("own_exercises"))]

    def final_results(self) -> list[FinalResult]:
        return [
            FinalResult(when, game, score, questions, tuple(missed.split()))
            for _, when, game, score, questions, missed in self._own("tests")
        ]

    def _own(self, table: str) -> list[Row]:
        return self.rows.read(table, learner=self.id)

    def _add(self, table: str, *values: object) -> None:
        self.rows.add(table, (self.id, time.time(), *values))


def _in_the_past(rows: Iterable[Row]) -> Iterator[Row]:
    """A row from a clock that was ahead is given the time of the row before it."""
    now, latest = time.time(), 0.0
    for learner, when, *rest in rows:
        latest = when if when <= now else latest
        yield learner, latest, *rest
