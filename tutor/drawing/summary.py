"""A game's rules on one page, to print."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from tutor.drawing.markup import Markup, html, join
from tutor.drawing.printable import page
from tutor.engine import catalogue
from tutor.engine.catalogue import Part
from tutor.engine.ruleset import Rule

_STYLE = """
@page { margin: 11mm 13mm; @bottom-right { content: none } }
html { line-height: 1.25 }
h2 { font-size: 1.2em; margin: 2.5mm 0 1mm; border-bottom: 1px solid #999 }
.columns > :first-child { margin-top: 0 }
p { margin-bottom: 1.3mm }
.ruling { font-style: italic }
.small { margin-top: 2.5mm; font-size: 8pt }
.card { display: inline-block; min-width: 6mm; padding: 1.5mm 0.8mm; margin-right: 0.6mm;
        border: 1px solid #111; border-radius: 1mm; text-align: center }
.card.counts { background: #111; color: #fff; font-weight: bold }
.example { border: 1px solid #111; border-radius: 2mm; padding: 2mm 3mm 1mm; margin: 2.5mm 0 }
.example th, .example td { border: 0; padding: 0.3mm 1mm; text-align: center }
"""


class Summary(Protocol):
    TYPE: str  # the size of type that fills one page
    IN_SHORT: str
    CREDIT: str

    @property
    def SECTIONS(self) -> Mapping[str, Sequence[str]]:
        """The ids of the rules under each heading."""

    def example(self) -> Markup:
        """A worked example."""


summary_of = Part[Summary]("teaching.summary")


def summary_page(game: str) -> str:
    name, layout = catalogue.ruleset(game).name, summary_of(game)
    sections = join(
        html("<h2>{}</h2>{}", heading, join(_paragraph(catalogue.rule(each)) for each in ids))
        for heading, ids in layout.SECTIONS.items()
    )
    body = html(
        '<h1>{}</h1><p>{}</p><div class="example">{}</div><div class="columns">{}</div>'
        '<p class="small">A ruling is how the tutor settles what the published rules leave open. '
        "Other people may play it differently. {}</p>",
        name,
        layout.IN_SHORT,
        layout.example(),
        sections,
        layout.CREDIT,
    )
    return page(f"{name} on one page", body, style=f"{_STYLE}html {{ font-size: {layout.TYPE} }}")


def card(face: object, *, counts: bool = True) -> Markup:
    return html('<span class="card{}">{}</span>', " counts" * counts, face)


def cards_explained(cards: Iterable[tuple[str, str, str]]) -> Markup:
    """Side by side: each card's face, a line in bold and a plain one."""
    cells = (html("<td>{}<br><b>{}</b><br>{}</td>", card(face), *words) for face, *words in cards)
    return html('<table role="presentation"><tr>{}</tr></table>', join(cells))


def worked_sum(groups: Iterable[Iterable[Markup]], beside: str, lead: str, working: str) -> Markup:
    """Groups of cards with a few words beside them, above their sum."""
    shown = join([*map(join, groups), beside], " &emsp; ")
    return html("<p>{}</p><p>{} <b>{}</b></p>", shown, lead, working)


def _paragraph(rule: Rule) -> Markup:
    ruling = rule.ruling and html(' <span class="ruling">Ruling: {}</span>', rule.ruling)
    return html('<p class="keep"><b>{}.</b> {}{}</p>', rule.title, rule.text, ruling)
