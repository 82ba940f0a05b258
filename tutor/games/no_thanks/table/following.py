"""Following a game of No Thanks! that is played with real cards."""

from tutor.drawing import pieces
from tutor.drawing.markup import Markup
from tutor.drawing.pads import MoveByMove
from tutor.engine.words import does
from tutor.games.no_thanks.rules.state import CARDS, State
from tutor.games.no_thanks.rules.view import NoThanksView
from tutor.games.no_thanks.table import picture

_ROW = 11


def turner(state: State) -> str:
    return f"{does(state.players[state.turner], 'turn')} up a card."


def chance_buttons(view: NoThanksView, entered: bool) -> list[list[Markup]]:
    """The whole deck, so that a number is always in the same place. The rest are outlines."""
    buttons = [
        pieces.card_button(
            picture.card(card, "" if (card in view.unseen) != entered else "ghost faint", label=""),
            f"card {card}",
            f"enter:card {card}",
            enabled=(card in view.unseen) != entered,
        )
        for card in CARDS
    ]
    return [buttons[start : start + _ROW] for start in range(0, len(buttons), _ROW)]


FOLLOWING = MoveByMove(
    purpose="Enter each card and each decision, get hints as you go, and keep the record.",
    order="Name the players clockwise, starting with the one who turns up the first card.",
    options=("open_counters", "tactical"),
    question="Which card was turned up?",
    turner=turner,
    chance_buttons=chance_buttons,
)
