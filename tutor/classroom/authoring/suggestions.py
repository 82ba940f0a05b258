"""What the engine can offer a draft's author to choose from."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from tutor.classroom.authoring.draft import MEASURING, ExerciseDraft, written
from tutor.course.exercises.answers import answer_text, options_of
from tutor.course.exercises.exercise import Kind
from tutor.course.exercises.playing import Run
from tutor.course.exercises.quantities import EXTREMES, measure, quantities
from tutor.course.exercises.validation import wrong_answers
from tutor.engine.errors import TutorError

T = TypeVar("T")
_MOST_WRONG_ANSWERS = 40


class Suggestions(NamedTuple):
    """Each is empty while the draft is too unfinished to give any."""

    moves: tuple[tuple[str, str], ...]  # the legal ones, with their labels
    lines: tuple[str, ...]  # what could be played next, before a question is asked
    values: dict[str, tuple[str, ...]]  # for the subject of each goal
    wrong_answers: tuple[str, ...]


def suggestions(draft: ExerciseDraft) -> Suggestions:
    return Suggestions(
        _attempt(partial(_legal_moves, draft)),
        _attempt(draft.next_lines) if draft.kind in MEASURING else (),
        {subject: _attempt(partial(_values, draft, subject)) for subject, *_ in draft.goals},
        _attempt(partial(_wrong_answers, draft)),
    )


def measures(draft: ExerciseDraft) -> list[str]:
    return [
        f"{quantity.phrase} {name}".strip()
        for quantity in quantities(draft.layout.game)
        for name in (draft.layout.players if quantity.names_a_player else [""])
    ]


def _attempt(suggest: Callable[[], list[T]]) -> tuple[T, ...]:
    try:
        return tuple(suggest())
    except TutorError:
        return ()


def _legal_moves(draft: ExerciseDraft) -> list[tuple[str, str]]:
    posed = replace(draft.posed(), kind=Kind.ACCEPT, replies=())
    return [(str(move), answer_text(posed, [move])) for move in Run(posed).legal_moves()]


def _values(draft: ExerciseDraft, subject: str) -> list[str]:
    measured = measure(draft.layout.game, tuple(draft.layout.players), subject)
    return list(measured.options or EXTREMES)


def _wrong_answers(draft: ExerciseDraft) -> list[str]:
    exercise = replace(draft, question="?", mistakes=[]).exercise()
    if exercise.kind is Kind.CHOICE:
        return [answer_text(exercise, each) for each in wrong_answers(exercise)]
    if exercise.kind is Kind.PICK:
        return list(map(str, options_of(exercise)))
    return list(dict.fromkeys(map(written, wrong_answers(exercise))))[:_MOST_WRONG_ANSWERS]
