"""What the picture of a Last One question needs."""

from tutor.course.exercises.needs import Posing
from tutor.drawing.pieces import Needed
from tutor.games.last_one.rules.cards import FOUR, JOKER
from tutor.games.last_one.rules.view import LastOneView

_OF_ONE_HAND = ("hand value of", "total of", "cards held by", "cards played by", "suit to follow")
_LONGEST_DRAW = 10


def needed(view: LastOneView, posing: Posing) -> Needed:
    phrases = {each.quantity.phrase for each in posing.measures}
    deck = "cards in the stock" in phrases or view.stock_size <= _LONGEST_DRAW
    about = {each.seat for each in posing.measures if each.quantity.names_a_player}
    keeps_hand = bool(posing.outcome and posing.outcome.after.hands[view.seat] == view.hand)
    # What a rival's move does is read off the table, unless the words say that it ends the round.
    story = bool(posing.named or (posing.outcome and posing.outcome.events))
    is_told = not story or "goes out" in posing.words
    sums = posing.asks_only("hand value of", "total of")
    if not posing.measures:
        alone = True
    elif posing.by_move:  # an attack is played to its end, so it brings the rivals in
        may_attack = any(card == JOKER or card.rank == FOUR for card in view.hand)
        alone = posing.asks_only(*_OF_ONE_HAND) and not may_attack and (sums or not posing.named)
    else:
        alone = sums and (keeps_hand or not posing.outcome) and is_told
    if view.aggressor is not None or not (alone and about <= {view.seat}):
        return Needed(deck=deck)
    own = frozenset({view.seat})
    return Needed(
        seats=False,
        cards=own,
        counts=own if "total of" in phrases else frozenset(),
        middle=not keeps_hand,
        deck=deck,
    )
