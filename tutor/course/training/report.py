"""What the coach made of a learner's own decisions in one game, as data to store."""

import json
from collections.abc import Collection
from typing import NamedTuple

from tutor.coach.accuracy import accuracy_of
from tutor.coach.judgement import Observation, judge
from tutor.engine.game import Game


class PlayReport(NamedTuple):
    decisions: list[Observation]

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
            return cls([Observation(*each) for each in json.loads(text)["decisions"]])
        except (ValueError, TypeError, KeyError):
            return None


def report_on(game: Game, player: str, own: Collection[int]) -> PlayReport:
    decisions = judge(game, player=player).decisions
    return PlayReport([each.observation for each in decisions if each.index in own])
