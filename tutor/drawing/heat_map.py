"""A heat map as a table, so that it can be read aloud, searched and scrolled at any size."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.drawing.markup import Markup, html, join


class Share(NamedTuple):
    right: int
    asked: int


_SHADES = 5  # in classroom/report.css


def heat_map(
    corner: str, columns: Sequence[str], rows: Sequence[tuple[str, list[Share]]]
) -> Markup:
    """The first row sums up the others."""
    totals = [
        Share(sum(share.right for share in column), sum(share.asked for share in column))
        for column in zip(*(shares for _, shares in rows), strict=True)
    ]
    head = join(html('<th scope="col">{}</th>', text) for text in (corner, *columns))
    summary = (_cell(s, html("<b>{:.0%}</b>", s.right / max(s.asked, 1))) for s in totals)
    body = (
        _row(name, (_cell(share, f"{share.right} of {share.asked}") for share in shares))
        for name, shares in rows
    )
    return html(
        '<table class="ct-grid ct-heat"><thead><tr>{}</tr></thead><tbody>{}{}</tbody></table>',
        head,
        _row(html("<b>Everybody</b>"), summary),
        join(body),
    )


def _row(name: str, cells: Iterable[Markup]) -> Markup:
    return html('<tr><th scope="row">{}</th>{}</tr>', name, join(cells))


def _cell(share: Share, content: str) -> Markup:
    if not share.asked:
        return html("<td>–</td>")
    shade = int((_SHADES - 1) * share.right / share.asked + 0.5)
    return html('<td class="ct-shade-{}">{}</td>', shade, content)
