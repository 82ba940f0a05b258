"""The library's shelves."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.drawing.game_tiles import fanned
from tutor.drawing.markup import NOTHING, Markup, html, join


class Tile(NamedTuple):
    """A game to open."""

    title: str
    text: str
    click: str = ""
    detail: str = ""
    cards: Sequence[Markup] = ()


def shelf(heading: str, tiles: Iterable[Tile]) -> Markup:
    buttons = join(map(_button, tiles))
    title = heading and html('<div class="ct-heading">{}</div>', heading)
    return html('{}<div class="replay-shelf">{}</div>', title, buttons) if buttons else NOTHING


def _button(tile: Tile) -> Markup:
    return html(
        '<button type="button" class="replay-tile" data-click="{}">{}'
        '<span><b>{}</b> <span>{}</span> <span class="ct-small">{}</span></span></button>',
        tile.click,
        html('<span class="replay-cover">{}</span>', fanned(tile.cards)) if tile.cards else NOTHING,
        tile.title,
        tile.text,
        tile.detail,
    )
