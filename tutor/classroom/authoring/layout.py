"""A position while a teacher is still laying it out, so it may be impossible.

Each game's `laying_out` part says where cards can go and what else can be set, and turns a layout
into position lines. Only the rules say whether those lines are a position.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, Self

from tutor.drawing.markup import Markup
from tutor.engine.catalogue import Part
from tutor.engine.errors import TutorError
from tutor.engine.own_types import S_contra
from tutor.engine.position import Position
from tutor.engine.record import Record
from tutor.engine.setup import Setup, make_setup
from tutor.records import read, write

Value = int | str | None


class CardPlace(NamedTuple):
    """Somewhere to put cards. A `single` place holds one, so the next card replaces it."""

    key: str
    title: str
    single: bool = False


class Setting(NamedTuple):
    """One of a list of labelled values, the first by default. With no list, any number."""

    key: str
    title: str
    choices: Sequence[tuple[str, Value]] = ()


@dataclass
class Layout:
    """Keys count seats rather than name them, so that renaming a player moves no card."""

    game: str
    players: list[str]
    options: dict[str, int] = field(default_factory=dict)
    seed: int = 1
    cards: dict[str, list[str]] = field(default_factory=dict)
    values: dict[str, Value] = field(default_factory=dict)

    @classmethod
    def of(cls, setup: Setup, state: Position) -> Self:
        """The position that a game stands in."""
        setup.rules.write_position(state)  # refuses a moment that position lines cannot describe
        layout = cls(setup.game, list(setup.players), dict(setup.options), setup.seed)
        layout.cards, layout.values = layout.part.read_state(state)
        return layout

    @property
    def part(self) -> "LayingOut[Any]":
        return laying_out_of(self.game)

    def places(self) -> list[CardPlace]:
        return list(self.part.places(self))

    def settings(self) -> list[Setting]:
        return list(self.part.settings(self))

    def at(self, place: str) -> list[str]:
        return self.cards.get(place, [])

    def value(self, setting: Setting) -> Value:
        """What is set, or the default if that is no longer among the choices."""
        chosen = self.values.get(setting.key)
        if not setting.choices:
            return chosen or 0
        values = [value for _, value in setting.choices]
        return chosen if chosen in values else values[0]

    def chosen(self) -> dict[str, Any]:
        return {setting.key: self.value(setting) for setting in self.settings()}

    def seats(self) -> list[tuple[str, Value]]:
        """The players, as the choices of a setting."""
        return [(name, seat) for seat, name in enumerate(self.players)]

    def holders(self, card: str) -> list[CardPlace]:
        return [place for place in self.places() for each in self.at(place.key) if each == card]

    def put(self, card: str, key: str) -> None:
        """Lay a card in a place. If every copy is laid already, one moves here, or leaves here."""
        place = next(place for place in self.places() if place.key == key)
        # The cards of a seat that has gone were kept until now, as a name may only be retyped.
        self.cards = {p.key: self.cards[p.key] for p in self.places() if p.key in self.cards}
        holders = self.holders(card)
        if len(holders) >= self.part.DECK.count(card):
            self.remove(card, key if place in holders else holders[0].key)
            if place in holders:
                return
        self.cards[key] = [card] if place.single else [*self.at(key), card]

    def remove(self, card: str, key: str) -> None:
        if card in self.at(key):
            self.cards[key].remove(card)

    def check(self) -> None:
        """Refuse a stored layout with an impossible table, or cards that the game does not have."""
        make_setup(self.game, self.players, self.seed, self.options)
        if not {card for cards in self.cards.values() for card in cards} <= set(self.part.DECK):
            raise TutorError(f"it has a card that {self.game} does not have")

    def text(self) -> str:
        """The header and the position, as a record spells them."""
        header = write(Record(make_setup(self.game, self.players, self.seed, self.options)))
        return "\n".join([header, "position", *self.part.lines(self), ""])

    def record(self) -> Record:
        """The position, or a TutorError that says why it is impossible."""
        for place in self.places():
            if place.single and not self.at(place.key):
                raise TutorError(f"“{place.title}” needs a card: click one in the deck")
        return read(self.text())


class LayingOut(Protocol[S_contra]):
    @property
    def DECK(self) -> Sequence[str]: ...

    @property
    def ROWS(self) -> Sequence[Sequence[str]]:
        """The different cards, as the editor shows them."""

    def drawn(self, card: str, /) -> tuple[Markup, str]:
        """A card as HTML, and its spoken name."""

    def places(self, layout: Layout, /) -> list[CardPlace]: ...
    def settings(self, layout: Layout, /) -> list[Setting]: ...
    def lines(self, layout: Layout, /) -> list[str]: ...

    def read_state(self, state: S_contra, /) -> tuple[dict[str, list[str]], dict[str, Value]]:
        """The `cards` and `values` of a layout."""


laying_out_of = Part[LayingOut[Any]]("teaching.laying_out")
