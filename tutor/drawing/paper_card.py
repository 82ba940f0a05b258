"""A page's part on a sheet of paper: a frame with the class "paper-card", which has a title."""

from tutor.drawing.markup import Markup, html
from tutor.drawing.pieces import flag

STYLES = "drawing/paper_card.css"


def title(text: str, aside: str = "", *, start: str = "") -> Markup:
    """A `start` names something that has just been opened, and is brought into sight."""
    return html(
        '<div class="ct-card-title"{}><b role="heading" aria-level="2">{}</b> '
        "<span>{}</span></div>",
        flag("data-start", start),
        text,
        aside,
    )
