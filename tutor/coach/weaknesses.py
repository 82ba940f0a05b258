"""A player's weaknesses by name: the themes that come up too often to be chance."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.coach.given_games import Source, game_from, sources_in
from tutor.coach.judgement import Observation, judge
from tutor.coach.themes import Theme, themes_of
from tutor.engine.errors import TutorError, quoted
from tutor.engine.names import same_name
from tutor.engine.words import count, listing

# A sound player makes any wrong move now and then, and a nearly right one much more often.
SLIPS, NEAR_MISSES, NEARLY_RIGHT = 0.015, 0.3, 0.006
SLIPS_IF_SOLVABLE = 0.003
DOUBT = 0.02
"""A theme is named if a sound player would lapse this often with at most this chance."""
LEAST_STAKES = (0.0, 0.02)
"""All lapses are tested, and then the costly ones alone, which near misses would drown."""
LONG_RECORD = 8
"""One bad game is no habit, unless its theme is solvable and came up seldom in this many games."""


class Lapse(NamedTuple):
    game: int  # its place among the games given
    line: int  # the decision's `index` in that game


@dataclass(frozen=True)
class Weakness:
    theme: str
    cost: float  # the chance of winning that it gives away in an average game
    worst: Lapse
    headline: str
    evidence: str
    advice: str
    lesson: str

    @property
    def text(self) -> str:
        return f"{self.headline}. {self.evidence} {self.advice}"


@dataclass(frozen=True, repr=False)
class Profile:
    games: int
    weaknesses: list[Weakness]  # costliest first; empty if none stands out

    def __repr__(self) -> str:
        named = " ".join(each.text for each in self.weaknesses) or "No weakness stands out."
        return f"<Profile of {count(self.games, 'game')}: {named}>"


def profile(games: Source | Iterable[Source], player: str) -> Profile:
    """Judge one player's decisions, and name their weaknesses.

    `games` are games or record files, all of one kind. Those in which the `player` of this name
    took no part are passed over. The result's `.weaknesses` come costliest first, each with
    `.theme`, `.cost` and `.text`. The list is empty if none stands out.

    >>> results = tutor.tournament("No Thanks!", {"Ann": lambda view: "take"}, games=3)
    >>> themes = [each.theme for each in tutor.profile(results, "Ann").weaknesses]
    """
    loaded = list(map(game_from, sources_in(games)))
    if not loaded:
        return Profile(0, [])
    if len(kinds := sorted({game.name for game in loaded})) > 1:
        raise TutorError(f"a profile is of one game, but these are {listing(kinds)}")
    played = [game for game in loaded if same_name(str(player), game.players)]
    if not played:
        names = listing(dict.fromkeys(name for game in loaded for name in game.players))
        raise TutorError(f"nobody here is called {quoted(player)}: the players are {names}")
    judged = (judge(game, player=player).decisions for game in played)
    return profile_from(kinds[0], [[each.observation for each in game] for game in judged])


def profile_from(game: str, games: Sequence[Sequence[Observation]]) -> Profile:
    """The profile for decisions that are judged already: one player's own, game by game."""
    found = (_weakness(theme, words, games) for theme, words in themes_of(game).items())
    return Profile(len(games), sorted(filter(None, found), key=lambda each: -each.cost))


def _weakness(theme: str, words: Theme, games: Sequence[Sequence[Observation]]) -> Weakness | None:
    chances = [each for played in games for each in played if theme in each.stakes]
    losses = {
        Lapse(number, each.line): each.loss
        for number, played in enumerate(games)
        for each in played
        if each.theme == theme
    }
    least_games = 1 if words.solvable and len(games) >= LONG_RECORD else 2
    if len({moment.game for moment in losses}) < least_games:
        return None
    tested = ([each for each in chances if each.stakes[theme] >= least] for least in LEAST_STAKES)
    if all(_doubt(theme, words, each) > DOUBT for each in tested):
        return None
    return Weakness(
        theme=theme,
        cost=sum(losses.values()) / len(games),
        worst=max(losses, key=losses.__getitem__),
        headline=words.headline,
        evidence=words.evidence.format(lapses=len(losses), chances=count(len(chances), "chance")),
        advice=words.advice,
        lesson=words.lesson,
    )


def _doubt(theme: str, words: Theme, chances: list[Observation]) -> float:
    """The chance that a sound player would lapse at least as often at these decisions."""
    lapses = sum(each.theme == theme for each in chances)
    mean = sum(_sound_players_rate(words, each.stakes[theme]) for each in chances)
    # Poisson's approximation, which errs on the side of naming nothing.
    return 1 - sum(math.exp(n * math.log(mean) - mean - math.lgamma(n + 1)) for n in range(lapses))


def _sound_players_rate(words: Theme, stake: float) -> float:
    if words.solvable:
        return SLIPS_IF_SOLVABLE
    return SLIPS + NEAR_MISSES * math.exp(-stake / NEARLY_RIGHT)
