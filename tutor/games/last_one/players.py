"""Computer players for Last One. Each is asked only when it has a choice."""

from random import Random

from tutor.engine.moves import Move
from tutor.games.last_one.careful import careful_move
from tutor.games.last_one.rules.cards import EIGHT, JOKER, Card
from tutor.games.last_one.rules.events import Reshuffled
from tutor.games.last_one.rules.moves import DRAW, LastOneMove
from tutor.games.last_one.rules.view import LastOneView


def beginner(view: LastOneView, luck: Random) -> Move:
    """Plays any card that fits. It never draws by choice, so its rounds end."""
    cards = list(dict.fromkeys(move.card for move in _plays(view)))
    card = cards[int(luck.random() * len(cards))]
    ways = [move for move in _plays(view) if move.card == card]
    return ways[int(luck.random() * len(ways))]


def casual(view: LastOneView, _luck: Random) -> Move:
    """Plays its highest card, but holds eights and then jokers, and names its longest suit."""

    def preference(move: LastOneMove) -> tuple[int, int, int, bool]:
        card, named = move.card, move.named
        held_back = 0 if card is None else 2 if card == JOKER else int(card.rank == EIGHT)
        suit = named.suit if isinstance(named, Card) else named
        length = sum(other.suit == suit for other in view.hand if other != card)
        names_a_suit = isinstance(named, Card) and named.rank == EIGHT
        return -held_back, card.value if card else 0, length, names_a_suit

    return max(_plays(view), key=preference)


def careful(view: LastOneView, _luck: Random) -> Move:
    """Follows the four habits in careful.py."""
    return careful_move(view)


def expert(view: LastOneView, luck: Random) -> Move:
    """Plays its options out on samples of the hidden cards."""
    if len(view.hand) == 1 and view.moves[0].startswith("play"):
        return view.moves[0]
    from tutor.games.last_one.coaching import estimate  # Only this level needs the compiler.

    best, second, *_ = estimate(view, int(luck.random() * 2**53), quick=True)
    # It draws by choice only if that is clearly best, and only from a round's first stock. That
    # runs out, so its rounds end.
    may_stall = not view.stock_size or any(isinstance(event, Reshuffled) for event in view.history)
    return second.move if best.move == DRAW and (may_stall or not second.loss) else best.move


def _plays(view: LastOneView) -> list[LastOneMove]:
    """The legal moves but for drawing and passing."""
    return [move for move in view.moves if move.verb in ("play", "name")]
