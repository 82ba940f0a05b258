"""A tutor for the card games No Thanks! and Last One. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from tutor.engine.catalogue import rules
from tutor.engine.errors import IllegalMove, RecordError, TutorError
from tutor.engine.game import Game, new_game
from tutor.engine.record import Record

if TYPE_CHECKING:
    from tutor.coach.advice import advise as advise
    from tutor.coach.bots import bot as bot
    from tutor.coach.decision_rows import decisions as decisions
    from tutor.coach.hints import hint as hint
    from tutor.coach.review import review as review
    from tutor.coach.tournament import tournament as tournament
    from tutor.coach.weaknesses import profile as profile
    from tutor.course.exercises.library import exercises as exercises
    from tutor.course.lessons.experiments import experiment as experiment
    from tutor.records import dumps as dumps
    from tutor.records import load as load
    from tutor.records import loads as loads
    from tutor.records import save as save
    from tutor.records.examples import examples as examples
    from tutor.ui.class_deal import class_deal as class_deal
    from tutor.ui.class_deal import compare_results as compare_results
    from tutor.ui.classroom.builder import make_assignment as make_assignment
    from tutor.ui.classroom.grading import grade as grade
    from tutor.ui.classroom.learner import assignment as assignment
    from tutor.ui.course.final_test import final_test as final_test
    from tutor.ui.course.home import home as home
    from tutor.ui.course.progress import progress as progress
    from tutor.ui.course.puzzles import puzzles as puzzles
    from tutor.ui.course.sessions import drill as drill
    from tutor.ui.course.sessions import exercise as exercise
    from tutor.ui.editor import exercise_editor as exercise_editor
    from tutor.ui.first_game import first_game as first_game
    from tutor.ui.lessons.guess import guess as guess
    from tutor.ui.lessons.reference import reference as reference
    from tutor.ui.lessons.reference import summary as summary
    from tutor.ui.lessons.sandbox import sandbox as sandbox
    from tutor.ui.lessons.stepper import demo as demo
    from tutor.ui.play import play as play
    from tutor.ui.printout import rulings as rulings
    from tutor.ui.projector import projector as projector
    from tutor.ui.real_table import real_table as real_table
    from tutor.ui.replay import replay as replay
    from tutor.ui.room import room as room
    from tutor.ui.worksheets import worksheet as worksheet
    from tutor.ui.your_play import your_play as your_play

# Loaded on first use, so that `import tutor` costs no widgets, charts or compiler.
_LAZY = {
    "dumps": "records",
    "load": "records",
    "loads": "records",
    "save": "records",
    "examples": "records.examples",
    "advise": "coach.advice",
    "bot": "coach.bots",
    "decisions": "coach.decision_rows",
    "hint": "coach.hints",
    "profile": "coach.weaknesses",
    "review": "coach.review",
    "tournament": "coach.tournament",
    "experiment": "course.lessons.experiments",
    "exercises": "course.exercises.library",
    "class_deal": "ui.class_deal",
    "compare_results": "ui.class_deal",
    "make_assignment": "ui.classroom.builder",
    "grade": "ui.classroom.grading",
    "assignment": "ui.classroom.learner",
    "final_test": "ui.course.final_test",
    "home": "ui.course.home",
    "progress": "ui.course.progress",
    "puzzles": "ui.course.puzzles",
    "drill": "ui.course.sessions",
    "exercise": "ui.course.sessions",
    "exercise_editor": "ui.editor",
    "reference": "ui.lessons.reference",
    "summary": "ui.lessons.reference",
    "guess": "ui.lessons.guess",
    "sandbox": "ui.lessons.sandbox",
    "demo": "ui.lessons.stepper",
    "first_game": "ui.first_game",
    "play": "ui.play",
    "rulings": "ui.printout",
    "projector": "ui.projector",
    "real_table": "ui.real_table",
    "replay": "ui.replay",
    "room": "ui.room",
    "worksheet": "ui.worksheets",
    "your_play": "ui.your_play",
}

__all__ = ["Game", "IllegalMove", "Record", "RecordError", "TutorError", "new_game", "rules"]
__all__ += list(_LAZY)


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'tutor' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"tutor.{_LAZY[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted(__all__)
