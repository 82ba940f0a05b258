"""The screen that other flows open here."""

from tutor.course.learner.learner import Learner
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.live.console.friends import Friends
from tutor.records import loads


def friends(door: Door, learner: Learner, record: str, games: int = 1) -> Flow:
    return Friends(door, learner, loads(record), games)
