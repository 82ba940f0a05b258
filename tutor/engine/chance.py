"""Shuffles that depend on a seed alone."""

from collections.abc import Iterable
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")
_SEEDS = 1_000_000


def fresh_seed() -> int:
    """A deal number short enough to read out to a class."""
    return SystemRandom().randrange(1, _SEEDS)


def following_seed(seed: int) -> int:
    """The deal number of the next game, where several are added up."""
    return 1 + int(Random(f"{seed}/next game").random() * (_SEEDS - 1))


def shuffled(items: Iterable[T], *key: object) -> tuple[T, ...]:
    """The order that `key` gives, the same on every machine.

    Python promises a stable sequence from `random()` only, so `shuffle` is not used.
    """
    generator = Random("/".join(map(str, key)))
    return tuple(sorted(items, key=lambda _: generator.random()))
