"""A choice of game, for a region. Its frame needs the style sheet `drawing.game_tiles.STYLES`."""

from tutor.course.lessons.syllabus import syllabus_of
from tutor.drawing import game_tiles as drawn
from tutor.drawing.markup import Markup
from tutor.engine import catalogue


def game_tiles(chosen: str | None) -> Markup:
    """A click on one reports "game:" and the game's name."""
    return drawn.row(
        drawn.tile(game, syllabus_of(game).TAGLINE, cover_cards(game), chosen=game == chosen)
        for game in catalogue.names()
    )


def cover_cards(game: str) -> list[Markup]:
    syllabus = syllabus_of(game)
    return [syllabus.card(name) for name in syllabus.COVER]
