"""What a screen leaves in a saved notebook, a published page and on paper.

An untrusted notebook loses style sheets and SVG, and paper loses backgrounds. So a still is text
with outlines, styled inline. It looks like a diagram, and nothing like the live table.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from tutor.drawing.html import ROOT_CLASSES
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.drawing.pieces import Look
from tutor.engine.catalogue import Part
from tutor.engine.position import View

CAPTION = "A still picture. To play, run this notebook in card-tutor."
_PLAIN = Look(guide=False)
_MOST_BACKS = 10


class Face(NamedTuple):
    text: str
    red: bool = False


class Spot(NamedTuple):
    """A player's place, or the middle of the table."""

    name: str
    note: str
    faces: Sequence[Face] = ()
    backs: int = 0


sketch_of = Part[Callable[[Any, Look], list[Spot]]]("table.sketch:sketch")


def captioned(content: str) -> str:
    """Any screen's still, marked as one. `content` is HTML."""
    return str(
        html(
            '<div class="{} ct-still" style="background-color:#fff;border:1px dashed #767676;'
            'border-radius:8px;color:#1b1f24;line-height:1.4;max-width:880px;padding:8px 14px">'
            '<p style="color:#535b66;font-size:12px;margin:0 0 6px"><i>{}</i></p>{}</div>',
            ROOT_CLASSES,
            CAPTION,
            Markup(content),
        )
    )


def words(text: str, title: str = "") -> Markup:
    lead = title and html("<b>{}</b> ", title)
    return html('<p style="margin:6px 0">{}{}</p>', lead, text)


def table(view: View, look: Look = _PLAIN, title: str = "") -> Markup:
    return diagram(sketch_of(view.game)(view, look), title)


def diagram(spots: Iterable[Spot], title: str = "") -> Markup:
    return html(
        '<div class="ct-diagram" translate="no" style="border:2px solid #23704e;border-radius:10px;'
        "display:inline-block;margin:4px 8px 4px 0;max-width:94%;padding:2px 10px 6px;"
        'vertical-align:top;width:380px">{}{}</div>',
        title and html('<div style="color:#23704e;line-height:22px"><b>{}</b></div>', title),
        join(map(_spot, spots)),
    )


def question(
    text: str, view: View | None, look: Look = _PLAIN, choices: Iterable[str] = (), title: str = ""
) -> Markup:
    """A question as it is posed. An inline block is kept on one page."""
    boxes = join((f"☐ {choice}" for choice in choices), "<br>")
    return html(
        '<div style="display:inline-block;margin-bottom:8px;width:100%">{}{}'
        '<div style="display:inline-block;line-height:1.8;max-width:400px">{}</div></div>',
        words(text, title),
        table(view, look) if view else NOTHING,
        boxes,
    )


def example(first: View, last: View, look: Look, steps: Iterable[str]) -> Markup:
    tables = [table(first, look, "Before"), table(last, look, "After")]
    told = join(html("<li>{}</li>", step) for step in steps)
    unchanged = table(first, look) == table(last, look)
    return html("{}<ol>{}</ol>", table(first, look) if unchanged else join(tables), told)


def _spot(spot: Spot) -> Markup:
    cards = [*map(_face, spot.faces), join([_BACK] * min(spot.backs, _MOST_BACKS))]
    return html(
        '<div style="font-size:13px;line-height:22px"><b>{}</b> {}</div><div>{}</div>',
        spot.name,
        spot.note,
        join(cards, " "),
    )


def _face(face: Face) -> Markup:
    return html(
        '<b style="border:1px solid #333;border-radius:4px;color:{};display:inline-block;'
        "font-size:14px;line-height:38px;margin:1px 0;min-width:22px;padding:0 3px;"
        'text-align:center;vertical-align:top">{}</b>',
        "#b71c1c" if face.red else "#16181c",
        face.text,
    )


_BACK = html(
    '<span style="border:5px double #26488c;border-radius:4px;display:inline-block;height:18px;'
    'margin:1px 2px 1px 0;vertical-align:top;width:10px"></span>'
)
