"""Computer players. Each game's `players` module has one function a level."""

from dataclasses import dataclass
from random import Random

from tutor.engine import catalogue
from tutor.engine.errors import TutorError, quoted
from tutor.engine.moves import Move
from tutor.engine.position import View, checked_view
from tutor.engine.setup import checked_seed
from tutor.engine.words import listing

LEVELS = ("beginner", "casual", "careful", "expert")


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
        # Only random() is stable across Python versions: levels must use no other method.
        luck = Random(f"{self.seed}/{view.seat}/{len(view.history)}/{view.fingerprint()}")
        move: Move = getattr(catalogue.part(view.game, "players"), self.level)(view, luck)
        return move


def bot(level: str, seed: int = 0) -> Bot:
    """A computer player: a function from a view to a move."""
    if level not in LEVELS:
        raise TutorError(f"there is no level {quoted(level)}: choose {listing(LEVELS, 'or')}")
    return Bot(level, checked_seed(seed))
