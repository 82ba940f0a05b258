"""The projector."""

from tutor.classroom.projector.slides import shows
from tutor.course.lessons.experiments import Measurements
from tutor.ui.projector.choosing import Chooser
from tutor.ui.projector.stage import ProjectedFinding, Projector
from tutor.ui.screen import Screen


def projector(*things: object, deal: int | None = None, you: str | None = None) -> Screen:
    """Show things to a room, one step at a time and with shows of hands. With none, a chooser.

    Each of the `things` is an exercise, a drill topic, a game, a record, a replay, or a game's name
    with a `deal` number. `you` names the player for whom the class decides. The result of an
    experiment is projected by itself.

    >>> tutor.projector("series-join", "chains")
    """
    if len(things) == 1 and isinstance(things[0], Measurements):
        return ProjectedFinding(things[0])
    found = list(shows(things, deal, you))
    return Projector(found) if found else Chooser()
