"""The one ending of every run of questions: how it went, by rule, and what comes next."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence

from tutor.course.learner.learner import Learner
from tutor.course.progress import revision
from tutor.course.progress.days import days_between
from tutor.course.progress.outcomes import QuestionOutcome
from tutor.drawing.course.ending import EndingLine, Sign, ending
from tutor.drawing.html import paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.engine import catalogue
from tutor.flows.frame import Action, Frame

_MOST_POINTS = 6  # in a longer run, only the questions that were missed are named
_ORDER = ("missed", "skipped", "right")


def how_it_went(
    outcomes: Sequence[QuestionOutcome],
    *notes: str,
    stars: int | None,
    learner: Learner | None = None,
    lesson_on: Callable[[str], Markup] = lambda _rule: NOTHING,
) -> Markup:
    """With a `learner`, it says when each rule comes back in their review, if it does."""
    lines = rule_lines(outcomes, learner, lesson_on)
    return ending(first_try_headline(outcomes), lines, *notes, stars=stars)


def ending_frame(
    stamp: int, content: Markup, buttons: Sequence[tuple[str, str]] = (), onward: Markup = NOTHING
) -> Frame:
    """`buttons` are keys and labels. The first is the one to press, unless there is a link."""
    actions = (
        Action(key, label, "tool" if at or onward else "next", row="ending-buttons", once=True)
        for at, (key, label) in enumerate(buttons)
    )
    return Frame(stamp, {"ending": content}, tuple(actions), links=onward)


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


def rule_lines(
    outcomes: Sequence[QuestionOutcome],
    learner: Learner | None = None,
    lesson_on: Callable[[str], Markup] = lambda _rule: NOTHING,
) -> list[EndingLine]:
    """What needs another look comes first."""
    by_rule: dict[str, list[QuestionOutcome]] = defaultdict(list)
    for each in outcomes:
        by_rule[each.rule].append(each)
    coming = revision.waiting(learner) if learner else []
    lines = []
    for name, own in by_rule.items():
        rule, sign = catalogue.rule(name), min(map(_sign, own), key=_ORDER.index)
        named = own if len(outcomes) <= _MOST_POINTS else [it for it in own if it.was_missed][:1]
        due = [item.due for item in coming if any(item.is_for(it.exercise, name) for it in own)]
        more = [paragraph(rule.text or rule.ruling), paragraph(lesson_on(name))]
        lines.append(
            EndingLine(
                sign,
                rule.title,
                f"{sum(each.is_first_try for each in own)} of {len(own)}",
                [(_sign(each), each.title) for each in named if each.title],
                _comes_back(min(due)) if due else "",
                join(more),
            )
        )
    return sorted(lines, key=lambda line: _ORDER.index(line.sign))


def _sign(outcome: QuestionOutcome) -> Sign:
    return "right" if outcome.is_first_try else "missed" if outcome.result else "skipped"


def _comes_back(due: float) -> str:
    days = days_between(time.time(), due)
    if days < 1:
        return "This is waiting for you in Practise."
    return "This comes back tomorrow." if days == 1 else f"This comes back in {days} days."
