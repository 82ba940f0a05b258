"""What an experiment found, as HTML."""

from collections.abc import Iterable, Mapping

from tutor.drawing.html import grid, paragraph
from tutor.drawing.markup import Markup, html, join

Results = Mapping[str, Mapping[str, object]]
_INTERVALS = "Each ± gives a 95% interval: luck seldom moves a result further than that."


def figures(cases: str, results: Results, method: str) -> Markup:
    heads = [cases, *next(iter(results.values()))]
    rows = [[line, *measures.values()] for line, measures in results.items()]
    return join([grid(heads, rows), paragraph(f"{method} {_INTERVALS}", "ct-small")])


def headed(title: str, *parts: Markup) -> Markup:
    return html('<div class="ct-heading">{}</div>{}', title, join(parts))


def statistics(numbers: Markup, call: str) -> Markup:
    return html(
        '<details data-remember="statistics"><summary>The numbers behind this</summary>{}'
        '<p class="ct-small">To try numbers of your own, run this in a notebook: <code>{}</code>'
        "</p></details>",
        numbers,
        call,
    )


def outcome(findings: Iterable[str], chart: Markup) -> Markup:
    items = join(html("<li>{}</li>", each) for each in findings)
    return html('<div class="ct-outcome"><div>{}</div><ul>{}</ul></div>', chart, items)
