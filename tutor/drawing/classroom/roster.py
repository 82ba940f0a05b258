"""A roster's rows as they were understood, for the teacher to correct."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.drawing.classroom.parts import scrolling
from tutor.drawing.markup import Markup, html, join


class RosterRow(NamedTuple):
    place: str
    name: str  # empty if the row is left out
    why: str
    button: Markup
    cells: Sequence[str]


def roster_table(columns: Sequence[Markup], rows: Iterable[RosterRow]) -> Markup:
    head = join(html('<th scope="col">{}</th>', x) for x in ("Row", "Read as", "Change", *columns))
    body = join(
        html(
            '<tr><th scope="row">{}</th><td>{}</td><td>{}</td>{}</tr>',
            row.place,
            html("<b>{}</b>", row.name) if row.name else html("<i>left out: {}</i>", row.why),
            row.button,
            join(html("<td>{}</td>", cell) for cell in row.cells),
        )
        for row in rows
    )
    table = html(
        '<table class="ct-grid"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>', head, body
    )
    return scrolling(table, "The roster's rows", "ct-roster")
