"""The test that ends each game's course."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise, Kind
from tutor.course.progress.tries import Attempt, FinalResult, TryResult
from tutor.engine import catalogue
from tutor.engine.chance import shuffled


class FinalPaper(NamedTuple):
    """A test's questions, and the attempts at them so far. Only the first at each counts."""

    questions: Sequence[Exercise]
    attempts: Sequence[Attempt] = ()

    @property
    def answers(self) -> dict[str, Attempt]:
        ids = {each.id for each in self.questions}
        return {each.exercise: each for each in reversed(self.attempts) if each.exercise in ids}

    @property
    def unanswered(self) -> list[Exercise]:
        answers = self.answers
        return [each for each in self.questions if each.id not in answers]

    def result(self) -> FinalResult:
        wrong = [each for each in self.answers.values() if each.result != TryResult.RIGHT]
        missed = tuple(dict.fromkeys(rule for each in wrong for rule in each.rules))
        score = len(self.answers) - len(wrong)
        return FinalResult(0, self.questions[0].game, score, len(self.questions), missed)


def paper(game: str, seed: int) -> list[Exercise]:
    """A question on each rule, in the order in which they are taught."""
    # A listed move is somebody's judgement, and a test is about the rules.
    pool = sorted(shuffled(library.exercises(game), seed), key=lambda e: e.kind is Kind.ACCEPT)
    chosen: list[Exercise] = []
    for rule in catalogue.rules(game):
        about = [each for each in pool if rule.id in each.rules and each not in chosen]
        chosen += sorted(about, key=lambda each: each.rules[0] != rule.id)[:1]
    return chosen


def paper_in_hand(
    game: str, attempts: Sequence[Attempt], results: Sequence[FinalResult]
) -> FinalPaper:
    """The paper that comes after a learner's finished tests, with their answers to it."""
    left = deque(each for each in attempts if each.source == "test" and each.game == game)
    finished = [result for result in results if result.game == game]
    # Each result used up so many answers. Its time alone would not do, as a clock can be wrong.
    for result in finished:
        used: set[str] = set()
        while left and len(used) < result.questions and left[0].time <= result.time:
            used.add(left.popleft().exercise)
    return FinalPaper(paper(game, len(finished)), list(left))
