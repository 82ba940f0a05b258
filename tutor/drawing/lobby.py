"""Play: whom to play against, and the games that wait."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.drawing import game_tiles, paper_card
from tutor.drawing.markup import Markup, html, join
from tutor.drawing.pieces import flag
from tutor.engine.words import signed

STYLES = (game_tiles.STYLES, paper_card.STYLES, "drawing/lobby.css")
_FACES = ("rabbit", "frog", "fox", "owl")  # from the weakest level to the strongest


class SoFar(NamedTuple):
    """What everybody at the table knows of how a game stands."""

    stage: str
    measure: str
    figures: Sequence[int]  # by seat


def level_tile(level: str, rank: int, won: int, played: int, *, chosen: bool) -> Markup:
    """`rank` is 0 for the weakest."""
    return html(
        '<button type="button" class="ct-pick ct-level" data-click="level:{0}"{1}>'
        '<i class="ct-face {2}"></i><b>{0}</b> <span class="ct-strength" aria-hidden="true">'
        "{3}</span> <small>{4}</small></button>",
        level,
        flag("aria-pressed", chosen),
        _FACES[rank],
        "●" * (rank + 1) + "○" * (len(_FACES) - rank - 1),
        f"You won {won} of {played}" if played else "Not played yet",
    )


def levels(tiles: Iterable[Markup]) -> Markup:
    return html('<div class="ct-levels" role="group" aria-label="Against">{}</div>', join(tiles))


def waiting_game(
    key: str, card: Markup, game: str, players: Sequence[str], so_far: SoFar, facts: Sequence[str]
) -> Markup:
    """Its button reports "resume:" and the key."""
    figures = (
        html('<span><bdi translate="no">{}</bdi>&nbsp;<b>{}</b></span>', name, signed(figure))
        for name, figure in zip(players, so_far.figures, strict=True)
    )
    return html(
        '<div class="ct-waiting-game" role="group" aria-label="{0}, {1}">{2}<div>'
        '<b><span translate="no">{0}</span>, {1}</b><div>{3}: {4}</div><small>{5}</small></div>'
        '<button type="button" class="ct-once" data-click="resume:{6}">Continue</button></div>',
        game,
        so_far.stage,
        game_tiles.fanned([card]),
        so_far.measure,
        join(figures, " · "),
        join(facts, " · "),
        key,
    )
