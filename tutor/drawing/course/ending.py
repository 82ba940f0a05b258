"""The end of a run of questions, and a learner's place in one, as HTML."""

from collections.abc import Sequence
from typing import Literal, NamedTuple
from urllib.parse import quote

from tutor.drawing.html import paragraph
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.engine.words import signed

Sign = Literal["right", "missed", "skipped", "plain"]
_SIGNS = {
    "right": ("✓", "Right:"),
    "missed": ("◐", "To look at again:"),
    "skipped": ("○", "Not answered:"),
    "plain": ("•", ""),
}
IN_PRACTISE = "This is waiting for you in Practise."
_MOST_LINES = 5  # so that the buttons stay in sight on a phone


class EndingLine(NamedTuple):
    sign: Sign
    title: str
    score: str = ""
    points: Sequence[tuple[Sign, str]] = ()
    remark: str = ""
    more: Markup = NOTHING  # a click away


def ending(
    headline: str,
    lines: Sequence[EndingLine] = (),
    *notes: str,
    stars: int | None = None,
    most: int = _MOST_LINES,
) -> Markup:
    """It takes the focus, so that one Enter too many does not leave it."""
    remarks = [each.remark for each in lines if each.remark]
    if len(remarks) > 2 and set(remarks) == {IN_PRACTISE}:
        lines = [each._replace(remark="") for each in lines]
        notes = ("What you missed is waiting for you in Practise.", *notes)
    shown = most - (len(lines) > most)
    rest = lines[shown:] and html(
        '<details class="ct-ending-rest"><summary>{}</summary>{}</details>',
        f"Show {len(lines) - shown} more",
        join(map(_line, lines[shown:])),
    )
    card = html(
        '<div class="ct-ending-card">{}{}</div>', join(map(_line, lines[:shown])), rest or ""
    )
    return html(
        '<div class="ct-end" data-start="ending" tabindex="-1">'
        '<div role="status">{}<h2>{}</h2></div>{}{}</div>',
        NOTHING if stars is None else _stars(stars),
        headline,
        card if lines else NOTHING,
        join(map(paragraph, notes)),
    )


def game_line(title: str, score: int, *, won: bool) -> EndingLine:
    words = f"You won with {signed(score)}" if won else f"You finished with {signed(score)}"
    return EndingLine("plain", title, words)


def onward_link(address: str, label: str) -> Markup:
    """A link to a notebook, which looks like the button to press."""
    return html('<a class="ct-onward ct-next" href="{}">{}</a>', quote(address), label)


def lessons_to_revisit(links: Sequence[Markup]) -> Markup:
    listed = html('<p class="ct-revisit">Lessons to look at again: {}</p>', join(links, " · "))
    return listed if links else NOTHING


def place_dots(done: Sequence[bool], current: int) -> Markup:
    """A dot for each question, where none can be jumped to."""
    dots = (
        html('<i class="{} {}"></i>', "ct-dot-done" * is_done, "ct-dot-here" * (index == current))
        for index, is_done in enumerate(done)
    )
    words = _spoken(f"Question {current + 1} of {len(done)}")
    return html('<span class="ct-dots ct-run-dots">{}{}</span>', join(dots), words)


def _spoken(text: str) -> Markup:
    return html('<span class="ct-spoken">{}</span>', text)


def _stars(stars: int) -> Markup:
    drawn = join(html("<span>{}</span>", each) for each in "★" * stars + "☆" * (3 - stars))
    return html(
        '<div class="ct-ending-stars" role="img" aria-label="{} of 3 stars">{}</div>', stars, drawn
    )


def _signed(sign: Sign, text: str) -> Markup:
    drawn, words = _SIGNS[sign]
    return html(
        '<span class="ct-sign-{}"><span aria-hidden="true">{}</span>{}<span>{}</span></span>',
        *(sign, drawn, _spoken(words), text),
    )


def _line(line: EndingLine) -> Markup:
    head = html("{}<small>{}</small>", _signed(line.sign, line.title), line.score)
    if line.more:
        head = html("<details><summary>{}</summary>{}</details>", head, line.more)
    else:
        head = html("<header>{}</header>", head)
    points = join(html("<p>{}</p>", _signed(*each)) for each in line.points)
    return html('<div class="ct-ending-line">{}{}{}</div>', head, points, paragraph(line.remark))
