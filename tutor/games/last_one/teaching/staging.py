"""Fills in what a lesson's short position leaves unsaid."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from tutor.engine.chance import shuffled
from tutor.engine.errors import TutorError
from tutor.engine.setup import Setup
from tutor.games.last_one.rules.cards import ORDINARY_RANKS, PLAIN_CARDS, Card, read_card

SPARE_HAND = 3


def stage(setup: Setup, facts: list[str]) -> list[str]:
    """The record lines for a position, or for a deal if a fact is like "start 9H".

    A hand that is not stated gets ordinary cards. The first player moves, and the last deals.
    """
    turn = [fact for fact in facts if fact.lower().endswith(("to move", "to add"))]
    start = [fact for fact in facts if fact.lower().startswith("start")]
    others = [fact for fact in facts if fact not in turn + start]
    holders = {fact.lower().partition(" hold")[0] for fact in others}
    spare, size = _spare_cards(facts), setup.options["hand_size"] if start else SPARE_HAND
    for name in setup.players:
        if name.lower() not in holders:
            others.append(f"{name} holds {' '.join(islice(spare, size))}")
    words = " ".join(facts).lower().split()
    if "points" in words and "round" not in words and not start:
        others.append("round 4")  # nobody has points in the first
    if start:
        return [f"{setup.players[-1]} deals", *others, *start]
    return ["position", *others, *(turn or [f"{setup.players[0]} to move"])]


def _spare_cards(facts: list[str]) -> Iterator[Card]:
    """The cards that no fact names: ordinary ones first, and last those of the pile's suit."""
    named = {card for fact in facts for card in _cards_in(fact)}
    piles = [fact for fact in facts if fact.lower().startswith(("pile", "start"))]
    suits = {card.suit for fact in piles for card in _cards_in(fact)}
    spare = [card for card in shuffled(PLAIN_CARDS, 1, "spare") if card not in named]
    return iter(
        sorted(spare, key=lambda card: (card.rank not in ORDINARY_RANKS, card.suit in suits))
    )


def _cards_in(fact: str) -> Iterator[Card]:
    for word in fact.replace(",", " ").split():
        with suppress(TutorError):
            yield read_card(word)
