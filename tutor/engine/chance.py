"""Shuffles that depend on a seed alone."""

from collections.abc import Iterable
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")


def fresh_seed() -> int:
    """A deal number short enough to read out to a class."""
    return SystemRandom().randrange(1, 1_000_000)


def shuffled(items: Iterable[T], *key: object) -> tuple[T, ...]:
    """The order that `key` gives, the same on every machine.

    Python promises a stable sequence from `random()` only, so `shuffle` is not used.
    """
    generator = Random("/".join(map(str, key)))
    return tuple(sorted(items, key=lambda _: generator.random()))
