"""Why a game may not count for somebody who sat at its table."""

from collections import Counter
from collections.abc import Collection
from enum import Enum

from tutor.engine.game import Game, timeline_of

Decision = tuple[int, int]  # a seat, and how many decisions it had made before


class Void(Enum):
    """Each has its words for the teacher, and those for the pupil."""

    COMPUTER = (
        "The computer made most of their moves.",
        "It does not count for you, as the computer made most of your moves.",
    )
    LATE = (
        "They took a seat late in the game.",
        "It does not count for you, as you took your seat late.",
    )
    REPLACED = (
        "Their result with real cards counts instead.",
        "It does not count for you, as your result with real cards counts instead.",
    )
    NO_SCORE = (
        "No score was entered for them.",
        "It does not count for you, as no score was entered for you.",
    )
    UNFINISHED = "The game is not finished.", ""

    def __init__(self, for_teacher: str, for_pupil: str) -> None:
        self.for_teacher, self.for_pupil = for_teacher, for_pupil


def decisions(game: Game) -> dict[Decision, int]:
    """Every decision so far, in order, with the index of its line."""
    found, made = {}, Counter[int]()
    for index, (seat, _, move, _) in enumerate(timeline_of(game).lines):
        if move and seat is not None:
            found[seat, made[seat]] = index
            made[seat] += 1
    return found


def played_for(game: Game, stood_in: Collection[Decision]) -> list[int]:
    """The seats for which the computer made most of the choices, or whose person made none.

    A move with no alternative, such as most passes in a chain, is nobody's choice.
    """
    timeline, seats, theirs = timeline_of(game), {seat for seat, _ in stood_in}, set(stood_in)
    own, computers = Counter[int](), Counter[int]()
    for decision, index in decisions(game).items():
        if decision[0] in seats and timeline.rules.legal_moves(timeline.moment(index).state)[1:]:
            (computers if decision in theirs else own)[decision[0]] += 1
    return sorted(seat for seat in seats if computers[seat] > own[seat] or not own[seat])
