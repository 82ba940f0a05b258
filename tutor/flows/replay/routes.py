"""The screens that other flows open here."""

from tutor.coach.presence import has_coach
from tutor.course.learner.learner import Learner
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.flows.replay.analysis import Reviewed
from tutor.flows.replay.game_review import GameReview
from tutor.flows.replay.picker import PositionPicker
from tutor.flows.replay.viewer import Viewer
from tutor.records import read
from tutor.records.editing import RecordFile


def review(
    door: Door,
    learner: Learner,
    text: str,
    you: str | list[str] | None,
    own: list[int] | None,
    file_name: str = "",
    line: int = -1,
    *,
    borrowed: bool = False,
) -> Flow:
    """It opens at once, and turns to the moment on `line` when the coach has judged the game.

    `you` is whose play may be reviewed, or None for anybody's, told by name. With `own`, the
    verdict is on those lines alone. Without the coach there is only the whole game to see.
    A `borrowed` game cannot be practised or played on, as that would keep its players' names.
    """
    record, file = read(text), RecordFile(file_name)
    names = [you] if isinstance(you, str) else you or record.setup.players
    seats = [record.setup.seat_of(name) for name in names]
    if has_coach():
        game = text, seats, own if you else None, file, line
        return GameReview(door, learner, *game, you=bool(you), borrowed=borrowed)
    reviewed = Reviewed(seats[0]) if len(seats) == 1 else None
    opened = door, learner, record, file
    return Viewer(*opened, guess=False, reviewed=reviewed, start=line + 1, borrowed=borrowed)


def replay(door: Door, learner: Learner, text: str) -> Flow:
    return Viewer(door, learner, read(text), RecordFile())


def pick(door: Door, learner: Learner, label: str) -> Flow:
    return PositionPicker(door, learner, label)
