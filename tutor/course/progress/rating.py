"""A learner's puzzle rating in one game, by Elo's rule. It follows from their first tries."""

from collections.abc import Iterable
from typing import NamedTuple

FIRST_RATING = 900
LOWEST_RATING = 400
_STEADY_STEP, _EXTRA_AT_FIRST, _SETTLING = 24, 72, 8


class PuzzleResult(NamedTuple):
    """A first try at a puzzle."""

    game: str
    puzzle: str  # its id
    dilemma: str
    difficulty: int
    solved: bool
    guess: int = 0  # the chance of solving it blindly, in percent; 0 as earlier releases rated it


def rating(results: Iterable[PuzzleResult], game: str) -> int:
    """It moves fast while little is known.

    A learner rated at a puzzle's difficulty is expected to know the answer half of the time, and
    to guess otherwise. Guessing alone does worse than that at any rating, so it never pays.
    """
    rated = FIRST_RATING
    for tried, result in enumerate(each for each in results if each.game == game):
        knows = 1 / (1 + 10 ** ((result.difficulty - rated) / 400))
        expected = knows + (1 - knows) * result.guess / 100
        step = _STEADY_STEP + _EXTRA_AT_FIRST * _SETTLING / (_SETTLING + tried)
        moved = rated + round(step * (result.solved - expected))
        rated = max(moved, min(rated, LOWEST_RATING)) if result.guess else moved
    return rated
