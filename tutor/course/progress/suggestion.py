"""The rule that is most worth practising when no review is due, and the questions to do it with."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.course import drills
from tutor.course.exercises import library
from tutor.course.progress.days import is_fresh
from tutor.course.progress.mastery import Mastery, worked_through
from tutor.course.progress.tries import Attempt
from tutor.engine import catalogue

_MOST_EXERCISES = 3


class RulePractice(NamedTuple):
    """It has a drill's `topic`, or else the ids of `exercises`."""

    game: str
    rule: str
    topic: str = ""
    exercises: tuple[str, ...] = ()


def weakest_rule(
    levels: Mapping[str, Mastery], attempts: Sequence[Attempt], now: float
) -> RulePractice | None:
    """Missed rules come first, and among equals those of the game that was last worked on.

    A rule is passed over if no question could prove it today.
    """
    latest = attempts[-1].game if attempts else ""
    games = sorted(catalogue.names(), key=lambda game: game != latest)
    weak = [
        (game, rule.id)
        for level in (Mastery.MISSED, Mastery.LEARNING)
        for game in games
        for rule in catalogue.rules(game)
        if levels[rule.id] is level
    ]
    to_ask_again: list[str] | None = None
    for game, rule in weak:
        if topics := [each for each in drills.topics(game) if rule in each.rules]:
            return RulePractice(game, rule, min(topics, key=lambda it: it.rules.index(rule)).name)
        if to_ask_again is None:
            to_ask_again = _done_before_today(attempts, now)
        if ids := [name for name in to_ask_again if rule in library.find(name).rules]:
            return RulePractice(game, rule, exercises=tuple(ids[:_MOST_EXERCISES]))
    return None


def _done_before_today(attempts: Sequence[Attempt], now: float) -> list[str]:
    """The course's exercises only. One that a lesson has yet to pose is left to that lesson."""
    last_tried = {each.exercise: each.time for each in attempts}
    done = worked_through(attempts)
    return [
        name
        for name in library.ids()
        if name in done and not is_fresh(last_tried.get(name, 0), now)
    ]
