"""What the real table needs from a game: a `MoveByMove` or a `ScoreOnly`.

Either way a pad holds the game as far as it has been entered, and is saved after every change.
A button in the game's HTML reports "enter:TEXT", and the pad is then given `click(TEXT)`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from tutor.drawing.markup import Markup
from tutor.engine.catalogue import Part
from tutor.engine.own_types import S_contra, V_contra
from tutor.engine.position import Position
from tutor.engine.setup import Setup
from tutor.records.transcript import Transcript


class Pad(Protocol):
    """A step that cannot be taken raises TutorError, and changes nothing."""

    setup: Setup
    unwritten: Any  # what `dumps` leaves out but the next click or Undo depends on, fit for JSON

    @property
    def can_undo(self) -> bool: ...

    def click(self, text: str, /) -> None: ...
    def undo(self) -> None: ...
    def dumps(self) -> str: ...


class ScoringPad(Pad, Protocol):
    """A pad that draws itself, as HTML."""

    finish_label: str  # the button that ends a round

    @property
    def state(self) -> Position: ...

    def finish(self) -> None: ...
    def banner(self) -> Markup: ...
    def table(self) -> Markup: ...
    def sheet(self) -> Markup: ...


@dataclass(frozen=True, kw_only=True)
class _RealTable:
    purpose: str  # heads the form that starts a game
    order: str  # says in which order to name the players


@dataclass(frozen=True, kw_only=True)
class MoveByMove(_RealTable, Generic[V_contra, S_contra]):
    """Every card and decision is entered, so there are hints, a record and a review."""

    question: str  # asked while chance is to move
    turner: Callable[[S_contra], str]  # a sentence on who acts for chance
    # Rows of buttons, each for a line of chance as a record spells it. The flag enables those
    # that have been entered already, in place of the others.
    chance_buttons: Callable[[V_contra, bool], list[list[Markup]]]

    def start(self, setup: Setup) -> Transcript:
        return Transcript(setup)

    def loads(self, text: str) -> Transcript:
        return Transcript.loads(text)


@dataclass(frozen=True, kw_only=True)
class ScoreOnly(_RealTable):
    """Hands are hidden or play is too quick to follow, so only the scores are entered."""

    start: Callable[[Setup], ScoringPad]
    loads: Callable[[str], ScoringPad]  # reads what `dumps` wrote


real_table_of = Part[MoveByMove[Any, Any] | ScoreOnly]("table.real_table:REAL_TABLE")
