"""What the real table needs from a game: a `ScoreOnly`, and perhaps a `MoveByMove`.

Either way a pad holds the game as far as it has been entered, and is saved after every change.
A button in the game's HTML reports "enter:TEXT", and the pad is then given `click(TEXT)`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol

from tutor.drawing.markup import Markup, html
from tutor.engine.catalogue import MissingPart, Part
from tutor.engine.own_types import S_contra, V_contra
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


class PadField(NamedTuple):
    label: str
    text: str
    example: str
    question: str  # an id. When it changes, the field gets the focus.


class PadButton(NamedTuple):
    label: str
    click: str


class ScoringPad(Pad, Protocol):
    """A pad that draws itself, as HTML. The first of its buttons is the way on."""

    buttons_first: bool  # they go above the table, with its field, clear of a phone's keyboard

    def field(self) -> PadField | None: ...
    def type_in(self, text: str, /) -> None: ...
    def buttons(self) -> list[PadButton]: ...
    def banner(self) -> Markup: ...
    def table(self) -> Markup: ...
    def sheet(self) -> Markup: ...


@dataclass(frozen=True, kw_only=True)
class _RealTable:
    purpose: str  # heads the form that starts a game
    order: str  # says in which order to name the players
    options: tuple[str, ...]  # those of the game's that matter to it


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
    """Only what is left at the end of a round or game is entered."""

    start: Callable[[Setup], ScoringPad]
    loads: Callable[[str], ScoringPad]  # reads what `dumps` wrote


score_pad_of = Part[ScoreOnly]("table.real_table:SCORE_PAD")
following_of = Part[MoveByMove[Any, Any]]("table.following:FOLLOWING")


def asking(banner: Markup, field: PadField) -> Markup:
    return html('<div data-start="{}">{}</div>', field.question, banner)


def can_be_followed(game: str) -> bool:
    try:
        following_of(game)
    except MissingPart:
        return False
    return True
