"""What says whose a pupil's page is: its top line, and the number of a request."""

from tutor.drawing.html import link
from tutor.drawing.markup import NOTHING, Markup, html

NOT_ME = "not-me"


def page_heading(name: str, where: str, clock: int | None) -> Markup:
    seconds = NOTHING
    if clock is not None:
        seconds = html('<b class="ct-clock" role="timer">{}\u00a0s</b>', clock)
    return html(
        '<h1 translate="no"><bdi>{}</bdi></h1>{}<span>{}</span>{}',
        *(name or "♠ card-tutor", link("Not me", NOT_ME) if name else NOTHING, where, seconds),
    )


def request_number(number: str) -> Markup:
    return html('<h2 translate="no">{}</h2>', number)
