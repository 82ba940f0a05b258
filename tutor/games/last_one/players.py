"""Computer players for Last One. Each is asked only when it has a choice."""

from random import Random

from tutor.engine.moves import Move
from tutor.games.last_one.cards import EIGHT, JOKER, Card
from tutor.games.last_one.moves import Action
from tutor.games.last_one.view import LastOneView


def beginner(view: LastOneView, luck: Random) -> Move:
    """Plays any card that fits. It never draws by choice, so its rounds end."""
    plays = _plays(view)
    cards = list(dict.fromkeys(move.card for move in plays))
    card = cards[int(luck.random() * len(cards))]
    ways = [move for move in plays if move.card == card]
    return ways[int(luck.random() * len(ways))]


def casual(view: LastOneView, _luck: Random) -> Move:
    """Plays its dearest card, but holds eights and then jokers, and names its longest suit."""

    def preference(move: Action) -> tuple[int, int, int, bool]:
        card, named = move.card, move.named
        held_back = 0 if card is None else 2 if card == JOKER else int(card.rank == EIGHT)
        suit = named.suit if isinstance(named, Card) else named
        length = sum(other.suit == suit for other in view.hand if other != card)
        names_a_suit = isinstance(named, Card) and named.rank == EIGHT
        return -held_back, card.value if card else 0, length, names_a_suit

    return max(_plays(view), key=preference)


def _plays(view: LastOneView) -> list[Action]:
    return [
        move for move in view.moves if isinstance(move, Action) and move.verb in ("play", "name")
    ]
