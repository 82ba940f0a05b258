"""What lies on a No Thanks! table, and the two moves."""

from dataclasses import dataclass
from functools import lru_cache

from tutor.engine.moves import Move
from tutor.engine.position import Position

CARDS = range(3, 36)
CARDS_PLAYED = 24
NEVER_DEALT_IN_TACTICAL = (10, 20, 30)
_TACTICAL_DECK = [card for card in CARDS if card not in NEVER_DEALT_IN_TACTICAL]


class Decision(Move):
    @property
    def label(self) -> str:
        return "Take" if self == "take" else "No thanks!"


TAKE = Decision("take")
PASS = Decision("pass")


@dataclass(kw_only=True, init=False, eq=False, repr=False)
class PublicFacts(Position):
    """What everybody can see."""

    cards: tuple[tuple[int, ...], ...]  # each seat's taken cards, lowest first
    offered: int | None = None
    pot: int = 0  # counters on the offered card
    cards_left: int = len(CARDS)  # face down in the deck
    scored: int = 0  # how many seats have shown their counters at the end

    @property
    def deck(self) -> list[int]:
        """Every card that can be dealt with these options."""
        return list(_TACTICAL_DECK if self.options["tactical"] else CARDS)

    @property
    def unseen(self) -> tuple[int, ...]:
        """The cards that are still in the deck or were removed; nobody knows which."""
        return _unseen(self.cards, self.offered, self.options["tactical"])

    @property
    def starting_counters(self) -> int:
        return 10 if self.options["tactical"] else {6: 9, 7: 7}.get(len(self.players), 11)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.players)


@dataclass(kw_only=True, repr=False)
class State(PublicFacts):
    """That, and what is hidden."""

    counters: tuple[int, ...]
    turner: int = 0  # the seat that turns up the next card


@lru_cache(maxsize=64)
def _unseen(
    taken: tuple[tuple[int, ...], ...], offered: int | None, tactical: int
) -> tuple[int, ...]:
    deck = _TACTICAL_DECK if tactical else CARDS
    return tuple(sorted(set(deck).difference((offered,), *taken)))
