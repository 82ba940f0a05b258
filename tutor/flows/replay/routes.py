"""The screens that other flows open here."""

from tutor.course.learner.learner import Learner
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.flows.replay.analysis import Reviewed
from tutor.flows.replay.picker import PositionPicker
from tutor.flows.replay.viewer import Viewer
from tutor.records import read
from tutor.records.editing import RecordFile


def review(
    door: Door,
    learner: Learner,
    text: str,
    you: str | None,
    own: list[int] | None,
    file_name: str = "",
    line: int = -1,
) -> Flow:
    """It opens at once, just after `line`, and the coach's notes follow.

    With `own`, the verdict is on the decisions on those lines alone.
    """
    record = read(text)
    reviewed = Reviewed(None if you is None else record.setup.seat_of(you), own)
    file = RecordFile(file_name)
    return Viewer(door, learner, record, file, guess=False, reviewed=reviewed, start=line + 1)


def replay(door: Door, learner: Learner, text: str) -> Flow:
    return Viewer(door, learner, read(text), RecordFile())


def pick(door: Door, learner: Learner, label: str) -> Flow:
    return PositionPicker(door, learner, label)
