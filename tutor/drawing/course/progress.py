"""A learner's progress as HTML."""

from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import quote

from tutor.drawing.course.question import learner_line
from tutor.drawing.html import grid, paragraph
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.engine import catalogue
from tutor.engine.ruleset import Rule

STYLES = "drawing/course/progress.css"


def notebook_link(address: str | None, notebook: str, title: str) -> Markup:
    """Without an address, the notebook is only named."""
    if address is None:
        return html('{} <span class="ct-small">({})</span>', title, notebook)
    return html('<a href="{}">{}</a>', quote(address), title)


def final_result(
    game: str, score: int, questions: int, missed: Mapping[str, Markup], learner: str
) -> Markup:
    """A finished test. `missed` has the lesson on each rule to look at again."""
    rules = [rule for rule in catalogue.rules(game) if rule.id in missed]
    advice = f"You know every rule of {game}, and are ready for a real table."
    head = html(
        '<div class="ct-verdict {}"><p><b>You answered {} of {} correctly.</b> {}</p></div>',
        "" if rules else "good",
        score,
        questions,
        "These are the rules to look at again." if rules else advice,
    )
    rows = [[rule.title, _wording(rule), missed[rule.id]] for rule in rules]
    table = _table(["Rule", "What it says", "Lesson"], rows) if rules else NOTHING
    note = paragraph("The questions that you missed also come back in your review." * bool(rules))
    return html("<div>{}{}</div>{}{}", head, table, note, learner and learner_line(learner))


def mastery_mark(level: str, sign: str, words: str) -> Markup:
    return html(
        '<span class="ct-{}"><span aria-hidden="true">{}</span> {}</span>', level, sign, words
    )


def game_progress(
    game: str, mastered: int, steps: Iterable[object], rows: Sequence[Sequence[object]]
) -> Markup:
    """`steps` say what to do next. Each row is a rule's title, how it stands, and its lesson."""
    return html(
        '<div><div class="ct-heading">{} · {} of {} rules mastered</div>'
        '<div class="ct-bar"><i style="width:{:.0%}"></i></div><p>{}</p>{}</div>',
        game,
        mastered,
        len(rows),
        mastered / len(rows),
        join(steps),
        _table(("Rule", "How it stands", "Lesson"), rows),
    )


def overview(games: Iterable[Markup]) -> Markup:
    note = (
        "A rule is mastered after two right answers, each at the first try, since you last missed "
        "it. A solution that was shown does not count."
    )
    return html('<div class="ct-games">{}</div>{}', join(games), paragraph(note, "ct-small"))


def bold(text: str) -> Markup:
    return html("<b>{}</b>", text)


def status_line(text: str) -> Markup:
    return html('<span data-start="progress">&nbsp;{}</span>', text)


def group_heading(text: str) -> Markup:
    return html('<div class="ct-heading ct-sheet">{}</div>', text)


def _wording(rule: Rule) -> Markup:
    ruling = rule.ruling and html(" <b>The tutor's ruling:</b> {}", rule.ruling)
    return join([rule.text, ruling])


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    return html('<div class="ct-worded">{}</div>', grid(heads, rows))
