"""Pages to print, shown in a notebook."""

from tutor.drawing.printable import framed
from tutor.drawing.rulings import rulings_page
from tutor.engine import catalogue
from tutor.ui.browser import Paper
from tutor.ui.screen import Screen


class Printout(Screen):
    """A page from `drawing.printable`, with Print and Download."""

    def __init__(self, html: str, file_name: str) -> None:
        super().__init__()
        self.html = html
        self.show(Paper(page={"html": html, "name": file_name}))

    def still(self) -> str:
        return framed(self.html)


def rulings(game: str) -> Printout:
    """A page to print: the options and rulings that a real table should agree on first.

    `game` is "No Thanks!" or "Last One".

    >>> tutor.rulings("Last One")
    """
    return Printout(rulings_page(game), f"{catalogue.folder(game).name}_rulings.html")
