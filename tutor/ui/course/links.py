"""Links from a screen to the course's notebooks."""

from pathlib import Path

import ipywidgets

from tutor.drawing.course.progress import notebook_link
from tutor.drawing.markup import NOTHING, Markup


class LinkedPage:
    """A place for HTML with links. Only in an output does JupyterLab open a notebook's link."""

    def __init__(self) -> None:
        self.widget = ipywidgets.Output(_dom_classes=["ct-linked"])
        self._content = NOTHING

    def fill(self, content: Markup) -> None:
        if content == self._content:  # drawing it again would lose the focus
            return
        self._content = content
        data = {"text/html": str(content)}
        self.widget.outputs = ({"output_type": "display_data", "data": data, "metadata": {}},)


def address(notebook: str) -> str | None:
    """The way to a notebook of the course from the one that is running, if it is near."""
    ways = (up + notebook for up in ("", "../", "../../", "notebooks/"))
    return next((way for way in ways if Path(way).is_file()), None)


def link(notebook: str, title: str) -> Markup:
    return notebook_link(address(notebook), notebook, title)
