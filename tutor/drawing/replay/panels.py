"""The viewer's title and its Chart page."""

from collections.abc import Iterable

from tutor.drawing.markup import Markup, html, join
from tutor.drawing.replay.notes import link, small


def title_bar(title: str, status: Markup) -> Markup:
    return html("<b>{}</b>{}", title, status)


def at_work(share: float) -> Markup:
    bar = html('<progress value="{:.2f}" aria-label="The coach\'s progress"></progress>', share)
    return bar + small("The coach is at work") + link("Stop", "stop")


def titled(title: str, content: Markup) -> Markup:
    return html("<b>{}</b>{}", title, content)


def turning_points(links: Iterable[Markup]) -> Markup:
    return html('<div class="replay-turns"><b>Turning points</b>{}</div>', join(links))
