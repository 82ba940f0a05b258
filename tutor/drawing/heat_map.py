"""A heat map as a table, so that it can be read aloud, searched and scrolled at any size."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.drawing.html import escape


class Share(NamedTuple):
    right: int
    asked: int


# From none right to all right: orange to blue, which colour-blind readers can tell apart.
_SHADES = ("#f08a4b", "#f9c196", "#f1ede4", "#bcd7ee", "#7fb2de")
STYLE = """
.ct.ct .ct-grid.ct-heat { border-collapse: separate; border-spacing: 2px; }
.ct.ct .ct-grid.ct-heat :is(td, thead th + th) {
  border: 0; min-width: 56px; overflow-wrap: normal; padding: 2px 4px; text-align: center;
}
.ct.ct .ct-grid.ct-heat td { border-radius: 3px; white-space: nowrap; }
.ct.ct .ct-grid.ct-heat tbody th {
  border: 0; font-weight: 400; max-width: 240px; min-width: 170px;
}
""" + "".join(
    f".ct-shade-{number} {{ background: {shade}; color: #16181c; }}\n"
    for number, shade in enumerate(_SHADES)
)


def heat_map(corner: str, columns: Sequence[str], rows: Sequence[tuple[str, list[Share]]]) -> str:
    """The first row sums up the others."""
    totals = [
        Share(sum(share.right for share in column), sum(share.asked for share in column))
        for column in zip(*(shares for _, shares in rows), strict=True)
    ]
    head = "".join(f'<th scope="col">{escape(text)}</th>' for text in (corner, *columns))
    summary = "".join(_cell(s, f"<b>{s.right / max(s.asked, 1):.0%}</b>") for s in totals)
    body = "".join(
        f'<tr><th scope="row">{escape(name)}</th>'
        + "".join(_cell(share, f"{share.right} of {share.asked}") for share in shares)
        + "</tr>"
        for name, shares in rows
    )
    return (
        f'<table class="ct-grid ct-heat"><thead><tr>{head}</tr></thead><tbody>'
        f'<tr><th scope="row"><b>Everybody</b></th>{summary}</tr>{body}</tbody></table>'
    )


def _cell(share: Share, html: str) -> str:
    if not share.asked:
        return "<td>–</td>"
    shade = int((len(_SHADES) - 1) * share.right / share.asked + 0.5)
    return f'<td class="ct-shade-{shade}">{html}</td>'
