"""Pages to print, shown in a notebook."""

from tutor.drawing.html import escape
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
        return still_page(self.html)


def still_page(html: str) -> str:
    """A page inside another, for a viewer that cannot run widgets."""
    return (
        '<iframe sandbox title="A page to print" style="width:100%;height:440px;border:0" '
        f'srcdoc="{escape(html)}"></iframe>'
    )


def rulings(game: str) -> Printout:
    """A page to print: the options and rulings that a real table should agree on first."""
    return Printout(rulings_page(game), f"{catalogue.folder(game).name}_rulings.html")
