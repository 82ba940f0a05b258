"""All that a game gives the rest of the tutor. Each game's `spec.py` has one `GameSpec`, `SPEC`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from tutor.engine.position import Position, View

if TYPE_CHECKING:
    from tutor.classroom.authoring.layout import LayingOut as LayingOut
    from tutor.coach.bots import Players as Players
    from tutor.coach.chances import WholeTable as WholeTable
    from tutor.coach.coaching import Coaching as Coaching
    from tutor.coach.coaching import Penalties as Penalties
    from tutor.coach.coaching import Reasons as Reasons
    from tutor.coach.decision_rows import Row as Row
    from tutor.coach.hints import Hints as Hints
    from tutor.coach.themes import Theme as Theme
    from tutor.course.drills import Topic as Topic
    from tutor.course.exercises.quantities import HandQuestions as HandQuestions
    from tutor.course.exercises.quantities import Questions as Questions
    from tutor.course.lessons.demos import Staging as Staging
    from tutor.course.lessons.experiments import Finding as Finding
    from tutor.course.lessons.guesses import Guess as Guess
    from tutor.course.lessons.sandboxes import Sandbox as Sandbox
    from tutor.course.lessons.syllabus import Syllabus as Syllabus
    from tutor.course.training.dilemmas import Puzzles as Puzzles
    from tutor.drawing.controls import Controls as Controls
    from tutor.drawing.pads import MoveByMove as MoveByMove
    from tutor.drawing.pads import ScoreOnly as ScoreOnly
    from tutor.drawing.pieces import Look as Look
    from tutor.drawing.still import Spot as Spot
    from tutor.drawing.summary import Summary as Summary
    from tutor.drawing.table import Picture as Picture
    from tutor.engine.ruleset import Ruleset as Ruleset
    from tutor.flows.guided.script import Script as Script
    from tutor.records.replaying import Replaying as Replaying

V = TypeVar("V", bound=View)
S = TypeVar("S", bound=Position)


class GameSpec(Generic[V, S]):
    """`V` and `S` are the game's own view and state. The parts are in the order to write them.

    Each method imports its part, so that playing a game loads no charts, widgets or compiler. A
    part that is a Protocol is usually a module. mypy names the parts that a game lacks, but this is
    no ABC, so a game that is half written can already be played.
    """

    @abstractmethod
    def ruleset(self) -> Ruleset:
        raise NotImplementedError

    @abstractmethod
    def picture(self) -> Picture[V]:
        raise NotImplementedError

    @abstractmethod
    def sketch(self) -> Callable[[V, Look], list[Spot]]:
        raise NotImplementedError

    @abstractmethod
    def controls(self) -> Controls[V]:
        raise NotImplementedError

    @abstractmethod
    def hints(self) -> Hints[V]:
        raise NotImplementedError

    @abstractmethod
    def players(self) -> Players[V]:
        raise NotImplementedError

    @abstractmethod
    def coaching(self) -> Coaching[V]:
        raise NotImplementedError

    @abstractmethod
    def reasons(self) -> Reasons[V]:
        raise NotImplementedError

    @abstractmethod
    def themes(self) -> Mapping[str, Theme]:
        raise NotImplementedError

    @abstractmethod
    def columns(self) -> Callable[[V], Row]:
        raise NotImplementedError

    @abstractmethod
    def replaying(self) -> Replaying[S]:
        raise NotImplementedError

    @abstractmethod
    def questions(self) -> Questions[V, S]:
        raise NotImplementedError

    @abstractmethod
    def drills(self) -> Sequence[Topic]:
        raise NotImplementedError

    @abstractmethod
    def puzzles(self) -> Puzzles:
        raise NotImplementedError

    @abstractmethod
    def syllabus(self) -> Syllabus:
        raise NotImplementedError

    @abstractmethod
    def first_game(self) -> Script[V]:
        raise NotImplementedError

    @abstractmethod
    def staging(self) -> Staging:
        raise NotImplementedError

    @abstractmethod
    def sandboxes(self) -> Mapping[str, Callable[..., Sandbox]]:
        raise NotImplementedError

    @abstractmethod
    def experiments(self) -> Mapping[str, Callable[..., Finding]]:
        raise NotImplementedError

    @abstractmethod
    def guesses(self) -> Mapping[str, Guess]:
        raise NotImplementedError

    @abstractmethod
    def summary(self) -> Summary:
        raise NotImplementedError

    @abstractmethod
    def lengths(self) -> dict[str, dict[str, int]]:
        raise NotImplementedError

    @abstractmethod
    def laying_out(self) -> LayingOut[S]:
        raise NotImplementedError

    @abstractmethod
    def real_table(self) -> MoveByMove[V, S] | ScoreOnly:
        raise NotImplementedError

    # Only some games need these.

    def whole_table(self) -> WholeTable[S]:
        raise NotImplementedError

    def penalties(self) -> Penalties[V]:
        raise NotImplementedError

    def hand_questions(self) -> HandQuestions[V]:
        raise NotImplementedError

    def still_picture(self) -> Callable[[View], str]:
        """How a `Game` shows itself in a notebook."""
        from tutor.drawing.table import still_picture

        return still_picture
