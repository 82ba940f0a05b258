"""Predicted against actual wins, among opponents from the mix that the coach assumes.

How often the advised seat wins depends on how well it plays on, so it does so at two levels.
"""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random
from statistics import fmean

import tutor
from benchmarks import Settings, print_table, verdict
from benchmarks._positions import FIRST_SEED, NAMES
from benchmarks._probes import PROBES
from tutor.coach.intervals import share_interval
from tutor.engine import catalogue
from tutor.engine.position import View

ASKED = 0.12
"""The share of the seat's choices at which the coach is asked for its estimate."""
TARGET = 0.05


def run(settings: Settings) -> None:
    for game, level in product(catalogue.names(), ("careful", "expert")):
        if not settings.wants(row := f"{game}, playing on as {level}"):
            continue
        seeds = range(FIRST_SEED, FIRST_SEED + settings.size(1500, 80))
        by_game = settings.map(partial(_forecasts, game, level), seeds)
        print(
            f"{row}: the chance that advice gives, over {len(seeds)} games of up to five players.\n"
        )
        headings = ("decile", "forecasts", "predicted", "actual (95% interval)", "gap", "5 points")
        print_table(headings, _deciles(by_game))


def _forecasts(name: str, level: str, seed: int) -> list[tuple[float, float]]:
    """Pairs of what the coach predicted and what then happened, from one game."""
    coaching, chance = PROBES[name], Random(seed)
    names = NAMES[: chance.randint(catalogue.ruleset(name).seats[0], 5)]
    players = {each: coaching.assumed_player(chance.getrandbits(40)) for each in names}
    advised = chance.choice(names)
    players[advised] = tutor.bot(level, seed)
    game = tutor.new_game(name, names, seed)
    asked: list[tuple[float, View]] = []
    while game.to_move:
        view = game.view(game.to_move)
        if view.you == advised and len(view.moves) > 1 and chance.random() < ASKED:
            advice = tutor.advise(view, seed)
            asked.append((advice.option(advice.best).win, view))
            game.play(advice.best)
        else:
            game.play(players[view.you](view))
    end = game.view(advised)
    return [(win, coaching.outcome(view, end)) for win, view in asked]


def _deciles(by_game: list[list[tuple[float, float]]]) -> Iterator[tuple[object, ...]]:
    for decile in range(10):
        games = [[each for each in game if min(int(each[0] * 10), 9) == decile] for game in by_game]
        forecasts = [each for game in games for each in game]
        if not forecasts:
            continue
        predicted, actual = map(fmean, zip(*forecasts, strict=True))
        # Forecasts from one game can share their outcome, so each game counts as one trial.
        low, high = share_interval(actual, sum(map(bool, games)))
        gap = actual - predicted
        unsure = abs(gap) > TARGET and low - TARGET <= predicted <= high + TARGET
        yield (
            f"{decile * 10} to {decile * 10 + 10}%",
            len(forecasts),
            f"{predicted:.1%}",
            f"{actual:.1%} ({low:.0%} to {high:.0%})",
            f"{100 * gap:+.1f}",
            "unsure" if unsure else verdict(abs(gap) <= TARGET),
        )
