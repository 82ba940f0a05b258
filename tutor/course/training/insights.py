"""What a learner's judged games of one kind add up to."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from tutor.coach.accuracy import level_accuracies
from tutor.coach.bots import LEVELS
from tutor.coach.themes import themes_of
from tutor.coach.weaknesses import Weakness, profile_from
from tutor.course.training.kept_games import KeptGame
from tutor.course.training.report import PlayReport

_RECENT = 20  # games; a habit that has been dropped should not be named for ever
_LEAST_AT_STAKE = 0.07  # a game with less says nothing about its player
_TO_MOVE_UP = 3  # games
_CLEARLY_LESS = 0.7  # of what the rivals' level falls short of 100% by
_LAST_FEW = {
    1: "Your last game: {}%",
    2: "Your last two: {}%",
    3: "Your last three: {}%",
    4: "Your last four: {}%",
    5: "Your last five: {}%",
}


def recent_accuracy(games: Iterable[KeptGame]) -> str:
    """The mean of the latest games that have one, or nothing. It judges no game."""
    found = [each.report.accuracy for each in games if each.report]
    known = [each for each in found if each is not None]
    return _LAST_FEW[min(len(known), len(_LAST_FEW))].format(recent_mean(known)) if known else ""


def recent_mean(accuracies: list[int]) -> int:
    return round(fmean(accuracies[-len(_LAST_FEW) :]))


class Trend(NamedTuple):
    first: int  # the number of the first game here
    accuracies: list[int]  # the learner's, game by game
    levels: dict[str, int]  # each level's, at a table of the latest game's size


class Insights:
    def __init__(self, game: str, games: Iterable[KeptGame]) -> None:
        reports = ((each, each.report) for each in games if each.report)
        judged = [(kept, report) for kept, report in reports if _mattered(report)]
        self.game, self.judged = game, len(judged)
        self._games = [kept for kept, _ in judged[-_RECENT:]]
        self._reports = [report for _, report in judged[-_RECENT:]]
        self._accuracies = [report.accuracy for _, report in judged]
        profile = profile_from(game, [each.decisions for each in self._reports])
        self.weakness: Weakness | None = next(iter(profile.weaknesses), None)

    def example(self) -> tuple[KeptGame, int] | None:
        """The game and the line at which the top weakness cost most."""
        worst = self.weakness.worst if self.weakness else None
        return (self._games[worst.game], worst.line) if worst else None

    def trend(self) -> Trend | None:
        accuracies = [each for each in self._accuracies if each is not None]
        if not accuracies:
            return None
        recent = accuracies[-_RECENT:]
        return Trend(len(accuracies) - len(recent) + 1, recent, self._levels())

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
        lately = [each for each in self._accuracies[-_TO_MOVE_UP:] if each is not None]
        if len(lately) < _TO_MOVE_UP or strongest == LEVELS[-1]:
            return None
        better = 100 - fmean(lately) < _CLEARLY_LESS * (100 - self._levels()[strongest])
        return LEVELS[LEVELS.index(strongest) + 1] if better else None

    def _levels(self) -> dict[str, int]:
        return level_accuracies(self.game, len(self._games[-1].played.players))


def _mattered(report: PlayReport) -> bool:
    return sum(max(each.loss, each.at_stake) for each in report.decisions) >= _LEAST_AT_STAKE
