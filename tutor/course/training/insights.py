"""What a learner's judged games of one kind add up to."""

from collections.abc import Iterable
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from tutor.coach.bots import LEVELS
from tutor.coach.themes import themes_of
from tutor.coach.weaknesses import Weakness, profile_from
from tutor.course.training.kept_games import KeptGame

_RECENT = 20  # games; a habit that has been dropped should not be named for ever
_LEAST_AT_STAKE = 0.07  # in a game with less, a share of it says nothing
_TO_MOVE_UP = 3  # games
_CLEARLY_LESS = 0.7  # of what the rivals' level would have given away
_LAST_FEW = {
    1: "Your last game: {}%",
    2: "Your last two: {}%",
    3: "Your last three: {}%",
    4: "Your last four: {}%",
    5: "Your last five: {}%",
}


def recent_accuracy(games: Iterable[KeptGame]) -> str:
    """The mean of the latest games that have one, or nothing. It judges no game."""
    found = (each.report.accuracy for each in reversed(list(games)) if each.report)
    latest = list(islice((each for each in found if each is not None), len(_LAST_FEW)))
    return _LAST_FEW[len(latest)].format(round(fmean(latest))) if latest else ""


class Trend(NamedTuple):
    """The share that was given away of what was at stake.

    A plain sum would flatter poor play, as in a game that is already lost no move costs anything.
    """

    first: int  # the number of the first game here
    losses: list[float]  # the learner's, game by game
    levels: dict[str, float]  # each level's, over the same decisions


class Insights:
    def __init__(self, game: str, games: Iterable[KeptGame]) -> None:
        reports = ((each, each.report) for each in games if each.report)
        judged = [(kept, report) for kept, report in reports if report.at_stake >= _LEAST_AT_STAKE]
        self.game, self.judged = game, len(judged)
        self._games = [kept for kept, _ in judged[-_RECENT:]]
        self._reports = [report for _, report in judged[-_RECENT:]]
        profile = profile_from(game, [each.decisions for each in self._reports])
        self.weakness: Weakness | None = next(iter(profile.weaknesses), None)

    def example(self) -> tuple[KeptGame, int] | None:
        """The game and the line at which the top weakness cost most."""
        worst = self.weakness.worst if self.weakness else None
        return (self._games[worst.game], worst.line) if worst else None

    def trend(self) -> Trend | None:
        reports = self._reports
        if not reports:
            return None
        at_stake = sum(each.at_stake for each in reports)
        return Trend(
            self.judged - len(reports) + 1,
            [each.loss / each.at_stake for each in reports],
            {level: sum(each.levels[level] for each in reports) / at_stake for level in LEVELS},
        )

    def by_theme(self) -> dict[str, tuple[int, int]]:
        """How often each mistake was avoided, out of how often it could have been made."""
        decisions = [each for report in self._reports for each in report.decisions]
        found = {}
        for theme in themes_of(self.game):
            chances = [each for each in decisions if theme in each.stakes]
            found[theme] = sum(each.theme != theme for each in chances), len(chances)
        return found

    def harder_level(self) -> str | None:
        """The next level, for a learner who lately plays clearly better than their rivals."""
        met = {rival for each in self._games[-_TO_MOVE_UP:] for rival in each.rivals}
        strongest = next((level for level in reversed(LEVELS) if level in met), LEVELS[-1])
        lately = self._reports[-_TO_MOVE_UP:]
        if len(lately) < _TO_MOVE_UP or strongest == LEVELS[-1]:
            return None
        theirs = sum(each.levels[strongest] for each in lately)
        better = sum(each.loss for each in lately) < _CLEARLY_LESS * theirs
        return LEVELS[LEVELS.index(strongest) + 1] if better else None
