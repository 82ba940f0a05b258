"""Chance's part in No Thanks!: the card that a seed turns up next."""

from functools import lru_cache

from tutor.engine.chance import shuffled
from tutor.engine.moves import Line, Move, shared_line
from tutor.games.no_thanks.rules.state import CARDS, State


def line_for(state: State, move: Move, _seed: int) -> Line:
    return shared_line(state.turn, str(move), move)


def chance(state: State, seed: int) -> Line:
    unseen = set(state.unseen)
    return shared_line(None, "card", None, (next(filter(unseen.__contains__, _order(seed))),))


@lru_cache(maxsize=64)
def _order(seed: int) -> tuple[int, ...]:
    return shuffled(CARDS, seed, "deck")
