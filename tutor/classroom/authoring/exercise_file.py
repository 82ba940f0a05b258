"""Where a draft is saved. A correction replaces its earlier file, and nothing else does."""

import json
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import Self

from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise, Kind
from tutor.course.exercises.exercise_text import LARGEST, write_exercise
from tutor.engine.errors import TutorError
from tutor.storage.file_names import safe_name
from tutor.storage.ownership import OwnFiles, digest
from tutor.storage.reading import read_bytes

FOLDER = Path("my-exercises")
FORMAT = 1
_ALIKE = 0.6  # of a word and its misspelling


@dataclass
class ExerciseFile:
    """The file that a draft was opened from or last saved to, and what it held then."""

    path: str = ""
    fingerprint: str = ""

    @classmethod
    def opened(cls, source: str) -> Self:
        """Only the editor's own folder is written to, so any other source has no file yet."""
        path = Path(source).absolute()
        if path.parent != FOLDER.absolute() or not path.is_file():
            return cls()
        return cls(str(path), digest(read_bytes(path, LARGEST)))

    def save(self, exercise: Exercise) -> Self | None:
        """Returns the earlier file, if that is left as another exercise."""
        text, earlier = write_exercise(replace(exercise, id="")), self._exercise()
        corrects = earlier is not None and _is_correction(earlier, exercise)
        left = replace(self) if earlier and not corrects else None
        if corrects:
            path = self._own().save_beside(Path(self.path), text)
        else:
            name = safe_name(exercise.title or exercise.question[:40]) + library.SUFFIX
            path = OwnFiles().save_beside(FOLDER / name, text)
        vars(self).update(vars(self.opened(str(path))))
        return left

    def remove(self) -> None:
        if not self._own().remove(Path(self.path)):
            raise TutorError(f"{Path(self.path).name} has changed or is in use, so it is left")

    def dumps(self) -> str:
        return json.dumps({"format": FORMAT, **vars(self)})

    @classmethod
    def loads(cls, text: str) -> Self:
        """What cannot be read counts as no file, so that nothing is replaced."""
        try:
            saved = json.loads(text)
            known = saved["format"] <= FORMAT
            return cls(str(saved["path"]), str(saved["fingerprint"])) if known else cls()
        except (ValueError, TypeError, KeyError, RecursionError):
            return cls()

    def _own(self) -> OwnFiles:
        return OwnFiles({Path(self.path).resolve(): self.fingerprint})

    def _exercise(self) -> Exercise | None:
        """What the file holds, unless somebody else has changed it."""
        try:
            unchanged = self.path and self.opened(self.path) == self
            return library.find(Path(self.path)) if unchanged else None
        except TutorError:
            return None


def _is_correction(earlier: Exercise, later: Exercise) -> bool:
    """It keeps its title and what the learner sees happen, and either its question or its task."""
    if _scene(earlier) != _scene(later):
        return False
    if earlier.title and later.title and earlier.title != later.title:
        return False
    if earlier.kind is Kind.CHOICE:  # Its words are all that it has.
        texts = ((each.question, *each.choices) for each in (earlier, later))
        return _is_same_text(*map(" ".join, texts))
    if _task(earlier) != _task(later):  # "Dan" for "Ann" is then no slip of the pen.
        return earlier.question == later.question
    return bool(earlier.title and later.title) or _is_same_text(earlier.question, later.question)


def _scene(exercise: Exercise) -> tuple[object, ...]:
    return exercise.game, exercise.position, exercise.you, exercise.then


def _task(exercise: Exercise) -> tuple[object, ...]:
    return exercise.kind, exercise.goals, exercise.accepted, exercise.quantity


def _is_same_text(earlier: str, later: str) -> bool:
    before, after = earlier.split(), later.split()
    return len(before) == len(after) and all(map(_is_respelt, before, after))


def _is_respelt(before: str, after: str) -> bool:
    """A number or a card that differs is never just a slip of the pen."""
    words = all(each.strip(".,?!").isalpha() for each in (before, after))
    return before == after or (words and SequenceMatcher(None, before, after).ratio() >= _ALIKE)
