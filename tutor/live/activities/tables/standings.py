"""Who sits where, and standings that are fair between tables of different sizes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from tutor.engine.ruleset import Best

COMPUTER_SEAT = 0
Who = int | str  # a pupil's id, or the name of somebody who played with real cards and no device
_UNKNOWN_SHARE = 0.5


class Result(NamedTuple):
    who: Who
    score: int
    place: int
    players: int
    share: float  # of the rivals that were beaten, with a tie as a half


class Standing(NamedTuple):
    who: Who
    rank: int
    games: int
    wins: int
    share: float


def results_of(
    players: Sequence[Who], scores: Sequence[int], best: Best, winners: Collection[int] = ()
) -> list[Result]:
    """`winners` are seats that come first whatever their scores, as the last one left in does.

    At a table of any size the shares average a half, so no size is the better one to sit at.
    """
    keys = [(seat not in winners, best.order(score)) for seat, score in enumerate(scores)]
    rivals = len(keys) - 1
    return [
        Result(
            who,
            score,
            1 + sum(other < key for other in keys),
            len(keys),
            (sum(other > key for other in keys) + (keys.count(key) - 1) / 2) / rivals,
        )
        for who, score, key in zip(players, scores, keys, strict=True)
    ]


def standings(results: Iterable[Result]) -> list[Standing]:
    """By the average share, best first. Computers count as rivals, and are not listed."""
    own: dict[Who, list[Result]] = defaultdict(list)
    for result in results:
        if result.who != COMPUTER_SEAT:
            own[result.who].append(result)
    shares = {who: round(fmean(each.share for each in games), 9) for who, games in own.items()}
    return [
        Standing(
            who,
            1 + sum(other > shares[who] for other in shares.values()),
            len(own[who]),
            sum(each.place == 1 for each in own[who]),
            shares[who],
        )
        for who in sorted(shares, key=lambda who: -shares[who])
    ]


def seated(
    pupils: Sequence[int], so_far: Iterable[Standing], size: int, chance: Random
) -> list[list[int]]:
    """Neighbours in the standings share a table, and the computers are spread out evenly."""
    shares = {each.who: each.share for each in so_far}
    order = sorted(chance.sample(pupils, len(pupils)), key=lambda p: -shares.get(p, _UNKNOWN_SHARE))
    count = -(-len(order) // size)
    tables = []
    for number in range(count):
        people = order[number * len(order) // count : (number + 1) * len(order) // count]
        tables.append(chance.sample(people + [COMPUTER_SEAT] * (size - len(people)), size))
    return tables
