"""The table of marks, and the pages that grading writes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.drawing import printable
from tutor.drawing.classroom.parts import scrolling
from tutor.drawing.html import ROOT_CLASSES, assets, paragraph, stylesheet
from tutor.drawing.markup import NOTHING, Markup, html, join

_STYLE = "drawing/classroom/report.css"
SIGNATURE = "<!-- Written by card-tutor, and replaced when the class is graded again. -->\n"


class MarkCell(NamedTuple):
    text: str
    look: str = ""  # "lost" for less than full marks, "own" for the teacher's


class MarksRow(NamedTuple):
    name: str
    cells: Sequence[MarkCell]
    total: str
    percent: str
    warning: str


def marks_table(
    questions: Sequence[tuple[str, int]],
    rows: Iterable[MarksRow],
    *,
    buttons: bool,
    chosen: tuple[int, int] | None,
) -> Markup:
    """`questions` are titles and points. A button reports "mark:<row's index>:<number>"."""
    head = join(
        html('<th scope="col" title="{1}">Q{0}<div class="ct-small">of {2}</div></th>', n, *each)
        for n, each in enumerate(questions, 1)
    )
    body = join(
        html(
            '<tr><th scope="row">{}</th>{}<td><b>{}</b></td><td>{}</td><td>{}</td></tr>',
            row.name,
            _buttons(row, index, chosen) if buttons else _plain_marks(row),
            row.total,
            row.percent,
            row.warning and html('<span class="ct-warned">{}</span>', row.warning),
        )
        for index, row in enumerate(rows)
    )
    table = html(
        '<table class="ct-grid ct-marks"><thead><tr><th scope="col">Name</th>{}'
        '<th scope="col">Total<div class="ct-small">of {}</div></th>'
        '<th scope="col">Percent</th><th scope="col">Note</th></tr></thead>'
        "<tbody>{}</tbody></table>",
        head,
        sum(points for _, points in questions),
        body,
    )
    advice = "Click a mark to see the answer or to change the mark. " if buttons else ""
    note = paragraph(f"{advice}A star shows a mark that you gave.", "ct-small")
    return join([scrolling(table, "Marks"), note])


def _plain_marks(row: MarksRow) -> Markup:
    return join(html('<td><span class="ct-mark {1}">{0}</span></td>', *cell) for cell in row.cells)


def _buttons(row: MarksRow, index: int, chosen: tuple[int, int] | None) -> Markup:
    # One stop for the Tab key in each row is enough: the editor steps through the rest.
    current, no_stop = html(' aria-current="true" data-scroll-to'), html(' tabindex="-1"')
    return join(
        html(
            '<td><button class="ct-mark {1}" data-click="mark:{index}:{number}"{current}{stop} '
            'aria-label="{name}, question {number}: {0}">{0}</button></td>',
            *cell,
            index=index,
            number=number,
            name=row.name,
            current=current if chosen == (index, number) else NOTHING,
            stop=no_stop if number > 1 else NOTHING,
        )
        for number, cell in enumerate(row.cells, 1)
    )


def project_button(index: int) -> Markup:
    return html(
        '<button class="ct-link" data-click="project:{}" aria-label="Project mistake {}">'
        "Project this</button>",
        index,
        index + 1,
    )


def side_by_side(parts: Iterable[Markup]) -> Markup:
    return html('<div class="ct-deals">{}</div>', join(html("<div>{}</div>", p) for p in parts))


def account(content: Markup, subject: str) -> Markup:
    """It is scrolled to its start whenever the `subject` changes."""
    return html('<div data-start="{}">{}</div>', subject, content)


def page(title: str, content: Iterable[Markup], *, wide: bool = False) -> str:
    body = html('<h1>{}</h1><div class="{}">{}</div>', title, ROOT_CLASSES, join(content))
    style = stylesheet() + assets(_STYLE) + "body { max-width: 1100px }" * wide
    return SIGNATURE + printable.page(title, body, style=style)
