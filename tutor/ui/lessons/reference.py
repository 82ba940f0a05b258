"""The rules of a game, to print."""

from tutor.drawing.summary import summary_page
from tutor.engine import catalogue
from tutor.ui.printout import Printout


def summary(game: str) -> Printout:
    """A game's rules on one page, to print. `game` is "No Thanks!" or "Last One".

    >>> tutor.summary("No Thanks!")
    """
    return Printout(summary_page(game), f"{catalogue.folder(game).name}_summary.html")
