"""The exercise editor."""

import os

from tutor.classroom.authoring.draft import ExerciseDraft
from tutor.classroom.authoring.exercise_file import ExerciseFile
from tutor.classroom.projector.slides import opened
from tutor.course.exercises.exercise import Exercise
from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.engine.record import Record
from tutor.ui.editor.editor import Editor
from tutor.ui.screen import Screen


def exercise_editor(source: object = None) -> Screen:
    """Write an exercise by clicking, try it and save it. The last draft comes back by itself.

    `source` is a game, a record or a replay to take the position from, or an exercise to change.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> tutor.exercise_editor(game)
    """
    draft = None if source is None else _draft_from(source)
    is_path = isinstance(source, os.PathLike) or (isinstance(source, str) and "\n" not in source)
    return Editor(draft, ExerciseFile.opened(str(source)) if is_path else ExerciseFile())


def _draft_from(source: object) -> ExerciseDraft:
    if isinstance(source, str | os.PathLike):
        source = opened(source)
    if isinstance(source, Exercise):
        return ExerciseDraft.of(source)
    game = getattr(source, "game", source)
    record = game.record if isinstance(game, Game) else game
    if not isinstance(record, Record):
        raise TutorError(
            "the editor starts from a game, a record, a replay or an exercise, "
            f"not {type(source).__name__}"
        )
    draft = ExerciseDraft.blank(record.setup.game)
    draft.take(record)
    return draft
