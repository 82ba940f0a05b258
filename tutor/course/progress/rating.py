"""A learner's puzzle rating in one game, by Elo's rule. It follows from their first tries."""

from collections.abc import Iterable
from typing import NamedTuple

FIRST_RATING = 900
_STEADY_STEP, _EXTRA_AT_FIRST, _SETTLING = 24, 72, 8


class PuzzleResult(NamedTuple):
    """A first try at a puzzle."""

    game: str
    puzzle: str  # its id
    dilemma: str
    difficulty: int
    solved: bool


def rating(results: Iterable[PuzzleResult], game: str) -> int:
    """It moves fast while little is known. At a puzzle's difficulty, the odds are even."""
    rated = FIRST_RATING
    for tried, result in enumerate(each for each in results if each.game == game):
        expected = 1 / (1 + 10 ** ((result.difficulty - rated) / 400))
        step = _STEADY_STEP + _EXTRA_AT_FIRST * _SETTLING / (_SETTLING + tried)
        rated += round(step * (result.solved - expected))
    return rated
