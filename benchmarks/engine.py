"""Moves a second in random four-player Last One, against RLCard.

RLCard comes with the `bench` extra. Both are stepped from Python, and timed in turns, in processor
time, so that a busy machine slows both alike.
"""

import os
import time
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from itertools import count
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import tutor
from benchmarks import Settings, print_table, verdict
from benchmarks._positions import FIRST_SEED, NAMES
from tutor.flows.table.origins import Origin

GAME = "Last One"
PLAYERS = NAMES[:4]
TURN_SECONDS = 0.2
TARGET = 1.5

Batch = Callable[[], int]
"""Plays for a moment, and returns the number of moves made."""


def run(settings: Settings) -> None:
    print_table(("row", "ours", "theirs", "ratio", "target", ""), _against_rlcard(settings))
    headings = ("row", "microseconds, first quarter", "last quarter", "ratio", "target", "")
    print_table(headings, _late_against_early(settings))


def _against_rlcard(settings: Settings) -> Iterator[tuple[object, ...]]:
    if not settings.wants(row := "legal_moves and play against RLCard's UNO"):
        return
    try:
        peer = _rlcard()
    except ImportError as error:
        yield row, "", f'no {error.name}: pip install ".[bench]"', "", TARGET, "not measured"
        return
    own, other = _rates([_engine(), peer], settings.size(30, 4))
    ratio = own / other
    yield row, f"{own:,.0f}", f"{other:,.0f}", f"{ratio:.2f}", TARGET, verdict(ratio >= TARGET)


def _rates(batches: list[Batch], turns: int) -> list[float]:
    moves, seconds = [0] * len(batches), [0.0] * len(batches)
    for batch in batches:
        batch()
    for _ in range(turns):
        for index, batch in enumerate(batches):
            started = time.process_time()
            while time.process_time() - started < TURN_SECONDS:
                moves[index] += batch()
            seconds[index] += time.process_time() - started
    return [made / taken for made, taken in zip(moves, seconds, strict=True)]


def _engine() -> Batch:
    chance, seeds = Random(0), count(FIRST_SEED)

    def batch() -> int:
        game, moves = tutor.new_game(GAME, PLAYERS, next(seeds)), 0
        while game.to_move:
            game.play(chance.choice(game.legal_moves()))
            moves += 1
        return moves

    return batch


def _rlcard() -> Batch:
    chance = Random(0)
    uno = import_module("rlcard").make("uno", config={"seed": 0})

    def batch() -> int:
        (state, _), moves = uno.reset(), 0
        while not uno.is_over():
            state, _ = uno.step(chance.choice(list(state["legal_actions"])))
            moves += 1
        return moves

    return batch


def _late_against_early(settings: Settings) -> Iterator[tuple[object, ...]]:
    """The cost of a move in games to 1,000 points."""
    # The mean includes the garbage collector's rare long pauses, and the median does not.
    rows: dict[str, tuple[Callable[[int], list[float]], int, Callable[[list[float]], float]]] = {
        "late against early, median": (_move_times, settings.size(40, 5), median),
        "late against early, mean": (_move_times, settings.size(40, 5), fmean),
        "late against early, at the table": (_table_times, settings.size(12, 2), fmean),
    }
    for row in filter(settings.wants, rows):
        timed, how_many, average = rows[row]
        games = [timed(FIRST_SEED + number) for number in range(how_many)]
        early = average([each for times in games for each in times[: len(times) // 4]])
        late = average([each for times in games for each in times[-len(times) // 4 :]])
        ratio = late / early
        # The same work timed twice differs by a few per cent.
        yield row, f"{early:.1f}", f"{late:.1f}", f"{ratio:.2f}", "1 ± 0.1", verdict(ratio < 1.1)


@cache
def _move_times(seed: int) -> list[float]:
    chance, game, times = Random(seed), tutor.new_game(GAME, PLAYERS, seed, limit=1000), []
    while game.to_move:
        started = time.process_time()
        game.play(chance.choice(game.legal_moves()))
        times.append(1e6 * (time.process_time() - started))
    return times


def _table_times(seed: int) -> list[float]:
    """Each move with its drawing and saving. Every seat is a person's, so all are saved."""
    game, player, times = tutor.new_game(GAME, PLAYERS, seed, limit=1000), tutor.bot("casual"), []
    with TemporaryDirectory() as home, patch.dict(os.environ, CARD_TUTOR_HOME=home):
        table = tutor.play(game, PLAYERS, pace=0)
        runner = table.table.runner
        while game.to_move:
            move = player(game.view(game.to_move))
            runner.playback.catch_up()
            started = time.process_time()
            runner.decide(game.players.index(game.to_move), move, Origin.OWN)
            times.append(1e6 * (time.process_time() - started))
        table.close()
    return times
