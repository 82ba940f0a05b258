"""How many of a game's rules a learner has mastered, and how many are on the way."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.course.progress.mastery import Mastery
from tutor.engine import catalogue


class RuleCount(NamedTuple):
    mastered: int
    on_the_way: int
    rules: int

    @property
    def words(self) -> str:
        """Nobody is greeted with a nought."""
        mastered, on_the_way, rules = self
        if mastered and on_the_way:
            return f"{mastered} of {rules} rules mastered, and {on_the_way} on the way"
        if mastered:
            return f"{mastered} of {rules} rules mastered"
        if on_the_way:
            return f"{on_the_way} of {rules} rules on the way"
        return f"{rules} rules to master"


def rule_count(game: str, by_rule: Mapping[str, Mastery]) -> RuleCount:
    levels = [by_rule[rule.id] for rule in catalogue.rules(game)]
    return RuleCount(levels.count(Mastery.MASTERED), levels.count(Mastery.LEARNING), len(levels))
