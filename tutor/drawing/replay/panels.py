"""The viewer's title, its Verdict and Chart pages, and the library's shelves."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.drawing.replay.notes import link, small


class Tile(NamedTuple):
    """Something to open: a game on a shelf, or a moment of one."""

    title: str
    text: str
    click: str
    detail: str = ""


def title_bar(title: str, status: Markup) -> Markup:
    return html("<b>{}</b>{}", title, status)


def at_work(share: float) -> Markup:
    bar = html('<progress value="{:.2f}" aria-label="The coach\'s progress"></progress>', share)
    return bar + small("The coach is at work") + link("Stop", "stop")


def verdict_page(text: str, best: Tile | None, mistakes: Iterable[Tile]) -> Markup:
    listed = join(_button(each, "bad") for each in mistakes)
    return html(
        '<div class="replay-verdict"><p class="replay-sentence">{}</p>{}{}</div>',
        text,
        html("<b>Best move</b>{}", _button(best, "good")) if best else NOTHING,
        html("<b>What mattered most</b>{}", listed) if listed else NOTHING,
    )


def titled(title: str, content: Markup) -> Markup:
    return html("<b>{}</b>{}", title, content)


def turning_points(links: Iterable[Markup]) -> Markup:
    return html('<div class="replay-turns"><b>Turning points</b>{}</div>', join(links))


def shelf(heading: str, tiles: Iterable[Tile]) -> Markup:
    buttons = join(map(_button, tiles))
    template = '<div class="ct-heading">{}</div><div class="replay-shelf">{}</div>'
    return html(template, heading, buttons) if buttons else NOTHING


def _button(tile: Tile, tone: str = "") -> Markup:
    return html(
        '<button type="button" class="replay-tile {}" data-click="{}"><b>{}</b> <span>{}</span> '
        "{}</button>",
        tone,
        tile.click,
        tile.title,
        tile.text,
        small(tile.detail) if tile.detail else NOTHING,
    )
