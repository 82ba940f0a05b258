"""Which kind of mistake a costly move is. wording/themes.py has the words for each."""

from collections.abc import Sequence

from tutor.coach.estimates import Estimate
from tutor.engine.moves import Move
from tutor.games.no_thanks.reasons import ComesBack, price_of, reason
from tutor.games.no_thanks.rules.state import PASS
from tutor.games.no_thanks.rules.view import NoThanksView


def theme(view: NoThanksView, ranked: Sequence[Estimate], move: Move) -> str:
    if not view.cards_left:
        return "last-card"
    costs_nothing = price_of(view).change <= 0
    if move == PASS:
        return "one-lap-too-many" if costs_nothing else "holds-out-too-long"
    could_go_round = any(isinstance(fact, ComesBack) for fact in reason(view, ranked))
    return "misses-a-lap" if costs_nothing and could_go_round else "takes-too-early"
