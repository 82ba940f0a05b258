"""Which kind of mistake a costly move is. wording/themes.py has the words for each."""

from collections.abc import Sequence
from typing import cast

from tutor.coach.estimates import Estimate
from tutor.engine.moves import Move
from tutor.games.last_one.careful import is_wild
from tutor.games.last_one.hints import goes_out
from tutor.games.last_one.rules.cards import FOUR
from tutor.games.last_one.rules.legality import can_play
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.state import Phase
from tutor.games.last_one.rules.view import LastOneView


def theme(view: LastOneView, ranked: Sequence[Estimate], move: Move) -> str:
    best, move = cast(LastOneMove, ranked[0].move), cast(LastOneMove, move)
    if any(goes_out(view, each.move) for each in ranked if not each.loss):
        return "misses-going-out"
    if view.phase is Phase.CHAIN and not (move.card and best.card):
        return "misjudges-chains"
    if move.verb == "name":
        return "misnames-wild-cards"
    if move.card is None:
        only_wild = all(_wildness(each) for each in view.moves if each.card)
        return "hoards-wild-cards" if only_wild else "draws-needlessly"
    if _wildness(move) != _wildness(best):
        return "wastes-wild-cards" if _wildness(move) > _wildness(best) else "hoards-wild-cards"
    if _wildness(move):
        return "misnames-wild-cards"
    return "misjudges-chains" if move.card.rank == FOUR else "picks-the-wrong-card"


def is_obvious(view: LastOneView, move: Move) -> bool:
    """Playing one's last card, or on one's turn the only card that fits."""
    plays = [each for each in view.moves if each.card]
    return move in plays and (len(view.hand) == 1 or (len(plays) == 1 and view.phase is Phase.TURN))


def slip_theme(move: LastOneMove) -> str:
    return "misplays-cards" if move.verb == "misplay" else "forgets-the-call"


def slips_risked(view: LastOneView, move: LastOneMove) -> list[str]:
    risks = {
        "forgets-the-call": move.verb == "play" and len(view.hand) == 2,
        "misplays-cards": not all(can_play(view, card) for card in view.hand),
    }
    return [theme for theme, risked in risks.items() if risked]


def _wildness(move: LastOneMove) -> int:
    """0 unless the move spends a wild card. A joker is more precious than an eight."""
    return move.card.value if move.card and is_wild(move.card) else 0
