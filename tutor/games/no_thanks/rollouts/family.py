"""The styles that an opponent may have: everyday ones, and the kin of a strong league.

`python -m benchmarks.tuning.league` breeds the league by self-play, and writes league.json.
"""

import functools
import json
import random
from pathlib import Path

import numpy as np

from tutor.games.no_thanks.rollouts.styles import (
    AT_ONCE,
    NO_LIMIT,
    STEP,
    WHIM,
    PlayingStyle,
    Styles,
)

LEAGUE_FILE = Path(__file__).with_name("league.json")
EVERYDAY, KIN, CASUALS = 2048, 4096, 512
CASUAL = PlayingStyle(allowance=11.5, whim=0.1)
"""The level that learners meet most, which is worth recognising from its first few moves."""


@functools.cache
def family(players: int) -> Styles:
    """The styles that an opponent at a table of this size may have, all equally likely at first."""
    casuals = np.tile(np.array(CASUAL, np.float32)[:, None], CASUALS)
    return np.hstack((everyday(), kin(players), casuals))


@functools.cache
def league(players: int) -> Styles:
    """The players bred for this many seats, or else for one more and one fewer."""
    bred = json.loads(LEAGUE_FILE.read_text(encoding="utf-8"))
    members = [each for size in bred if abs(int(size) - players) <= 1 for each in bred[size]]
    return np.array(members, np.float32).T.copy()


@functools.cache
def kin(players: int) -> Styles:
    """Crosses between the league's players, from near copies to distant and erratic cousins."""
    chance, members = np.random.default_rng(0), league(players)
    mother, father = (members[:, chance.integers(members.shape[1], size=KIN)] for _ in range(2))
    styles = mother + chance.uniform(-0.2, 0.5, KIN) * (father - mother)
    styles += STEP[:, None] * 2 * chance.random(KIN) ** 2 * chance.standard_normal(styles.shape)
    styles[WHIM] = 0.3 * 10 ** (chance.random(KIN) ** 1.3)
    return np.ascontiguousarray(styles, np.float32)


@functools.cache
def everyday() -> Styles:
    """Rules of thumb drawn from broad ranges. Most of them are weak."""
    chance = random.Random(0)
    return np.array([_draw(chance) for _ in range(EVERYDAY)], np.float32).T.copy()


def _draw(chance: random.Random) -> PlayingStyle:
    def sometimes(share: float, low: float, high: float) -> float:
        return chance.uniform(low, high) if chance.random() < share else 0.0

    kind = chance.random()
    if kind < 0.6:
        if kind < 0.4:  # Takes when the card, less the counters on it, costs little enough.
            allowance, worth = chance.uniform(0, 20), 1.0
        else:  # Takes when the counters reach a fixed share of the card.
            allowance, worth = sometimes(0.5, -3, 6), chance.uniform(1, 4)
        thrift = sometimes(0.45, 0.3, 2.2)
        style = PlayingStyle(allowance + thrift * 6, worth=worth, fear=sometimes(0.3, 0, 40))
        style, hope, sends_round = style._replace(thrift=thrift), sometimes(0.2, 0, 0.3), 0.4
    else:  # Prizes counters early on, and when short of them.
        style = PlayingStyle(
            allowance=sometimes(0.4, -3, 8),
            worth=1 + sometimes(0.3, 0, 1),
            early=chance.uniform(0, 2.5),
            scarce=sometimes(0.8, 0, 8),
            fear=sometimes(0.2, 0, 30),
        )
        hope, sends_round = sometimes(0.5, 0, 0.4), 0.75
    return style._replace(
        hope=hope,
        joins=hope,
        caution=sometimes(0.6, -4, 8),
        greed=(sometimes(0.3, 0.2, 1) or NO_LIMIT) if chance.random() < sends_round else AT_ONCE,
        whim=0.2 * 30 ** (chance.random() ** 1.5),
    )
