"""A page to print, shown in a notebook."""

from tutor.drawing.markup import Markup
from tutor.drawing.printable import framed
from tutor.flows.flow import Flow, Frame


class Printout(Flow):
    """A page from `drawing.printable`, with Print and Download."""

    def __init__(self, file_name: str, page: str) -> None:
        super().__init__()
        self._file_name, self._page = file_name, page

    def frame(self, seat: int = 0) -> Frame:
        return Frame(paper=(self._file_name, self._page))

    def still(self) -> Markup:
        return framed(self._page)

    def _act(self, key: str, value: str, seat: int) -> None:
        return
