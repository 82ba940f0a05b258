"""The form that an exercise's answer takes, and answers as text. None of this gives one away."""

import re
from collections.abc import Iterable

from tutor.course.exercises.exercise import NEVER, Answer, Exercise, Kind, Unchecked
from tutor.course.exercises.needs import needed_by
from tutor.course.exercises.playing import Run, asked
from tutor.course.exercises.quantities import (
    Form,
    hand_questions_of,
    questions_of,
    read_option,
    value_text,
)
from tutor.drawing.pieces import Look
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.engine.keyboards import plain
from tutor.engine.numbers import read_number
from tutor.engine.words import listing

_FORMS: dict[Kind, Form] = {
    Kind.GOAL: "moves",
    Kind.ACCEPT: "moves",
    Kind.PICK: "cards",
    Kind.CHOICE: "one",
}


def form_of(exercise: Exercise) -> Form:
    if exercise.price:
        return "number"
    return _FORMS.get(exercise.kind) or asked(exercise).quantity.form


def options_of(exercise: Exercise) -> list[int | str]:
    """What there is to choose from. Empty for moves, and for a number that is typed."""
    if exercise.kind is Kind.CHOICE:
        return list(range(1, len(exercise.choices) + 1))
    if exercise.kind is Kind.PICK:
        return list(questions_of(exercise.game).hand(Run(exercise).view()))
    if exercise.price or form_of(exercise) == "moves":
        return []
    measured = asked(exercise)
    listed = [] if form_of(exercise) == "several" else map(measured.read, exercise.choices)
    return [each for each in listed if not isinstance(each, list)] or list(measured.options)


def drafted_answer(draft: Unchecked) -> Answer:
    """Text that is no number is a TutorError."""
    return read_number(draft) if isinstance(draft, str) else draft


def look_of(exercise: Exercise) -> Look:
    """How to draw the position so that it shows neither the answer nor what is beside the point."""
    from_a_game = exercise.kind is Kind.ACCEPT and bool(exercise.record.entries)
    scores = from_a_game or bool(exercise.price) or is_about_scores(exercise.game, exercise.rules)
    return Look(guide=False, sums=not exercise.quantity, scores=scores, needed=needed_by(exercise))


def is_about_scores(game: str, rules: Iterable[str]) -> bool:
    return not set(rules).isdisjoint(questions_of(game).SCORING_RULES)


def read_answer(exercise: Exercise, text: str | int) -> Answer:
    """An answer as it is written in an exercise."""
    if isinstance(text, int):
        return text
    if exercise.kind is Kind.CHOICE:
        return exercise.choices.index(read_option(text, exercise.choices)) + 1
    if exercise.kind is Kind.PICK:
        words = plain(text).replace(",", " ").removesuffix(".").split()
        return [str(card) for card in hand_questions_of(exercise.game).cards(words)]
    if form_of(exercise) == "moves":
        parse = catalogue.ruleset(exercise.game).parse_move
        return [str(parse(move)) for move in re.split("[,;]", plain(text).removesuffix("."))]
    return asked(exercise).read(text)


def answer_text(exercise: Exercise, answer: object) -> str:
    """Any answer as a person would say it: "Play 3♥, then Play 9♣"."""
    if exercise.kind is Kind.CHOICE and isinstance(answer, int):
        return exercise.as_written(answer) if answer in options_of(exercise) else "no answer"
    if exercise.price and answer == NEVER:
        return "Out of reach"
    if isinstance(answer, int | str):
        return value_text(answer)
    if not isinstance(answer, list | tuple):
        return "no answer"
    words = [str(each) for each in answer]
    try:
        if form_of(exercise) == "moves":
            parse = catalogue.ruleset(exercise.game).parse_move
            return ", then ".join(parse(move).label for move in words) or "no move"
        if exercise.kind is Kind.PICK:
            return listing(hand_questions_of(exercise.game).faces(words)) or "no card"
    except TutorError:
        return ", ".join(words)
    return value_text(words)
