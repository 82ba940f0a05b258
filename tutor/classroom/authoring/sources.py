"""The things that a program may give the editor to start from."""

import os
from collections.abc import Sequence

from tutor.classroom.authoring.draft import ExerciseDraft
from tutor.classroom.authoring.exercise_file import ExerciseFile
from tutor.classroom.projector.slides import opened
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import warnings_about
from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.engine.record import Record


def draft_from(source: object) -> tuple[ExerciseDraft, ExerciseFile, Sequence[str]]:
    """With the warnings about its text, such as an option that this version does not know."""
    file = ExerciseFile()
    if isinstance(source, str | os.PathLike):
        path, source = str(source), opened(source)
        file = file if "\n" in path else ExerciseFile.opened(path)
    if isinstance(source, Exercise):
        return ExerciseDraft.of(source), file, warnings_about(source)
    game = getattr(source, "game", source)
    record = game.record if isinstance(game, Game) else game
    if not isinstance(record, Record):
        raise TutorError(
            "the editor starts from a game, a record, a replay or an exercise, "
            f"not {type(source).__name__}"
        )
    draft = ExerciseDraft.blank(record.setup.game)
    draft.take(record)
    return draft, file, record.warnings
