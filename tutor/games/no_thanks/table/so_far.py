"""How a game stands, for a list of unfinished games."""

from tutor.drawing.lobby import SoFar
from tutor.games.no_thanks.rules.scoring import cost
from tutor.games.no_thanks.rules.state import PublicFacts


def so_far(view: PublicFacts) -> SoFar:
    """A score would give away the hidden counters, so this has only what the cards cost."""
    to_come = view.cards_left + (view.offered is not None)
    stage = "last card" if to_come == 1 else f"{to_come} cards to go"
    return SoFar(stage, "Cards cost", [cost(cards) for cards in view.cards])
