"""What exercises ask about the cards in a hand."""

from collections.abc import Sequence

from tutor.engine.moves import Event
from tutor.engine.words import sentence
from tutor.games.last_one.rules.cards import EIGHT, JOKER, Card, read_card
from tutor.games.last_one.rules.events import (
    ForgotCall,
    Misplayed,
)
from tutor.games.last_one.rules.legality import governing_rule, why_not
from tutor.games.last_one.rules.notation import read_cards
from tutor.games.last_one.rules.state import Cards, Phase
from tutor.games.last_one.rules.view import LastOneView


def slip_in(events: Sequence[Event]) -> Event:
    """What went wrong, among the events of a move that the rules punish."""
    return next(event for event in events if isinstance(event, ForgotCall | Misplayed))


def cards(words: Sequence[str]) -> Cards:
    return read_cards([word.lower() for word in words])


def faces(words: Sequence[str]) -> list[str]:
    return [read_card(word).face for word in words]


def playability(view: LastOneView, card: Card) -> tuple[bool, str, str]:
    """Whether a card can be played, a sentence that says why, and the rule."""
    rule, top = governing_rule(view), view.top_card
    if reason := why_not(view, card):
        lead = f"not the {card.face}: " if view.phase is Phase.CHAIN else ""
        return False, sentence(lead + reason), rule
    if card == JOKER:
        return True, "A joker can stand for any card that could be played.", "lo.joker"
    if view.phase is Phase.CHAIN:
        why = "is the next card up in the same suit"
    elif view.phase is Phase.ADD:
        why = "can be added, as any card can go on your own three"
    elif card.rank == EIGHT:
        why, rule = "can be played, as an eight goes on any card", "lo.eight"
    elif view.suit:
        why = "has the suit that was named"
    else:
        why = f"has the same {'suit' if card.suit == top.suit else 'rank'} as the {top.face}"
    return True, f"The {card.face} {why}.", rule
