"""What a question's picture needs. That follows from what is asked, by each game's own rule."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from tutor.course.exercises.exercise import Exercise, Kind
from tutor.course.exercises.playing import Run, asked, predicted
from tutor.course.exercises.quantities import Measure, Outcome, read_goal
from tutor.drawing.pieces import WHOLE_TABLE, Needed
from tutor.engine.catalogue import Part


class Posing(NamedTuple):
    """A question, as far as its picture depends on it."""

    measures: tuple[Measure, ...]  # what is asked for or aimed at; none if cards are to be picked
    # What is played before the answer. It is not known if the learner moves, or in a class test.
    outcome: Outcome[Any] | None
    by_move: bool  # the learner makes one move, and nobody else does
    words: str
    named: frozenset[int]  # the other seats that the words speak of

    def asks_only(self, *phrases: str) -> bool:
        return all(each.quantity.phrase in phrases for each in self.measures)


needs_of = Part[Callable[[Any, Posing], Needed]]("teaching.needs:needed")


@lru_cache(maxsize=256)
def needed_by(exercise: Exercise) -> Needed:
    """The whole table, wherever the tutor cannot tell what the answer depends on."""
    if exercise.pictured_as:
        return needed_by(exercise.pictured_as)
    if not exercise.position or exercise.all_open or is_from_a_game(exercise):
        return WHOLE_TABLE
    players, outcome = exercise.record.setup.players, None
    measures = [read_goal(exercise.game, players, goal).measure for goal in exercise.goals]
    if exercise.quantity:
        measures = [asked(exercise)]
        outcome = predicted(exercise).outcome if exercise.has_answers else None
    others_move = exercise.moves > 1 or exercise.others or exercise.replies
    if others_move or not (measures or exercise.kind is Kind.PICK):
        return WHOLE_TABLE
    words, view = exercise.question, Run(exercise).view()
    named = frozenset(seat for seat, name in enumerate(players) if name in words) - {view.seat}
    posing = Posing(tuple(measures), outcome, bool(exercise.goals), words, named)
    return needs_of(exercise.game)(view, posing)


def is_from_a_game(exercise: Exercise) -> bool:
    """Whether moves led to its position, so that there are scores and a history to look up."""
    return bool(exercise.position) and any(each.line.move for each in exercise.record.entries)
