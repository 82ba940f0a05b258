"""Which kind of real table a game has."""

from tutor.course.learner.learner import Learner
from tutor.drawing.pads import MoveByMove, real_table_of
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.flows.real_table.following import FollowedTable
from tutor.flows.real_table.scoring import ScoredTable


def real_table_for(door: Door, learner: Learner, game: str) -> Flow:
    kind = FollowedTable if isinstance(real_table_of(game), MoveByMove) else ScoredTable
    return kind(door, learner, game)
