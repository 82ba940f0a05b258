"""`expert` at a No Thanks! table of strong players that the coach has never met, and at easy ones.

The held-out league has the form of the coach's styles, and the outsiders do not. Each game has a
deal of its own, and every rival at its table is a copy of one player.

Where the rivals can be written as a style, most of the luck is taken out: see `without_luck`.
"""

import json
import math
from collections.abc import Iterator
from functools import partial
from statistics import fmean, pstdev
from typing import NamedTuple

import numpy as np

import tutor
from benchmarks import Settings, print_table
from benchmarks._no_thanks import move_by
from benchmarks._positions import FIRST_SEED, NAMES
from benchmarks._yardstick import yardstick
from benchmarks.tuning.league import HELD_OUT_FILE
from benchmarks.tuning.outsiders import ANCESTORS, outsider
from tutor.coach.intervals import Z_95
from tutor.coach.matches import Player
from tutor.coach.race import WIN
from tutor.engine.game import Game, timeline_of
from tutor.games.no_thanks.rollouts import rollout
from tutor.games.no_thanks.rollouts.family import CASUAL
from tutor.games.no_thanks.rollouts.styles import NO_LIMIT, PlayingStyle, Styles
from tutor.games.no_thanks.rollouts.views import model_among, start_of
from tutor.games.no_thanks.rules.state import TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

SAMPLES = 600


class Rival(NamedTuple):
    player: Player
    style: Styles | None = None  # that makes the very same moves


def rivals(kind: str, seats: int) -> list[Rival]:
    if kind == "outsiders":
        return [Rival(outsider(name)) for name in ANCESTORS]
    if kind == "casual":
        return [Rival(tutor.bot("casual"), _alone(CASUAL._replace(whim=0)))]
    if kind == "yardstick":
        style = PlayingStyle(
            allowance=1e-4, early=1.5 if seats == 3 else 0.5, scarce=4, greed=NO_LIMIT
        )
        return [Rival(yardstick, _alone(style))]
    members = json.loads(HELD_OUT_FILE.read_text(encoding="utf-8"))[str(seats)]
    styles = [_alone(PlayingStyle(*traits)._replace(whim=0)) for traits in members]
    return [Rival(partial(move_by, style), style) for style in styles]


def _alone(style: PlayingStyle) -> Styles:
    return np.array(style, np.float32)[:, None]


def run(settings: Settings) -> None:
    print_table(("row", "games", "par", "expert wins"), _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    tables = [
        (seats, kind) for kind in ("held-out league", "yardstick", "casual") for seats in (5, 3)
    ]
    for seats, kind in [*tables, (5, "outsiders")]:
        if settings.wants(row := f"No Thanks!, {seats} players, {kind}"):
            games = settings.size(1200 if kind == "outsiders" else 120, 15)
            seeds = range(FIRST_SEED, FIRST_SEED + games)
            shares = settings.map(partial(_share_won, rivals(kind, seats), seats), seeds)
            yield row, games, f"{1 / seats:.0%}", shown(shares)


def _share_won(opposition: list[Rival], seats: int, seed: int) -> float:
    names, rival = NAMES[:seats], opposition[seed // seats % len(opposition)]
    own, expert = names[seed % seats], tutor.bot("expert", seed)
    game = tutor.new_game("No Thanks!", names, seed)
    while game.to_move:
        game.play((expert if game.to_move == own else rival.player)(game.view(game.to_move)))
    if rival.style is None:
        return (own in game.winners) / len(game.winners)
    return without_luck(game, seed % seats, rival.style, seed)


def without_luck(game: Game, seat: int, style: Styles, seed: int) -> float:
    """A figure with the same mean as the seat's share of the win, and a small part of its spread.

    It is what the rollouts' plan wins against these very rivals from the seat's first decision,
    plus what the seat gained or lost each time that it moved otherwise.
    """
    timeline, model = timeline_of(game), model_among(style, len(game.players))
    own = [index for index, line in enumerate(timeline.lines) if line.move and line.seat == seat]
    trace, total = np.zeros((1, 5), np.int64), 0.0
    for index in own:
        view = timeline.view(seat, timeline.moment(index))
        assert isinstance(view, NoThanksView)
        start, took = start_of(view), timeline.lines[index].move == TAKE
        rollout.play_out(start, model, np.array([rollout.FOLLOW_PLAN]), 0, 0, 1, trace)
        is_first, planned = index == own[0], int(trace[0, 1])
        if is_first or took != planned:
            moves = np.array([int(took), planned])
            played = rollout.play_out(
                start, model, moves, seed * 1000 + index, 0, SAMPLES, rollout.NO_TRACE
            )
            made, by_plan = played[..., WIN].mean(axis=1)
            total += made if is_first else made - by_plan
    return total


def shown(shares: list[float]) -> str:
    mean, margin = fmean(shares), Z_95 * pstdev(shares) / math.sqrt(len(shares))
    return f"{mean:.1%} ({mean - margin:.1%} to {mean + margin:.1%})"
