"""The one ending of every run of questions: how it went, by rule, and what comes next."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from tutor.course.exercises.exercise import Exercise
from tutor.course.learner.learner import Learner
from tutor.course.lessons.notebooks import Call, parts_of
from tutor.course.lessons.syllabus import Lesson
from tutor.course.progress import revision
from tutor.course.progress.days import days_between
from tutor.course.progress.outcomes import QuestionOutcome
from tutor.course.progress.standing import next_step, steps_of
from tutor.course.training.decisions import PREFIX
from tutor.drawing.course.ending import IN_PRACTISE, EndingLine, Sign, ending, onward_link
from tutor.drawing.html import paragraph
from tutor.drawing.markup import NOTHING, Markup
from tutor.engine import catalogue
from tutor.flows.frame import Action, Frame
from tutor.storage.folders import shipped_folder

_MOST_POINTS = 6  # in a longer run, only the questions that were missed are named
_ORDER = ("missed", "skipped", "right")


def how_it_went(
    outcomes: Sequence[QuestionOutcome],
    *notes: str,
    stars: int | None,
    learner: Learner | None = None,
) -> Markup:
    """With a `learner`, it says when each rule comes back in their review, if it does."""
    lines = rule_lines(outcomes, learner)
    return ending(first_try_headline(outcomes), lines, *notes, stars=stars)


def ending_frame(
    stamp: int,
    content: Markup,
    buttons: Sequence[tuple[str, str]] = (),
    onward: Markup = NOTHING,
    aside: Sequence[tuple[str, str]] = (),
) -> Frame:
    """Buttons are keys and labels. The one to press is the link `onward`, or else the first."""
    main = buttons[0][0] if buttons and not onward else ""
    actions = (
        Action(key, label, "next" if key == main else "tool", row="ending-buttons", once=True)
        for key, label in (*buttons, *aside)
    )
    return Frame(stamp, {"ending": content}, tuple(actions), links=onward)


def after_exercises(
    exercises: Sequence[Exercise], learner: Learner, address: Callable[[str], str | None]
) -> tuple[Markup, str]:
    """The link to the lesson that comes next, or else some words on where to go on."""
    ids, steps = [each.id for each in exercises], steps_of(exercises[0].game, learner)
    following = next_step(steps)
    for step, after in pairwise(steps):
        if ids[0] in step.lesson.exercises and Call("exercise", ids, {}) in parts_of(
            shipped_folder() / step.lesson.notebook
        ):
            if ids[-1] != step.lesson.exercises[-1]:
                return NOTHING, "The lesson goes on below. ↓"
            following = after
    return next_link(following.lesson, address) if following else NOTHING, ""


def next_link(lesson: Lesson, address: Callable[[str], str | None]) -> Markup:
    way = address(lesson.notebook)
    return onward_link(way, f"Next: {lesson.short}") if way else NOTHING


def first_try_headline(outcomes: Sequence[QuestionOutcome]) -> str:
    """Nobody is greeted with a nought."""
    right = sum(each.is_first_try for each in outcomes)
    solved = sum(each.is_solved for each in outcomes)
    if right:
        return f"{right} of {len(outcomes)} at the first try"
    if solved:
        return f"You worked out {solved} of {len(outcomes)}"
    tried = any(each.result for each in outcomes)
    return "These need another look" if tried else "Nothing is answered yet"


def score_line(title: str, outcomes: Sequence[QuestionOutcome]) -> EndingLine:
    return EndingLine("plain", title, _score(outcomes))


def rule_lines(
    outcomes: Sequence[QuestionOutcome], learner: Learner | None = None
) -> list[EndingLine]:
    """What needs another look comes first."""
    by_rule: dict[str, list[QuestionOutcome]] = defaultdict(list)
    for each in outcomes:
        # A matter of judgement says nothing about the rule that happened to apply.
        by_rule["" if each.exercise.startswith(PREFIX) else each.rule].append(each)
    coming = revision.waiting(learner) if learner else []
    titles, lines = Counter(each.title for each in outcomes), []
    for name, own in by_rule.items():
        rule = catalogue.rule(name) if name else None
        sign = min(map(_sign, own), key=_ORDER.index)
        own.sort(key=lambda each: each.was_missed)  # last, beside the day on which it comes back
        named = own if len(outcomes) <= _MOST_POINTS else [it for it in own if it.was_missed][:1]
        due = [item.due for item in coming if any(item.is_for(it.exercise, name) for it in own)]
        lines.append(
            EndingLine(
                sign,
                rule.title if rule else "Choosing well",
                _score(own),
                [
                    (_sign(each), each.title)
                    for each in named
                    if each.title and titles[each.title] == 1
                ],
                _comes_back(min(due)) if due else "",
                paragraph(rule.text or rule.ruling) if rule else NOTHING,
            )
        )
    return sorted(lines, key=lambda line: _ORDER.index(line.sign))


def _score(outcomes: Sequence[QuestionOutcome]) -> str:
    """A nought would contradict a headline such as "You worked out 7 of 7"."""
    right = sum(each.is_first_try for each in outcomes)
    if not right and (solved := sum(each.is_solved for each in outcomes)):
        return f"{solved} of {len(outcomes)} worked out"
    return f"{right} of {len(outcomes)}"


def _sign(outcome: QuestionOutcome) -> Sign:
    return "right" if outcome.is_first_try else "missed" if outcome.result else "skipped"


def _comes_back(due: float) -> str:
    days = days_between(time.time(), due)
    if days < 1:
        return IN_PRACTISE
    return "This comes back tomorrow." if days == 1 else f"This comes back in {days} days."
