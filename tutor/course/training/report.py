"""What the coach made of a learner's own decisions in one game, as data to store."""

import json
from collections.abc import Collection
from typing import NamedTuple

from tutor.coach.accuracy import accuracy_of
from tutor.coach.bots import LEVELS, bot
from tutor.coach.judgement import Observation, judge
from tutor.engine.game import Game, timeline_of


class PlayReport(NamedTuple):
    decisions: list[Observation]
    at_stake: float  # what the worst move at every decision would have given away, in all
    levels: dict[str, float]  # and what each level would have, at the same decisions

    @property
    def loss(self) -> float:
        return sum(each.loss for each in self.decisions)

    @property
    def accuracy(self) -> int | None:
        found = accuracy_of(self.decisions)
        return found.percent if found else None

    def dumps(self) -> str:
        return json.dumps(self._asdict())

    @classmethod
    def loads(cls, text: str) -> "PlayReport | None":
        """None for one that cannot be read, which is then made again."""
        try:
            saved = json.loads(text)
            decisions = [Observation(*each) for each in saved["decisions"]]
            levels = {each: saved["levels"][each] for each in LEVELS}
            return cls(decisions, float(saved["at_stake"]), levels)
        except (ValueError, TypeError, KeyError):
            return None


def report_on(game: Game, player: str, own: Collection[int]) -> PlayReport:
    timeline, assessment = timeline_of(game), judge(game, player=player)
    seat = timeline.setup.seat_of(player)
    decisions = [each for each in assessment.decisions if each.index in own]
    levels = dict.fromkeys(LEVELS, 0.0)
    for judged in decisions:
        view = timeline.view(seat, timeline.moment(judged.index))
        for level in LEVELS:
            levels[level] += judged.advice.option(bot(level)(view)).loss
    at_stake = sum(max(each.loss, *(o.loss for o in each.advice.options)) for each in decisions)
    return PlayReport([each.observation for each in decisions], at_stake, levels)
