"""What a guided game is made of. A game's own is in its teaching/first_game.py.

Each step has a `rule`, which the banner states, above a `text` about the table. `teaches` are the
ids of the rules that the learner has met from that step on.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from tutor.drawing.controls import V
from tutor.engine.catalogue import Part
from tutor.engine.game import Game
from tutor.engine.moves import Event, Move
from tutor.records import loads


@dataclass(frozen=True)
class ScriptLesson:
    rule: str
    text: str
    teaches: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Stop(ScriptLesson):
    """Play stands still for it: if `early`, before the last move has had its effect."""

    early: bool = False


@dataclass(frozen=True, kw_only=True)
class ScriptQuestion(Stop):
    replies: Mapping[str, str]  # to each answer on offer
    right: str


@dataclass(frozen=True, kw_only=True)
class Choice(ScriptLesson):
    """The learner has to find `move`. The rules explain the moves that they forbid."""

    move: str
    praise: str = ""
    hint: str
    replies: Mapping[str, str] = field(default_factory=dict)  # by how other legal moves begin

    def reply(self, move: str) -> str:
        return next(text for start, text in self.replies.items() if move.startswith(start))


Step = Stop | Choice | str  # text is a computer's move


@dataclass(frozen=True, kw_only=True)
class Script(Generic[V]):
    """The learner has the first seat. After the steps they play on freely, until the `ending`."""

    deal: str  # a record, up to the first decision
    steps: Sequence[Step]
    ending: Sequence[Stop]
    rules: Mapping[str, tuple[str, str]]  # by id: a word in bold, and the rest of one short line
    needs: Mapping[str, str]  # the rule that must be met before a button, or the SCORES, show
    untold: tuple[type[Event], ...]  # events that would give an answer away, or use unmet words
    prompt: Callable[[V], str]  # in free play
    remark: Callable[[V, Move], str]  # a plain fact about a free move, if there is one to state

    def new_game(self) -> Game:
        return loads(self.deal)


SCORES = "scores"
script_of = Part[Script[Any]]("teaching.first_game:SCRIPT")


def move_of(step: Step) -> str | None:
    return step if isinstance(step, str) else step.move if isinstance(step, Choice) else None
