"""Saved progress. Nothing here fails because of the file: trouble becomes a notice."""

import json
import threading
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tutor.course.progress.bookmarks import BOOKMARKS_FILE, Bookmarks
from tutor.course.progress.rating import PuzzleResult
from tutor.course.progress.schema import SCHEMA, damage_notice
from tutor.course.progress.tries import Attempt, FinalResult, TryResult
from tutor.engine.errors import TutorError
from tutor.engine.names import name_key, same_name
from tutor.engine.setup import typed_name
from tutor.storage.folders import home
from tutor.storage.rescue import Row
from tutor.storage.sqlite import Database

if TYPE_CHECKING:
    from tutor.course.exercises.exercise import Exercise

FILE_NAME = "progress.sqlite"
GUEST = "Guest"

# These outlive a Store, so that the next one in this kernel saves the rows and shows the news.
_UNSAVED: dict[Path, list[tuple[str, Row]]] = defaultdict(list)
_NEWS: dict[Path, list[str]] = defaultdict(list)
_LAST_READ: dict[tuple[Path, str, str | None], list[Row]] = {}  # stands in for a locked file
_SAVING = threading.RLock()


class OwnExercise(NamedTuple):
    """One that does not come with the tutor, kept whole so that a review can pose it."""

    time: float
    game: str
    exercise: str
    text: str


class Store:
    """One learner's progress: the one who was chosen when it was made, or when it last followed.

    So an answer is saved under the name on its screen, whatever another notebook has chosen since.
    """

    def __init__(self) -> None:
        self.path = home() / FILE_NAME
        news = _NEWS[self.path]
        self._database = Database(self.path, SCHEMA, lambda it: news.append(damage_notice(it)))
        self._trouble = ""
        self.learner = self._chosen()

    @property
    def notices(self) -> list[str]:
        """What the learner should be told about the file. News of damage is given once."""
        news = _NEWS[self.path][:]
        _NEWS[self.path].clear()
        return news + [self._trouble] * bool(self._trouble)

    @property
    def revision(self) -> tuple[object, ...]:
        """Quick to ask for, and different whenever anybody has saved something."""
        files = (self.path, self.path.with_name(BOOKMARKS_FILE))
        return len(_UNSAVED[self.path]), *map(_last_written, files)

    @property
    def bookmarks(self) -> Bookmarks:
        return Bookmarks(self.learner)

    def follow(self) -> bool:
        """Turn to the learner who is chosen now. Returns whether that is somebody else."""
        before, self.learner = self.learner, self._chosen()
        return self.learner != before

    def learners(self) -> list[str]:
        by_key = {name_key(GUEST): GUEST} | {row[0]: row[2] for row in self._rows("learners")}
        return [by_key[key] for key in sorted(by_key)]

    def choose_learner(self, name: str) -> None:
        """Make this the current learner. Another keyboard does not make a new one."""
        known = self.learners()
        found = same_name(name, known) if isinstance(name, str) else []
        name = known[found[0]] if found else typed_name(name)
        self._save("learners", (name_key(name), time.time(), name))
        self.follow()

    def add_attempt(
        self,
        exercise: "Exercise",
        result: TryResult,
        *,
        source: str = "exercise",
        rules: Iterable[str] | None = None,
        answer: object = None,
    ) -> None:
        ids = " ".join(exercise.rules if rules is None else rules)
        self._add("attempts", exercise.game, exercise.id, ids, source, result, json.dumps(answer))

    def add_to_review(self, exercise: "Exercise") -> None:
        """Keep an exercise that does not come with the tutor. It is due at once, if it is new."""
        # Imported here because a table asks for the learner's name, and should open quickly.
        from tutor.course.exercises.exercise_text import write_exercise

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
        rows = self._own_rows("puzzle_results")
        return [PuzzleResult._make((*row[2:-1], bool(row[-1]))) for row in rows]

    def found_puzzles(self) -> list[str]:
        return [text for _, _, text in self._own_rows("found_puzzles")]

    def attempts(self) -> list[Attempt]:
        rows = _in_the_past(self._own_rows("attempts"))
        return [
            Attempt(when, game, exercise, tuple(rules.split()), source, result)
            for _, when, game, exercise, rules, source, result, _ in rows
        ]

    def own_exercises(self) -> list[OwnExercise]:
        return [OwnExercise(*row[1:]) for row in _in_the_past(self._own_rows("own_exercises"))]

    def final_results(self) -> list[FinalResult]:
        return [
            FinalResult(when, game, score, questions, tuple(missed.split()))
            for _, when, game, score, questions, missed in self._own_rows("tests")
        ]

    def _chosen(self) -> str:
        chosen = self._rows("learners")
        return chosen[-1][2] if chosen else GUEST

    def _own_rows(self, table: str) -> list[Row]:
        return self._rows(table, name_key(self.learner))

    def _rows(self, table: str, learner: str | None = None) -> list[Row]:
        with _SAVING:
            key, whose = (self.path, table, learner), {"learner": learner} if learner else {}
            try:
                _LAST_READ[key] = self._database.rows(table, **whose)
            except TutorError as error:
                self._trouble = self._trouble or f"Saved progress cannot be read: {error}."
            rows = _LAST_READ.get(key, [])
            unsaved = [row for name, row in _UNSAVED[self.path] if name == table]
            return rows + [row for row in unsaved if learner in (None, row[0])]

    def _add(self, table: str, *values: object) -> None:
        self._save(table, (name_key(self.learner), time.time(), *values))

    def _save(self, table: str, row: Row) -> None:
        # SQLite refuses half of a surrogate pair, which pasted text can hold.
        row = tuple(v.encode(errors="replace").decode() if isinstance(v, str) else v for v in row)
        with _SAVING:
            unsaved = _UNSAVED[self.path]
            unsaved.append((table, row))
            try:
                self._database.add(unsaved)
            except TutorError as error:
                self._trouble = (
                    f"Progress is not being saved: {error}. You can carry on. The tutor remembers "
                    "your answers while this notebook runs, and tries again with the next one."
                )
            else:
                unsaved.clear()
                self._trouble = ""


def _last_written(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size


def _in_the_past(rows: Iterable[Row]) -> Iterator[Row]:
    """A row from a clock that was ahead is given the time of the row before it."""
    now, latest = time.time(), 0.0
    for learner, when, *rest in rows:
        latest = when if when <= now else latest
        yield learner, latest, *rest
