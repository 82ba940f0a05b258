"""What a game tells a table about its buttons and clicks, in its `controls` module."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, TypeVar

from tutor.drawing import pieces
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.engine.catalogue import Part
from tutor.engine.errors import TutorError
from tutor.engine.moves import Move
from tutor.engine.position import View

V = TypeVar("V", bound=View)


class MoveChoice(NamedTuple):
    move: Move
    label: str
    drawn: Markup  # a card


class Chooser(NamedTuple):
    """A question that a click raises, such as which suit to name."""

    title: str
    rows: tuple[tuple[MoveChoice, ...], ...]

    def drawn(self, *, can_cancel: bool) -> Markup:
        rows = (
            pieces.fan(pieces.card_button(it.drawn, it.label, f"choose:{it.move}") for it in row)
            for row in self.rows
        )
        cancel = html('<button type="button" class="ct-cancel" data-click="cancel">Cancel</button>')
        return html(
            '<div class="ct-chooser" role="dialog" aria-label="{0}">'
            "<div><b>{0}</b>{1}</div>{2}</div>",
            self.title,
            cancel if can_cancel else NOTHING,
            join(rows),
        )


class Controls(ABC, Generic[V]):
    """The defaults suit a game that is played with buttons alone."""

    buttons: tuple[Move, ...]  # the moves that have a button, named by its label
    switch = ""  # the name of a switch that is set before a move and changes it

    @abstractmethod
    def prompt(self, view: V) -> tuple[str, str]:
        """What the seat must decide, addressed to its player, and the rule that says so."""

    def click(self, view: V, card: str) -> Move | Chooser:
        """The move, right or wrong, that a click on a card in the hand means, or a question."""
        raise TutorError(f"cards are not played by hand in {view.game}: use the buttons")

    def opening_choice(self, view: V) -> Chooser | None:
        """A question that is the whole decision, and so opens by itself."""
        return None

    def switched(self, move: Move, *, on: bool) -> Move:
        return move

    def as_mistake(self, view: V, move: Move) -> Move | None:
        """What a wrong move becomes in strict play, if the rules have a penalty for it."""
        return None

    def warning(self, view: V, move: Move) -> tuple[str, str] | None:
        """Why coached play holds back a move that would bring a penalty, and the rule."""
        return None

    def is_out(self, view: V) -> bool:
        """Whether the seat has left a game that goes on."""
        return False

    def secret_news(self, before: V, now: V) -> str:
        """What the seat alone has learnt between two views, as a sentence."""
        return ""

    def declining(self, view: V) -> Move | None:
        """The move that declines, where the rules ask everybody in turn."""
        return None

    def automatic(self, view: V) -> tuple[Move, str] | None:
        """A move that the table makes for a lone learner, and the words that say so."""
        return None


controls_of = Part[Controls[Any]]("table.controls:CONTROLS")
