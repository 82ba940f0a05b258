"""Links to the course's notebooks, for a frame's `links`."""

from tutor.course.lessons.syllabus import lessons
from tutor.drawing.course.progress import notebook_link
from tutor.drawing.markup import NOTHING, Markup
from tutor.flows.door import Door


def link(door: Door, notebook: str, title: str) -> Markup:
    return notebook_link(door.address(notebook), notebook, title)


def lesson_on(door: Door, game: str, rule: str) -> Markup:
    teaching = [lesson for lesson in lessons(game) if rule in lesson.rules]
    return link(door, teaching[0].notebook, teaching[0].title) if teaching else NOTHING
