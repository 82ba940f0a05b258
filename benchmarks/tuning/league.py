"""Breed strong and varied No Thanks! players by self-play: `python -m benchmarks.tuning.league`.

Each player is born with some traits fixed, as its blind spots and quirks, and evolves the rest
mostly against copies of itself, and also against the others. The held-out part is bred apart, so
that nothing in the coach has ever met it.
"""

from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.tuning.evolution import SIZES, Point, rounded, save, tables, uphill, whole_games
from tutor.coach.race import VALUE
from tutor.games.no_thanks.rollouts.family import LEAGUE_FILE
from tutor.games.no_thanks.rollouts.rollout import FOLLOW_STYLE
from tutor.games.no_thanks.rollouts.styles import STEP, PlayingStyle, Styles

HELD_OUT_FILE = Path(__file__).with_name("held_out.json")
MEMBERS, HELD_OUT = 48, 12
GENERATIONS, PAIRS, GAMES_A_TRIAL = 24, 10, 150
LACKED = PlayingStyle(0.3, 0.6, 0.1, 0.1, 0.6, 0, 0.4, 0.4, 0.5, 0.5, 0.7, 0.3, 0, 0)
"""The share of players who are born without each trait."""


def breed(players: int, members: int, seed: int) -> Point:
    """The players' traits, by [player, trait]."""
    chance = np.random.default_rng([players, seed])
    shape = (members, len(STEP))
    has = chance.random(shape) >= LACKED
    league = has * np.array([_newborn(chance) for _ in range(members)])
    evolves = has & (chance.random(shape) >= 0.15)
    for generation in range(GENERATIONS):
        pace = 2 * (1 - generation / GENERATIONS)
        for member, free in zip(league, evolves, strict=True):
            seated = tables(league.T.astype(np.float32), players, 64, chance)
            seated[:, :, :48] = member[:, None]
            member += pace * uphill(member, STEP * free, partial(_value, seated), PAIRS, chance)
    return league


def _newborn(chance: np.random.Generator) -> Point:
    """Tables settle into different ways: some prize counters, and some gamble on series."""
    prizes_counters = 0.3 * 5 ** chance.random()
    style = PlayingStyle(
        hope=chance.uniform(0, 0.55),
        joins=chance.uniform(0.1, 1),
        early=0.5 * prizes_counters,
        scarce=3 * prizes_counters,
        reserve=12 * prizes_counters,
        fear=5 * prizes_counters,
        caution=1,
        greed=chance.uniform(0.8, 2.5),
        whim=0.5,
    )
    return np.array(style) + STEP * chance.standard_normal(len(STEP)) / 2


def _value(seated: Styles, traits: Point, seed: int) -> float:
    seated[0] = traits[:, None]
    unused = np.zeros((0, 0), np.float32)
    return float(whole_games(seated, unused, FOLLOW_STYLE, seed, GAMES_A_TRIAL)[VALUE])


def main() -> None:
    save(LEAGUE_FILE, {size: rounded(breed(size, MEMBERS, seed=0)) for size in SIZES})
    save(HELD_OUT_FILE, {size: rounded(breed(size, HELD_OUT, seed=1)) for size in (3, 5)})


if __name__ == "__main__":
    main()
