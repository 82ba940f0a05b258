"""A whole table, drawn by the `picture` module of the view's game."""

from tutor.drawing.html import escape, standalone
from tutor.drawing.pieces import Look
from tutor.engine import catalogue
from tutor.engine.position import View

_STILL = Look()


def felt(view: View, look: Look = _STILL) -> str:
    html: str = catalogue.part(view.game, "table.picture").draw(view, look)
    return html


def score_sheet(view: View, look: Look = _STILL) -> str:
    """Everybody's score, with the arithmetic, as far as the seat may see it."""
    html: str = catalogue.part(view.game, "table.picture").score_sheet(view, look)
    return html


def describe(view: View, look: Look = _STILL) -> str:
    """The position in plain words."""
    text: str = catalogue.part(view.game, "table.picture").describe(view, look)
    return text


def still_picture(view: View, look: Look = _STILL) -> str:
    """The table with its styles. The words are for viewers that drop styles."""
    words = f'<p class="ct-small">{escape(describe(view, look))}</p>'
    return standalone(f'<div class="ct-still">{felt(view, look)}{words}</div>')
