"""A tutor for the card games No Thanks! and Last One. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from tutor.engine.catalogue import rules
from tutor.engine.errors import IllegalMove, RecordError, TutorError
from tutor.engine.game import Game, new_game
from tutor.engine.record import Record
from tutor.records import dumps, load, loads, save

if TYPE_CHECKING:
    from tutor.coach.advice import advise as advise
    from tutor.coach.bots import bot as bot
    from tutor.coach.hints import hint as hint
    from tutor.coach.review import review as review
    from tutor.coach.tournament import tournament as tournament
    from tutor.course.library import exercises as exercises
    from tutor.records.examples import examples as examples
    from tutor.ui.class_deal import class_deal as class_deal
    from tutor.ui.class_deal import compare_results as compare_results
    from tutor.ui.classroom.builder import make_assignment as make_assignment
    from tutor.ui.classroom.grading import grade as grade
    from tutor.ui.classroom.learner import assignment as assignment
    from tutor.ui.course.final_test import final_test as final_test
    from tutor.ui.course.progress import progress as progress
    from tutor.ui.course.sessions import drill as drill
    from tutor.ui.course.sessions import exercise as exercise
    from tutor.ui.editor import exercise_editor as exercise_editor
    from tutor.ui.lessons.reference import reference as reference
    from tutor.ui.lessons.reference import summary as summary
    from tutor.ui.lessons.sandbox import sandbox as sandbox
    from tutor.ui.lessons.stepper import demo as demo
    from tutor.ui.play import first_game as first_game
    from tutor.ui.play import play as play
    from tutor.ui.printout import rulings as rulings
    from tutor.ui.projector import projector as projector
    from tutor.ui.real_table import real_table as real_table
    from tutor.ui.replay import replay as replay
    from tutor.ui.worksheets import worksheet as worksheet

# Loaded on first use, so that `import tutor` costs no widgets, charts or compiler.
_LAZY = {
    "hint": "coach.hints",
    "make_assignment": "ui.classroom.builder",
    "assignment": "ui.classroom.learner",
    "grade": "ui.classroom.grading",
    "examples": "records.examples",
    "replay": "ui.replay",
    "bot": "coach.bots",
    "advise": "coach.advice",
    "review": "coach.review",
    "tournament": "coach.tournament",
    "experiment": "course.experiments",
    "play": "ui.play",
    "real_table": "ui.real_table",
    "rulings": "ui.printout",
    "projector": "ui.projector",
    "worksheet": "ui.worksheets",
    "exercise_editor": "ui.editor",
    "class_deal": "ui.class_deal",
    "compare_results": "ui.class_deal",
    "first_game": "ui.play",
    "exercises": "course.library",
    "exercise": "ui.course.sessions",
    "drill": "ui.course.sessions",
    "final_test": "ui.course.final_test",
    "progress": "ui.course.progress",
    "demo": "ui.lessons.stepper",
    "sandbox": "ui.lessons.sandbox",
    "reference": "ui.lessons.reference",
    "summary": "ui.lessons.reference",
}

__all__ = [
    "Game",
    "IllegalMove",
    "Record",
    "RecordError",
    "TutorError",
    "dumps",
    "load",
    "loads",
    "new_game",
    "rules",
    "save",
]
__all__ += list(_LAZY)


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'tutor' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"tutor.{_LAZY[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted(__all__)
