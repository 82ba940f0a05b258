"""Plain buttons for a surface, for choices that are too many to be widgets of their own."""

from tutor.drawing.markup import Markup, html
from tutor.drawing.pieces import flag


def button(text: object, click: str, label: str = "", *, pressed: bool | None = None) -> Markup:
    """A button that reports `click`. `label` is its name, if its text is not enough."""
    return html(
        '<button type="button" class="ct-toggle" data-click="{}"{}{}>{}</button>',
        click,
        flag("aria-label", label),
        flag("aria-pressed", pressed),
        text,
    )
