"""Links to the course's notebooks, for a frame's `links`."""

from tutor.drawing.course.progress import notebook_link
from tutor.drawing.markup import Markup
from tutor.flows.door import Door


def link(door: Door, notebook: str, title: str) -> Markup:
    return notebook_link(door.address(notebook), notebook, title)
