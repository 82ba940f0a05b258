"""A decision from somebody's own game, as an exercise to try again."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from tutor.course.exercises.exercise import Exercise, Kind, Mistake, position_text
from tutor.course.exercises.exercise_text import content_id
from tutor.course.exercises.validation import validate
from tutor.engine.record import Record
from tutor.engine.timeline import Timeline
from tutor.records.source import tidy

# These ids mark matters of judgement, which say nothing about whether a rule is known.
PREFIX = "decision-"


def decision_exercise(
    record: Record,
    length: int,
    accepted: Iterable[str],
    *,
    question: str,
    title: str = "",
    praise: str = "",
    mistakes: Mapping[str, str] | None = None,
    hints: Iterable[str] = (),
) -> Exercise:
    """The decision after `length` lines of a record. Its id depends on the position alone."""
    timeline = Timeline.of(record, length)
    bare = Exercise(
        id="",
        game=record.setup.game,
        rules=(timeline.rules.governing_rule(timeline.state),),
        kind=Kind.ACCEPT,
        question="",
        position=position_text(record, length),
        you=timeline.state.to_move or "",
    )
    exercise = replace(
        bare,
        id=PREFIX + content_id(bare).removeprefix("own-"),
        question=tidy(question),
        title=tidy(title),
        accepted=tuple(map(str, accepted)),
        praise=tidy(praise),
        mistakes=tuple(Mistake(str(move), tidy(say)) for move, say in (mistakes or {}).items()),
        hints=tuple(map(tidy, hints)),
    )
    validate(exercise)
    return exercise
