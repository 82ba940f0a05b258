"""The benchmarks' stronger opponent at No Thanks!, as docs/coach-method.md defines it."""

from tutor.engine.moves import Move
from tutor.games.no_thanks.players import take_or_send_round
from tutor.games.no_thanks.rules.scoring import adds
from tutor.games.no_thanks.rules.state import CARDS_PLAYED
from tutor.games.no_thanks.rules.view import NoThanksView


def yardstick(view: NoThanksView) -> Move:
    return take_or_send_round(view, _wants)


def _wants(view: NoThanksView, seat: int, pot: int) -> bool:
    assert view.offered is not None
    keenness = 1.5 if len(view.players) == 3 else 0.5
    worth = 1 + view.cards_left / (CARDS_PLAYED - 1) * (keenness + 4 / view.counted[seat])
    return adds(view.cards[seat], view.offered) <= worth * (pot + 1)
