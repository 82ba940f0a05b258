"""A paper of questions with one try at each, and the result at the end."""

from contextlib import suppress
from functools import partial

from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise
from tutor.course.final_test import paper_in_hand
from tutor.course.learner.learner import Learner
from tutor.course.lessons.syllabus import syllabus_of
from tutor.course.progress.outcomes import QuestionOutcome, stars_for_score
from tutor.course.progress.tries import Try, TryResult
from tutor.drawing.course.ending import ending, lessons_to_revisit
from tutor.drawing.course.question import tally
from tutor.drawing.markup import Markup
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.flows.door import Door
from tutor.flows.flow import Action, Frame, Memory
from tutor.flows.links import link
from tutor.flows.questions.ending import ending_frame, next_link, rule_lines
from tutor.flows.questions.run_flow import RunFlow


class FinalTestRun(RunFlow):
    """Where it stands is read from what is saved. A result stays until the test is taken again."""

    remembers = (*RunFlow.remembers, "_known", "_number", "shows_result")
    source = "test"
    learner: Learner

    def __init__(self, door: Door, learner: Learner, game: str) -> None:
        super().__init__(door, learner, test=True)
        self._door, self.game = door, game
        self._go_on()

    def recall(self, memory: Memory) -> None:
        if memory["known"] == self._known:
            super().recall(memory)

    def refresh(self) -> None:
        if self._read_paper() != self._known:
            self._go_on()

    def frame(self, seat: int = 0) -> Frame:
        if not self.shows_result:
            return super().frame(seat)
        result = self._results[-1]
        stars = stars_for_score(result.score, result.questions)
        content = ending(
            f"You answered {result.score} of {result.questions} correctly",
            [each._replace(score="") for each in rule_lines(self._outcomes(), self.learner)],
            "" if result.missed else "You know every rule, and are ready for a real table.",
            stars=stars,
        )
        syllabus = syllabus_of(self.game)
        again = [each for each in syllabus.LESSONS if set(each.rules) & set(result.missed)]
        following = again[0] if again and stars == 1 else syllabus.PLAYING_WELL[0]
        onward = next_link(following, self._door.address)
        frame = ending_frame(self._stamp, content, [("retake", "Take the test again")], onward)
        links = [link(self._door, each.notebook, each.short) for each in again]
        return frame._replace(links=onward + lessons_to_revisit(links))

    def _outcomes(self) -> list[QuestionOutcome]:
        """One for each rule, as a wrong answer may show that a second rule is not known."""
        *earlier, result = self._results
        answers = paper_in_hand(self.game, self.learner.attempts(), earlier).answers.values()
        missed = {rule: each.exercise for each in answers if each.is_miss for rule in each.rules}
        return [
            QuestionOutcome(rule.id, TryResult.WRONG, exercise=missed.get(rule.id, ""))
            if rule.id in result.missed
            else QuestionOutcome(rule.id, TryResult.RIGHT)
            for rule in catalogue.rules(self.game)
        ]

    def _read_paper(self) -> list[int]:
        """Gives how many tests are finished, and how many answers the next one has."""
        results = self.learner.final_results()
        self._results = [each for each in results if each.game == self.game]
        self.paper = paper_in_hand(self.game, self.learner.attempts(), results)
        if not self.paper.unanswered:
            self.learner.add_sitting(*self.paper.result()[1:])
            return self._read_paper()
        return [len(self._results), len(self.paper.answers)]

    def _go_on(self) -> None:
        self._known = self._read_paper()
        self.shows_result = bool(self._results) and not self.paper.answers
        self._number = len(self.paper.answers) + 1
        self._ask(self.paper.unanswered[0])

    def _recalled_exercise(self, memory: Memory) -> Exercise:
        return library.find(memory["exercise"])

    def _act(self, key: str, value: str, seat: int) -> None:
        if not self.shows_result:
            super()._act(key, value, seat)
        elif key == "retake":
            self._go_on()
            self.shows_result = False

    def _tried(self, made: Try) -> None:
        if self._read_paper() == self._known:
            self._keep(made)
            self._known = self._read_paper()
        else:
            self._go_on()
            news = "That question was answered in another tab, and the first answer counts."
            self._door.later(0, partial(self._door.say, news))

    def _navigation(self) -> list[Action]:
        if self.is_answered:
            return [Action("next", "Next", "next", once=True)]
        return [Action("skip", "Skip", once=True)]

    def _navigate(self, key: str) -> None:
        """Skip takes whatever was typed, picked or played so far as the answer."""
        posed = self._posed
        with suppress(TutorError):  # what was typed is no number
            self.submit_pending()
        if self._moves:
            self.answer(self._moves)
        if not self.is_answered and self._posed == posed:
            self._tried(Try(self.exercise, TryResult.WRONG))
        self._go_on()

    def _progress(self) -> Markup:
        return tally(f"Question {self._number} of {len(self.paper.questions)}")

    def _note(self) -> str:
        note = "You have one try. “Skip” with no answer is a miss. The result comes at the end."
        return "" if self.is_answered else note
