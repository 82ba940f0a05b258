"""The top line of a pupil's page: whose it is, and where they are."""

from tutor.drawing.markup import NOTHING, Markup, html


def page_heading(name: str, where: str, clock: int | None) -> Markup:
    seconds = NOTHING
    if clock is not None:
        seconds = html('<b class="ct-clock" role="timer">{}\u00a0s</b>', clock)
    shown = name or "♠ card-tutor"
    return html('<h1 translate="no"><bdi>{}</bdi></h1><span>{}</span>{}', shown, where, seconds)
