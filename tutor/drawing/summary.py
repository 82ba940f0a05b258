"""A game's rules on one page, to print."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Protocol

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

    def example(self) -> str:
        """A worked example, as HTML."""


summary_of = Part[Summary]("summary")


def summary_page(game: str) -> str:
    name, layout = catalogue.ruleset(game).name, summary_of(game)
    sections = "".join(
        f"<h2>{escape(heading)}</h2>" + "".join(_paragraph(catalogue.rule(each)) for each in ids)
        for heading, ids in layout.SECTIONS.items()
    )
    body = (
        f"<h1>{escape(name)}</h1><p>{escape(layout.IN_SHORT)}</p>"
        f'<div class="example">{layout.example()}</div>'
        f'<div class="columns">{sections}</div>'
        '<p class="small">A ruling is how the tutor settles what the published rules leave open. '
        f"Other people may play it differently. {escape(layout.CREDIT)}</p>"
    )
    return page(f"{name} on one page", body, style=f"{_STYLE}html {{ font-size: {layout.TYPE} }}")


def _paragraph(rule: Rule) -> str:
    ruling = f' <span class="ruling">Ruling: {escape(rule.ruling)}</span>' if rule.ruling else ""
    return f'<p class="keep"><b>{escape(rule.title)}.</b> {escape(rule.text)}{ruling}</p>'
