"""Computer players. Each game's `players` module has one function a level."""

from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from tutor.engine.catalogue import Part
from tutor.engine.errors import TutorError, quoted
from tutor.engine.moves import Move
from tutor.engine.own_types import V_contra
from tutor.engine.position import View, checked_view
from tutor.engine.setup import checked_seed
from tutor.engine.words import listing

LEVELS = ("beginner", "casual", "careful", "expert")


class Players(Protocol[V_contra]):
    def beginner(self, view: V_contra, luck: Random, /) -> Move: ...
    def casual(self, view: V_contra, luck: Random, /) -> Move: ...
    def careful(self, view: V_contra, luck: Random, /) -> Move: ...
    def expert(self, view: V_contra, luck: Random, /) -> Move: ...


players_of = Part[Players[Any]]("players")


class _Luck(Random):
    """Seeded when first used, as seeding takes longer than most levels' whole move.

    Only `random()` is stable across Python versions: levels must use no other method.
    """

    def __init__(self, key: str) -> None:
        self._key = key

    def random(self) -> float:
        if self._key:
            self.seed(self._key)
            self._key = ""
        return super().random()


@dataclass(frozen=True)
class Bot:
    """The same view always gets the same move, so undoing, reloading and grading agree."""

    level: str
    seed: int

    def __call__(self, view: View) -> Move:
        if not checked_view(view).moves:
            raise TutorError(f"{view.you} has no decision to make in this position")
        if len(view.moves) == 1:
            return view.moves[0]
        luck = _Luck(f"{self.seed}/{view.seat}/{len(view.history)}/{view.fingerprint()}")
        players = players_of(view.game)
        by_level = (players.beginner, players.casual, players.careful, players.expert)
        return by_level[LEVELS.index(self.level)](view, luck)


def bot(level: str, seed: int = 0) -> Bot:
    """A computer player: a function from a view to a move.

    `level` is "beginner", "casual", "careful" or "expert". The same view and `seed` always get the
    same move.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> player = tutor.bot("casual")
    >>> events = game.play(player(game.view("Ann")))
    """
    if not isinstance(level, str) or level not in LEVELS:
        raise TutorError(f"there is no level {quoted(level)}: choose {listing(LEVELS, 'or')}")
    return Bot(level, checked_seed(seed))
