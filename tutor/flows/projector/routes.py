"""The screen that other flows open here."""

from tutor.classroom.projector.slides import ShowData
from tutor.course.learner.learner import Learner
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.flows.projector.stage import Projector


def projector(door: Door, learner: Learner, *shows: ShowData) -> Flow:
    return Projector(door, shows)
