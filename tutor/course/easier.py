"""A question made easier: only two answers are left to choose from."""

import re
from dataclasses import replace

from tutor.course.exercises.answers import answer_text, form_of, options_of, read_answer
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.exercise import Exercise, Kind, Mistake
from tutor.course.exercises.validation import wrong_answers

# A sentence of a hint that is about controls, which two buttons have replaced.
_ON_CONTROLS = re.compile(r"[^.?]*\b([Cc]lick|Type|button|pick more)\b[^.?]*\.")


def with_two_choices(exercise: Exercise) -> Exercise:
    """The right answer and the likeliest wrong one, in an order that does not tell which."""
    right = solution(exercise)
    wrong = next(iter(wrong_answers(exercise)), right + 1 if isinstance(right, int) else None)
    if wrong is None:
        return exercise
    hints = tuple(filter(None, (_ON_CONTROLS.sub("", each).strip() for each in exercise.hints)))
    if exercise.quantity and form_of(exercise) in ("number", "one"):
        pair = sorted([right, wrong], key=lambda it: (len(str(it)), str(it)))
        foreseen = (
            each
            for each in exercise.mistakes
            if not each.answer or read_answer(exercise, each.answer) == wrong
        )
        choices = tuple(map(str, pair))
        return replace(exercise, choices=choices, mistakes=tuple(foreseen), hints=hints)
    if exercise.kind is Kind.PICK and isinstance(right, list) and isinstance(wrong, list):
        hand = options_of(exercise)  # in one order, so that the difference can be seen
        right, wrong = sorted(right, key=hand.index), sorted(wrong, key=hand.index)
    good, bad = answer_text(exercise, right), answer_text(exercise, wrong)
    choices = tuple(sorted([good, bad]))
    return Exercise(
        id=exercise.id,
        game=exercise.game,
        rules=exercise.rules,
        kind=Kind.CHOICE,
        question=exercise.question,
        position=exercise.position,
        you=exercise.you,
        all_open=exercise.all_open,
        pictured_as=exercise,
        choices=choices,
        answer=choices.index(good) + 1,
        hints=hints,
        praise=check(exercise, right).text,
        mistakes=(Mistake(choices.index(bad) + 1, check(exercise, wrong).text),),
    )
