"""What each option does, from the position's own numbers. It simulates and recommends nothing."""

from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, NamedTuple, Protocol, TypeVar

from tutor.drawing.options import Glance
from tutor.engine.catalogue import Part
from tutor.engine.moves import Move
from tutor.engine.own_types import V_contra
from tutor.engine.position import View, checked_view, with_item
from tutor.engine.words import is_you

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class ExplainedMove:
    """A legal move, explained."""

    move: Move
    title: str
    text: str
    rules: tuple[str, ...]
    working: tuple[str, ...] = ()  # lines of arithmetic
    group: str = ""  # options with the same group have the same text, and are shown as one
    _: KW_ONLY
    facts: object = field(repr=False)  # what the words are made from: see the game's hints.py
    glance: Glance = field(repr=False)  # options with the same glance share one line of the panel
    under: Glance | None = field(default=None, repr=False)  # the entry that it is folded into
    outcome: str = field(default="", repr=False)  # what it makes certain, such as "goes out"


class Note(NamedTuple):
    """Something to know that is no option, such as why a card cannot be played."""

    title: str
    text: str
    rules: tuple[str, ...]


class Hint(NamedTuple):
    options: tuple[ExplainedMove, ...]
    notes: tuple[Note, ...]


class Hints(Protocol[V_contra]):
    def explain(self, view: V_contra, /) -> Hint: ...


hints_of = Part[Hints[Any]]("wording.hints")


def hint(view: View) -> Hint:
    """What each legal move in a `view` would do. It simulates and recommends nothing.

    `.options` is in the order of `legal_moves()`, each with `.move`, `.text` and `.rules`. `.notes`
    adds such things as why a card cannot be played.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> [option.move for option in tutor.hint(game.view("Ann")).options]
    ['take', 'pass']
    """
    if not checked_view(view).moves:
        return Hint((), ())
    return hints_of(view.game).explain(addressed(view))


def addressed(view: V) -> V:
    """The view with its own seat called "You", so that sentences speak to that player."""
    # Quotes tell another seat that is called "You" from the one that is spoken to.
    names = tuple(f'"{name}"' if is_you(name) else name for name in view.players)
    return replace(view, players=with_item(names, view.seat, "You"))
