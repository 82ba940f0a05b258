"""The live grid of pupils by questions."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.drawing.html import link, paragraph
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.engine.words import count

_KEY = "✓ right · ✓² right at the second try · ✗ 2 two misses · ● is here. Click a name to look."
_MOST_COMMON = 3


class Cell(NamedTuple):
    solved: bool
    misses: int
    here: bool
    game: str  # how far it is, if it is one
    answers: str


class Row(NamedTuple):
    id: int
    name: str
    online: bool
    stuck: str  # on what, if they are
    cells: Sequence[Cell]


class Common(NamedTuple):
    column: int
    answer: str
    pupils: int
    misunderstanding: str


def grid(
    title: str, columns: Sequence[str], rows: Sequence[Row], common: Sequence[Common]
) -> Markup:
    heads = join(
        html('<th scope="col" title="{}">{}</th>', each, number if len(columns) > 1 else each)
        for number, each in enumerate(columns, 1)
    )
    commonest = sorted(common, key=lambda each: -each.pupils)[:_MOST_COMMON]
    notes = [*map(_common, commonest), *(_stuck(row) for row in rows if row.stuck)]
    return html(
        '<div class="ct-heading">{}</div><div class="ct-hall"><div><table class="ct-live">'
        '<thead><tr><th scope="col">Pupil</th>{}</tr></thead><tbody>{}</tbody></table>{}</div>'
        '<ul class="ct-notes">{}</ul></div>',
        title,
        heads,
        join(map(_row, rows)),
        paragraph(_KEY if rows else "Pupils appear here as they join.", "ct-small"),
        join(notes) or html('<li class="ct-small">Nobody is stuck.</li>'),
    )


def _row(row: Row) -> Markup:
    return html(
        '<tr><th scope="row"><button type="button" data-click="look:{}"><bdi translate="no">{}'
        "</bdi></button>{}{}</th>{}</tr>",
        row.id,
        row.name,
        html(' <span class="ct-badge hot">stuck</span>') if row.stuck else NOTHING,
        NOTHING if row.online else html(" <small>offline</small>"),
        join(map(_cell, row.cells)),
    )


def _cell(cell: Cell) -> Markup:
    if cell.solved:
        tries = html("<sup>{}</sup>", cell.misses + 1) if cell.misses else NOTHING
        tone, mark = "helped" if cell.misses else "right", join([f"✓ {cell.game}".strip(), tries])
    elif cell.misses:
        tone, mark = "wrong", join([f"✗ {cell.misses}"])
    else:
        tone, mark = "here" * cell.here, join([cell.game or "●" * cell.here])
    return html('<td class="{}" title="{}">{}</td>', tone, cell.answers, mark)


def _common(common: Common) -> Markup:
    return html(
        "<li><b>Question {}:</b> {} answered {}. {}<small>{}</small></li>",
        common.column + 1,
        count(common.pupils, "pupil"),
        common.answer,
        link("Project it", f"wrong:{common.column}"),
        common.misunderstanding,
    )


def _stuck(row: Row) -> Markup:
    name = html('<b translate="no"><bdi>{}</bdi></b>', row.name)
    return html("<li>{} is stuck.<small>{}</small></li>", name, row.stuck)
