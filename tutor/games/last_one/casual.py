"""The `casual` level."""

from tutor.games.last_one.rules.cards import EIGHT, JOKER, Card
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.view import LastOneView


def casual_move(view: LastOneView) -> LastOneMove:
    """Plays its highest card, but holds eights and then jokers, and names its longest suit."""

    def preference(move: LastOneMove) -> tuple[int, int, int, bool]:
        card, named = move.card, move.named
        held_back = 0 if card is None else 2 if card == JOKER else int(card.rank == EIGHT)
        suit = named.suit if isinstance(named, Card) else named
        length = sum(other.suit == suit for other in view.hand if other != card)
        names_a_suit = isinstance(named, Card) and named.rank == EIGHT
        return -held_back, card.value if card else 0, length, names_a_suit

    return max(plays(view), key=preference)


def plays(view: LastOneView) -> list[LastOneMove]:
    """The legal moves but for drawing and passing."""
    return [
        move
        for move in view.moves
        if isinstance(move, LastOneMove) and move.verb in ("play", "name")
    ]
