"""Worksheets made of drill questions, and their keys. The same choices give the same sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tutor.course import drills
from tutor.course.exercises.answers import answer_text, form_of, look_of, options_of
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.playing import Run
from tutor.course.exercises.validation import wrong_answers
from tutor.drawing.html import assets, escape, stylesheet
from tutor.drawing.printable import BLANK, BOX, page
from tutor.drawing.table import felt
from tutor.engine import catalogue
from tutor.engine.errors import TutorError, quoted
from tutor.engine.setup import checked_seed
from tutor.engine.words import listing

MOST_QUESTIONS = 60
_TRIES = 20  # to find a question that the sheet does not have already
_SLIPS_IN_KEY = 2


@dataclass(frozen=True)
class Worksheet:
    """The topics take turns. With no `level`, the questions get harder down the sheet."""

    topics: Sequence[str]
    length: int = 8
    level: int | None = None
    seed: int = 1

    def __post_init__(self) -> None:
        if not self.topics:
            raise TutorError("a worksheet needs a topic: tick at least one")
        if type(self.length) is not int or not 1 <= self.length <= MOST_QUESTIONS:
            raise TutorError(
                f"a worksheet has 1 to {MOST_QUESTIONS} questions, not {quoted(self.length)}"
            )
        if self.level not in (None, *drills.LEVELS):
            raise TutorError(
                f"the level is {listing(drills.LEVELS, 'or')}, not {quoted(self.level)}"
            )
        checked_seed(self.seed)

    @cached_property
    def questions(self) -> list[Exercise]:
        chosen: list[Exercise] = []
        for number in range(self.length):
            topic = self.topics[number % len(self.topics)]
            level = self.level or drills.LEVELS[number * len(drills.LEVELS) // self.length]
            for attempt in range(_TRIES):
                question = drills.question(topic, level, f"sheet {self.seed}-{number}-{attempt}")
                if question.question not in (each.question for each in chosen):
                    break
            chosen.append(question)
        return chosen

    @property
    def title(self) -> str:
        games = dict.fromkeys(drills.topic(name).game for name in self.topics)
        return f"{listing(games)} worksheet {self.seed}"

    def _contents(self) -> str:
        titles = ", ".join(drills.topic(name).title for name in self.topics)
        level = f"level {self.level}" if self.level else "getting harder"
        return f'<p class="small">{escape(titles)}. {self.length} questions, {level}.</p>'

    def sheet(self) -> str:
        questions = "".join(
            _question(number, each) for number, each in enumerate(self.questions, 1)
        )
        body = (
            f'<header><h1>{escape(self.title)}</h1><p>Name <span class="blank name"></span></p>'
            f'</header>{self._contents()}<p class="small">In each picture, clockwise goes from the '
            "bottom seat to the top left, and then to the right.</p>"
            f'<div class="questions">{questions}</div>'
        )
        return page(
            self.title, body, style=stylesheet() + assets("classroom/authoring/worksheets.css")
        )

    def key(self) -> str:
        title = f"Answer key: {self.title}"
        rows = "".join(_answer(number, each) for number, each in enumerate(self.questions, 1))
        heads = ("No.", "Answer", "Why", "If they wrote")
        head = "".join(f'<th scope="col">{each}</th>' for each in heads)
        body = (
            f"<h1>{escape(title)}</h1>{self._contents()}"
            f'<table class="key"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'
        )
        return page(title, body, style=assets("classroom/authoring/worksheets.css"))


def _question(number: int, exercise: Exercise) -> str:
    several = form_of(exercise) in ("cards", "several")
    options = "".join(
        f"<span>{BOX}{escape(answer_text(exercise, [str(each)] if several else each))}</span>"
        for each in options_of(exercise)
    )
    picture = felt(Run(exercise).view(), look_of(exercise))
    return (
        f'<section class="keep"><p><b>{number}.</b> {escape(exercise.question)}</p>'
        f'<div class="ct">{picture}</div>'
        f'<p class="options">{options or f"Answer {BLANK}"}</p></section>'
    )


def _answer(number: int, exercise: Exercise) -> str:
    answer = solution(exercise)
    verdict = check(exercise, answer)
    slips = [(wrong, check(exercise, wrong).feedback) for wrong in wrong_answers(exercise)]
    explained = [
        f"<p><b>{escape(answer_text(exercise, wrong))}:</b> {escape(feedback)}</p>"
        for wrong, feedback in slips
        if feedback
    ]
    rule = escape(catalogue.rule(verdict.rule).title)
    return (
        f'<tr><th scope="row">{number}</th><td><b>{escape(answer_text(exercise, answer))}</b></td>'
        f'<td>{escape(verdict.detail)} <span class="small">Rule: {rule}.</span></td>'
        f'<td class="small">{"".join(explained[:_SLIPS_IN_KEY])}</td></tr>'
    )
