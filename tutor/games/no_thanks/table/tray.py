"""One player's cards and counters on a strip of felt, with their score."""

from collections.abc import Collection

from tutor.drawing import pieces
from tutor.drawing.markup import Markup, html
from tutor.engine.words import count
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.table.picture import stacks


def tray(cards: Collection[int], counters: int, news: str) -> Markup:
    return html(
        '<div class="ct-felt ct-tray"><div class="nt-own">{}{}</div>'
        '<div class="ct-sum">Score: {}</div><div>{}</div></div>',
        stacks(cards),
        pieces.captioned(pieces.counters(counters), count(counters, "counter")),
        scoring.arithmetic(cards, counters),
        news,
    )
