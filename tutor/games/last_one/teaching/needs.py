"""What the picture of a Last One question needs."""

from tutor.course.exercises.needs import Posing
from tutor.drawing.pieces import Needed
from tutor.games.last_one.rules.view import LastOneView

_OF_ONE_HAND = ("hand value of", "total of", "cards held by", "cards played by", "suit to follow")
_LONGEST_DRAW = 10


def needed(view: LastOneView, posing: Posing) -> Needed:
    phrases = {each.quantity.phrase for each in posing.measures}
    deck = "cards in the stock" in phrases or view.stock_size <= _LONGEST_DRAW
    about = {each.seat for each in posing.measures if each.quantity.names_a_player}
    keeps_hand = bool(posing.outcome and posing.outcome.after.hands[view.seat] == view.hand)
    adds_up = posing.asks_only("hand value of", "total of") and (keeps_hand or not posing.outcome)
    # Where the learner plays, a rival counts only if an attack or the words bring them in.
    alone = posing.by_move and not posing.named
    own_affair = posing.asks_only(*_OF_ONE_HAND) and about <= {view.seat}
    if view.aggressor is not None or not (own_affair and (adds_up or alone)):
        return Needed(deck=deck)
    own = frozenset({view.seat})
    return Needed(
        seats=False,
        cards=own,
        counts=own if "total of" in phrases else frozenset(),
        middle=not keeps_hand,
        deck=deck,
    )
