"""The games as tiles of felt with their cards, of which one is chosen."""

from collections.abc import Iterable

from tutor.drawing.markup import Markup, html, join
from tutor.drawing.pieces import flag

STYLES = "drawing/game_tiles.css"


def fanned(cards: Iterable[Markup]) -> Markup:
    """A few cards as decoration. Whatever holds them sets --w, a card's width."""
    return html('<span class="ct-fanned" aria-hidden="true">{}</span>', join(cards))


def tile(game: str, tagline: str, cards: Iterable[Markup], *, chosen: bool) -> Markup:
    return html(
        '<button type="button" class="ct-game-tile" data-click="game:{0}" aria-label="{0}"{1}>'
        '<span><b translate="no">{0}</b><small>{2}</small></span>{3}</button>',
        game,
        flag("aria-pressed", chosen),
        tagline,
        fanned(cards),
    )


def row(tiles: Iterable[Markup]) -> Markup:
    return html('<div class="ct-game-tiles" role="group" aria-label="Game">{}</div>', join(tiles))
