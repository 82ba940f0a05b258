"""A tournament's results, as they show themselves in a notebook."""

from collections.abc import Iterable

from tutor.drawing.html import paragraph, standalone
from tutor.drawing.markup import Markup, html, join

_SIDE_BY_SIDE = (
    ".ct-standings { display: flex; flex-wrap: wrap; gap: 0 32px; }"
    ".ct-standings > div { flex: 0 1 480px; }"
)


def standings_page(title: str, table: Markup, chart: Markup, remarks: Iterable[str]) -> str:
    body = html(
        '<div class="ct-heading">{}</div>'
        '<div class="ct-standings"><div>{}</div><div>{}</div></div>{}',
        title,
        table,
        chart,
        join(map(paragraph, remarks)),
    )
    return standalone(body, _SIDE_BY_SIDE)
