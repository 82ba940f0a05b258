"""The moves of Last One."""

from functools import cache

from tutor.engine.moves import Move
from tutor.games.last_one.rules.cards import JOKER, SUIT_NAMES, Card


class LastOneMove(Move):
    verb: str  # play, misplay, draw, pass or name
    card: Card | None  # the card from the hand
    named: str | None  # a suit's letter for an eight, a Card for a joker
    call: bool  # "last one"

    @property
    def label(self) -> str:
        """It names the call, as the same play without it is another move, and costs a card."""
        return self.short_label + ' with "Last one!"' * self.call

    @property
    def short_label(self) -> str:
        named = (
            self.named.face if isinstance(self.named, Card) else SUIT_NAMES.get(self.named or "")
        )
        if self.card is None:
            return f"Name {named}" if named else self.verb.capitalize()
        if self.card == JOKER and named:
            return f"Joker as {named}"
        return f"{self.verb.capitalize()} {self.card.face}" + (f" naming {named}" if named else "")


def action(
    verb: str, card: Card | None = None, named: str | None = None, *, call: bool = False
) -> LastOneMove:
    return _action(verb, card, named, call)


@cache
def _action(verb: str, card: Card | None, named: str | None, call: bool) -> LastOneMove:
    link = None if card is None or named is None else "as" if isinstance(named, Card) else "naming"
    move = LastOneMove(
        " ".join(filter(None, (verb, card, link, named, "last one" if call else None)))
    )
    move.verb, move.card, move.named, move.call = verb, card, named, call
    return move


DRAW = action("draw")
PASS = action("pass")
