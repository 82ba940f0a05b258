"""The panel's page that explains a person's options, with the coach's advice once it is asked."""

from tutor.coach.hints import hint
from tutor.coach.panel import ASK_FOR_HINT, THINKING, advice_panel, hint_panel
from tutor.drawing.html import paragraph
from tutor.drawing.markup import Markup, join
from tutor.engine.position import View
from tutor.flows.board import Page
from tutor.flows.table.place import Place
from tutor.flows.table.settings import Style

_NOT_NOW = paragraph("Your options are explained here when it is your turn.", "ct-small")
_STRICT = paragraph("This is strict play. Press Hint to see your options.", "ct-small")
_STRICT_AND_FAIR = paragraph("This is strict play, with no hints.", "ct-small")


def options_page(place: Place, view: View | None, style: Style) -> Page:
    """Without a view, this screen has nothing to decide."""
    return Page("Your options", _NOT_NOW if view is None else _explained(place, view, style))


def _explained(place: Place, view: View, style: Style) -> Markup:
    if place.advice:
        return advice_panel(place.advice)
    if place.wants_advice:
        return join([THINKING, hint_panel(hint(view))])
    if style.strict:
        return _STRICT_AND_FAIR if style.fair else _STRICT
    return join([hint_panel(hint(view)), "" if style.fair else ASK_FOR_HINT])
