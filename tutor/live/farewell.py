"""What is left of a closed room for a few minutes: each pupil's own summary, in memory alone."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.progress.outcomes import stars_for_score, stars_for_solving
from tutor.drawing.course.ending import ending
from tutor.drawing.reply import reply
from tutor.drawing.room.heading import NOT_ME
from tutor.flows.frame import REPLY, Action, Frame
from tutor.flows.questions.ending import first_try_headline, rule_lines
from tutor.live.activities.activity import Takeaway
from tutor.live.pupils import LEFT, Pupil
from tutor.live.room import Room

_LOG = logging.getLogger("tutor")
KEPT_FOR = 10 * 60  # seconds in which a phone may wake up or reload
_MOST_LINES = 10


class PupilSummary(NamedTuple):
    name: str
    frame: Frame


@dataclass
class Farewell:
    """A device that had a place, but did nothing there, has None for a summary."""

    network: bool  # whether other computers could reach the room
    summaries: dict[str, PupilSummary | None]  # by device
    closed: float

    @property
    def seconds_left(self) -> int:
        return round(self.closed + KEPT_FOR - time.time())

    @property
    def is_over(self) -> bool:
        return not (any(self.summaries.values()) and 0 <= time.time() - self.closed < KEPT_FOR)


def farewell_of(room: Room) -> Farewell:
    pupils = [each for each in room.pupils if each.device not in ("", LEFT)]
    taken: dict[int, list[Takeaway]] = {each.id: [] for each in pupils}
    for number in room.plans():
        try:
            activity = room.past(number)
            for pupil in pupils:
                taken[pupil.id].append(activity.takeaway(pupil))
        except Exception:  # a damaged activity must not keep the room from closing
            _LOG.exception("An activity is left out of the pupils' summaries")
    summaries = {each.device: _summary(each, taken[each.id]) for each in pupils}
    return Farewell(room.settings.network, summaries, time.time())


def _summary(pupil: Pupil, taken: Sequence[Takeaway]) -> PupilSummary | None:
    """Questions that the pupil never came to are not held against them."""
    outcomes = [outcome for each in taken for outcome in each.outcomes if outcome.result]
    if not (lines := [*(line for each in taken for line in each.lines), *rule_lines(outcomes)]):
        return None
    right = sum(each.is_first_try for each in outcomes)
    # No star that an ending has given is taken away here.
    stars = max(stars_for_score(right, len(outcomes)), stars_for_solving(outcomes))
    content = ending(
        first_try_headline(outcomes) if outcomes else "Thank you for playing!",
        lines,
        stars=stars if outcomes else None,
        most=_MOST_LINES,
    )
    closed = reply("This room is closed.", "“Done” takes your summary away.", tone="hint")
    done = Action(NOT_ME, "Done", "next")
    return PupilSummary(pupil.name, Frame(0, {"ending": content, REPLY: closed}, (done,)))
