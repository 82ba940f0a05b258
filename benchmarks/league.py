"""`expert` at a No Thanks! table of strong players that the coach has never met.

The held-out league has the form of the coach's styles, and the outsiders do not. Each game has a
deal of its own, and every rival at its table is a copy of one player.
"""

import json
from collections.abc import Iterator
from functools import partial
from statistics import fmean

import numpy as np

import tutor
from benchmarks import Settings, print_table
from benchmarks._positions import FIRST_SEED, NAMES
from benchmarks.tuning.league import HELD_OUT_FILE
from benchmarks.tuning.outsiders import ANCESTORS, outsider
from tutor.coach.intervals import share_interval
from tutor.coach.matches import Player
from tutor.games.no_thanks.rollouts.views import move_by


def held_out(seats: int) -> list[Player]:
    members = json.loads(HELD_OUT_FILE.read_text(encoding="utf-8"))[str(seats)]
    return [partial(move_by, np.array(traits, np.float32)[:, None]) for traits in members]


def run(settings: Settings) -> None:
    print_table(("row", "games", "par", "expert wins", "careful wins"), _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    seeds = range(FIRST_SEED, FIRST_SEED + settings.size(1200, 60))
    for seats, kind, rivals in (
        (5, "held-out league", held_out(5)),
        (5, "outsiders", [outsider(name) for name in ANCESTORS]),
        (3, "held-out league", held_out(3)),
    ):
        if settings.wants(row := f"No Thanks!, {seats} players, {kind}"):
            shares = (
                settings.map(partial(share_won, level, rivals, seats), seeds)
                for level in ("expert", "careful")
            )
            yield row, len(seeds), f"{1 / seats:.0%}", *map(_shown, shares)


def share_won(level: str, rivals: list[Player], seats: int, seed: int) -> float:
    names, rival = NAMES[:seats], rivals[seed // seats % len(rivals)]
    own, bot = names[seed % seats], tutor.bot(level, seed)
    game = tutor.new_game("No Thanks!", names, seed)
    while game.to_move:
        game.play((bot if game.to_move == own else rival)(game.view(game.to_move)))
    return (own in game.winners) / len(game.winners)


def _shown(shares: list[float]) -> str:
    low, high = share_interval(fmean(shares), len(shares))
    return f"{fmean(shares):.1%} ({low:.1%} to {high:.1%})"
