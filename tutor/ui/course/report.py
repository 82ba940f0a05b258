"""A learner's progress as HTML, with links to the lessons."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import ipywidgets

from tutor.course.lessons.syllabus import lessons, syllabus_of
from tutor.course.progress.mastery import DAY, Mastery, mastery, next_lesson
from tutor.course.progress.revision import Item
from tutor.course.progress.store import FinalResult
from tutor.course.progress.tries import Attempt
from tutor.drawing.html import escape
from tutor.engine import catalogue
from tutor.engine.ruleset import Rule
from tutor.engine.words import count

_SIGNS = {Mastery.NEW: "○", Mastery.MISSED: "✗", Mastery.LEARNING: "◐", Mastery.MASTERED: "✓"}


def linked_page() -> Any:
    """A place for HTML with links. Only in an output does JupyterLab open a notebook's link."""
    return ipywidgets.Output(_dom_classes=["ct-linked"])


def fill(page: Any, html: str) -> None:
    page.outputs = ({"output_type": "display_data", "data": {"text/html": html}, "metadata": {}},)


def link(notebook: str, title: str) -> str:
    """A link to a notebook of the course, or its name if it is not near the one that is running."""
    for up in ("", "../", "../../", "notebooks/"):
        if Path(up, notebook).is_file():
            return f'<a href="{quote(up + notebook)}">{escape(title)}</a>'
    return f'{escape(title)} <span class="ct-small">({escape(notebook)})</span>'


def lesson_on(game: str, rule: str) -> str:
    teaching = [lesson for lesson in lessons(game) if rule in lesson.rules]
    return link(teaching[0].notebook, teaching[0].title) if teaching else ""


def overview(attempts: Sequence[Attempt], final_results: Sequence[FinalResult]) -> str:
    games = "".join(_game(game, attempts, final_results) for game in catalogue.names())
    return (
        f'<div class="ct-games">{games}</div><p class="ct-small">A rule is mastered after two '
        "right answers, each at the first try, since you last missed it. A solution that was "
        "shown does not count.</p>"
    )


def review_status(items: Sequence[Item], now: float) -> str:
    due = sum(item.due <= now for item in items)
    if due:
        return f"{count(due, 'question')} to look at again."
    if not items:
        return "Nothing to review. What you miss comes back here."
    days = max(1, round((items[0].due - now) / DAY))
    return f"Nothing is due. Your next review is in {count(days, 'day')}."


def result(final: FinalResult) -> str:
    """A finished test, and what to revisit."""
    head = f"You answered {final.score} of {final.questions} correctly."
    missed = [rule for rule in catalogue.rules(final.game) if rule.id in final.missed]
    if not missed:
        return (
            f'<div class="ct-verdict good"><p><b>{head}</b> You know every rule of '
            f"{escape(final.game)}, and are ready for a real table.</p></div>"
        )
    rows = [(rule.title, _wording(rule), lesson_on(final.game, rule.id)) for rule in missed]
    return (
        f'<div class="ct-verdict"><p><b>{head}</b> These are the rules to revisit. The questions '
        f"that you missed will also come back in your review.</p></div>"
        + _table(("Rule", "What it says", "Lesson"), rows)
    )


def _game(game: str, attempts: Sequence[Attempt], final_results: Sequence[FinalResult]) -> str:
    levels, rules = mastery(attempts), catalogue.rules(game)
    mastered = sum(levels[rule.id] is Mastery.MASTERED for rule in rules)
    rows = [(rule.title, _level(levels[rule.id]), lesson_on(game, rule.id)) for rule in rules]
    test = link(syllabus_of(game).TEST, "the test")
    lesson = next_lesson(lessons(game), attempts)
    latest = [final for final in final_results if final.game == game][-1:]
    if lesson:
        steps = f"<b>Next lesson:</b> {link(lesson.notebook, lesson.title)}."
    else:
        steps = "<b>Every lesson is done.</b>" + ("" if latest else f" Next, take {test}.")
    steps += "".join(f" You scored {last.score} of {last.questions} in {test}." for last in latest)
    return (
        f'<div><div class="ct-heading">{escape(game)} · {mastered} of {len(rules)} rules mastered'
        f'</div><div class="ct-bar"><i style="width:{mastered / len(rules):.0%}"></i></div>'
        f"<p>{steps}</p>{_table(('Rule', 'How it stands', 'Lesson'), rows)}</div>"
    )


def _wording(rule: Rule) -> str:
    ruling = rule.ruling and f" <b>The tutor's ruling:</b> {escape(rule.ruling)}"
    return escape(rule.text) + ruling


def _level(level: Mastery) -> str:
    sign = f'<span aria-hidden="true">{_SIGNS[level]}</span>'
    return f'<span class="ct-{level.name.lower()}">{sign} {level}</span>'


def _table(heads: Sequence[str], rows: Sequence[tuple[str, str, str]]) -> str:
    """Each row is a name, then two cells of HTML."""
    head = "".join(f'<th scope="col">{each}</th>' for each in heads)
    body = "".join(
        f'<tr><th scope="row">{escape(name)}</th><td>{first}</td><td>{second}</td></tr>'
        for name, first, second in rows
    )
    return f'<table class="ct-grid"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
