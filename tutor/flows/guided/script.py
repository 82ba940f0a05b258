"""What a guided game is made of. A game's own is in its teaching/first_game.py."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic

from tutor.drawing.controls import V
from tutor.drawing.pieces import WHOLE_TABLE, Needed
from tutor.engine.catalogue import Part
from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import Event, Move
from tutor.engine.position import View
from tutor.records import loads

SCORES = "scores"
END = "end"  # in place of a step's id, once all are done


@dataclass(frozen=True)
class ScriptLesson:
    """The banner states the `rule`, above a `text` about the table.

    Places and answers are filed under the `id`, so it never changes.
    """

    id: str
    rule: str
    text: str
    teaches: tuple[str, ...] = ()  # the rules that the learner has met from here on
    asks_about: tuple[str, ...] = ()  # the main rule first; none if the banner dictates the answer


@dataclass(frozen=True, kw_only=True)
class Stop(ScriptLesson):
    """Play stands still for it: if `early`, before the last move has had its effect."""

    early: bool = False


@dataclass(frozen=True, kw_only=True)
class ScriptQuestion(Stop):
    replies: Mapping[str, str]  # to each answer on offer; answers are stored by their number
    right: str
    clue: str = ""  # stands in for a rule that is the answer, until that has been given
    scene: str = ""  # the record of a table to imagine
    needed: Needed = WHOLE_TABLE  # of that table

    def imagined(self, *, answered: bool) -> View:
        """The scene's last move, or else its last card, comes with the right answer."""
        timeline = timeline_of(loads(self.scene))
        held = timeline.last_decision()
        held = len(timeline.lines) - 1 if held is None else held
        return timeline.view(0, timeline.moment(held + answered))


@dataclass(frozen=True, kw_only=True)
class Choice(ScriptLesson):
    """The learner has to find `move`. The rules explain the moves that they forbid.

    If it is `free`, any move is played, and the script has a path for each.
    """

    move: str
    praise: str = ""
    hint: str
    replies: Mapping[str, str] = field(default_factory=dict)  # by how other legal moves begin
    free: bool = False

    def objection(self, move: str) -> str:
        if self.free or move == self.move:
            return ""
        return next(text for start, text in self.replies.items() if move.startswith(start))


Step = Stop | Choice | str  # text is a computer's move


@dataclass(frozen=True, kw_only=True)
class Script(Generic[V]):
    """The learner has the first seat. After a path's steps they play freely, until the `ending`."""

    deal: str  # a record, up to the first decision
    paths: Sequence[Sequence[Step]]  # they are the same up to a free choice
    ending: Sequence[Stop]
    numbered: int  # steps were once stored by number: so many, along the first path and the ending
    rules: Mapping[str, tuple[str, str]]  # by id: a word in bold, and the rest of one short line
    needs: Mapping[str, str]  # the rule that must be met before a button, or the SCORES, show
    untold: tuple[type[Event], ...]  # events that would give an answer away, or use unmet words
    prompt: Callable[[V], str]  # in free play
    remark: Callable[[V, Move], str]  # a plain fact about a free move, if there is one to state

    def new_game(self) -> Game:
        return loads(self.deal)

    @cached_property
    def lessons(self) -> dict[str, Stop | Choice]:
        """By id."""
        steps = (step for path in (*self.paths, self.ending) for step in path)
        return {step.id: step for step in steps if not isinstance(step, str)}

    def path_of(self, moves: Sequence[str]) -> Sequence[Step] | None:
        """The first that these moves have kept to."""
        for path in self.paths:
            if all(made == due for made, due in zip(moves, moves_in(path), strict=False)):
                return path
        return None

    def id_of(self, stored: int | str) -> str:
        if isinstance(stored, str):
            return stored
        return first_id([*self.paths[0], *self.ending][stored : self.numbered])


script_of = Part[Script[Any]]("teaching.first_game:SCRIPT")


def move_of(step: Step) -> str | None:
    return step if isinstance(step, str) else step.move if isinstance(step, Choice) else None


def moves_in(steps: Sequence[Step]) -> list[str]:
    return [move for step in steps if (move := move_of(step))]


def first_id(steps: Sequence[Step]) -> str:
    return next((step.id for step in steps if not isinstance(step, str)), END)
