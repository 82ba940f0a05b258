"""A whole table, drawn by the `picture` module of the view's game."""

from typing import Any, Protocol

from tutor.drawing.html import paragraph, standalone
from tutor.drawing.markup import Markup, html
from tutor.drawing.pieces import Look
from tutor.engine.catalogue import Part
from tutor.engine.own_types import V_contra
from tutor.engine.position import View

_STILL = Look()


class Picture(Protocol[V_contra]):
    def draw(self, view: V_contra, look: Look, /) -> Markup: ...
    def score_sheet(self, view: V_contra, look: Look, /) -> Markup: ...
    def describe(self, view: V_contra, look: Look, /) -> str: ...


picture_of = Part[Picture[Any]]("table.picture")


def felt(view: View, look: Look = _STILL) -> Markup:
    return picture_of(view.game).draw(view, look)


def score_sheet(view: View, look: Look = _STILL) -> Markup:
    """Everybody's score, with the arithmetic, as far as the seat may see it."""
    return picture_of(view.game).score_sheet(view, look)


def describe(view: View, look: Look = _STILL) -> str:
    """The position in plain words."""
    return picture_of(view.game).describe(view, look)


def still_picture(view: View, look: Look = _STILL) -> str:
    """The table with its styles. The words are for viewers that drop styles."""
    words = paragraph(describe(view, look), "ct-small")
    return standalone(html('<div class="ct-still">{}{}</div>', felt(view, look), words))
