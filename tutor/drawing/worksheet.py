"""A worksheet and its key, as pages to print."""

from collections.abc import Iterable, Sequence

from tutor.drawing.html import assets, stylesheet
from tutor.drawing.markup import Markup, html, join
from tutor.drawing.printable import BLANK, BOX, page

_STYLE = "drawing/worksheet.css"


def question(number: int, text: str, picture: Markup, options: Iterable[str]) -> Markup:
    boxes = join(html("<span>{}{}</span>", BOX, each) for each in options)
    return html(
        '<section class="keep"><p><b>{}.</b> {}</p><div class="ct">{}</div>'
        '<p class="options">{}</p></section>',
        number,
        text,
        picture,
        boxes or html("Answer {}", BLANK),
    )


def sheet(title: str, contents: str, questions: Iterable[Markup]) -> str:
    body = html(
        '<header><h1>{}</h1><p>Name <span class="blank name"></span></p></header>'
        '<p class="small">{}</p><p class="small">In each picture, clockwise goes from the bottom '
        'seat to the top left, and then to the right.</p><div class="questions">{}</div>',
        title,
        contents,
        join(questions),
    )
    return page(title, body, style=stylesheet() + assets(_STYLE))


def answer(number: int, text: str, why: str, rule: str, slips: Sequence[tuple[str, str]]) -> Markup:
    """`slips` are wrong answers, each with what it shows."""
    return html(
        '<tr><th scope="row">{}</th><td><b>{}</b></td>'
        '<td>{} <span class="small">Rule: {}.</span></td><td class="small">{}</td></tr>',
        number,
        text,
        why,
        rule,
        join(html("<p><b>{}:</b> {}</p>", *each) for each in slips),
    )


def key(title: str, contents: str, answers: Iterable[Markup]) -> str:
    heads = ("No.", "Answer", "Why", "If they wrote")
    body = html(
        '<h1>{}</h1><p class="small">{}</p>'
        '<table class="key"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>',
        title,
        contents,
        join(html('<th scope="col">{}</th>', each) for each in heads),
        join(answers),
    )
    return page(title, body, style=assets(_STYLE))
