"""How another screen opens grading."""

from pathlib import Path

from tutor.course.learner.learner import Learner
from tutor.flows.door import Door
from tutor.flows.grading.flow import GradingFlow


def grading(door: Door, learner: Learner, folder: str) -> GradingFlow:
    return GradingFlow(door, learner, Path(folder))
