"""What is kept for a learner's review: a missed puzzle, a decision to retry, or an exercise."""

from dataclasses import replace
from typing import NamedTuple

from tutor.coach.coaching import reasons_of
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import read_exercise
from tutor.course.training.decisions import CardPrice, decision_exercise, price_exercise
from tutor.course.training.dilemmas import dilemmas
from tutor.course.training.puzzles import puzzle_from
from tutor.course.training.stored_facts import read_facts, refusing_damage, write_facts
from tutor.drawing.price import FairPrice
from tutor.engine import catalogue
from tutor.engine.position import View
from tutor.engine.timeline import Timeline
from tutor.records import read

_THE_ONLY_ONE = "The coach says: “{}”"
_ONE_OF_SEVERAL = "More than one move will do, and the coach's own choice is: “{}”"


class Retried(NamedTuple):
    """A decision from a game that was reviewed."""

    position: str  # the game's record up to there
    number: int  # of the move, from 1
    played: str
    sound: tuple[str, ...]  # the best move, and any others that are no mistake
    reason: tuple[object, ...]  # the coach's facts
    theme: str  # of the mistake that was made, or could have been
    fair: FairPrice | None = None

    @property
    def view(self) -> View:
        timeline = Timeline.of(read(self.position))
        return timeline.view(timeline.state.turn or 0)

    @property
    def facts(self) -> str:
        return write_facts(self.view.game, self)

    def exercise(self) -> Exercise:
        game, title = self.view.game, f"Move {self.number}, once more"
        hints = [each.hint for each in dilemmas(game, self.theme)]
        if self.fair:
            exercise = self._for_the_price(self.fair, title, hints)
        else:
            exercise = self._for_the_move(title, hints)
        return replace(exercise, facts=self.facts)

    def _for_the_price(self, fair: FairPrice, title: str, hints: list[str]) -> Exercise:
        price = CardPrice(fair, ((fair.pot, self.reason),))
        exercise = price_exercise(read(self.position), price, title=title, hints=hints)
        # However near it is, an answer that would repeat the mistake is not right.
        right = exercise.price
        assert right
        if fair.price is None or fair.pot < fair.price:
            right = right._replace(lowest=max(right.lowest, fair.pot + 1))
        elif right.highest is None or right.highest > fair.pot:
            right = right._replace(highest=fair.pot)
        return replace(exercise, price=right)

    def _for_the_move(self, title: str, hints: list[str]) -> Exercise:
        view, record = self.view, read(self.position)
        best = catalogue.ruleset(view.game).parse_move(self.sound[0])
        why = reasons_of(view.game).in_brief(view, best, self.reason)
        again = self.played in view.moves and self.played not in self.sound
        return decision_exercise(
            record,
            len(record.entries),
            self.sound,
            title=title,
            question="What is the best move here?",
            praise=(_ONE_OF_SEVERAL if self.sound[1:] else _THE_ONLY_ONE).format(why),
            mistakes={self.played: "That was the mistake in the game."} if again else {},
            hints=hints,
        )


def read_retried(line: str) -> Retried:
    _, values = read_facts(line, Retried, FairPrice)
    with refusing_damage():
        (retried,) = values
        return Retried(*retried)


def read_kept(text: str) -> Exercise:
    """The tutor's own are kept as facts. Earlier releases kept them as exercises, words and all."""
    if not text.startswith("["):
        return read_exercise(text)
    game, values = read_facts(text, Retried, CardPrice, FairPrice)
    with refusing_damage():
        kept = values[0] if isinstance(values[0], Retried) else puzzle_from(game, values)
        return kept.exercise()
