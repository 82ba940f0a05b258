"""A paper of questions with one try at each, and the result at the end."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from tutor.course.exercises.exercise import Exercise
from tutor.course.final_test import FinalPaper
from tutor.course.progress.tries import Try, TryResult
from tutor.drawing.course.progress import final_result
from tutor.drawing.course.question import tally
from tutor.drawing.markup import Markup
from tutor.engine.errors import TutorError
from tutor.flows.flow import Action, Frame
from tutor.flows.questions.runs import RunFlow
from tutor.flows.scheduler import Scheduler


class FinalTestRun(RunFlow):
    source = "test"

    def __init__(
        self,
        scheduler: Scheduler,
        questions: Sequence[Exercise],
        *,
        on_try: Callable[[Try], object] = lambda _try: None,
    ) -> None:
        super().__init__(scheduler, on_try, test=True)
        self.questions = list(questions)
        self.is_finished = False  # and its result on show
        self._number = 0

    @property
    def paper(self) -> FinalPaper:
        return FinalPaper(self.questions, self.attempts)

    def frame(self, seat: int = 0) -> Frame:
        if not self.is_finished:
            return super().frame(seat)
        _, game, score, questions, missed = self.paper.result()
        return Frame(self._stamp, {"banner": final_result(game, score, questions, missed)})

    def _begin(self) -> None:
        left = self.paper.unanswered
        self.is_finished = not left
        self._number = len(self.questions) - len(left) + 1
        self.pose(left[0] if left else self.questions[-1])

    def _act(self, key: str, value: str, seat: int) -> None:
        if not self.is_finished:
            super()._act(key, value, seat)

    def _navigation(self) -> list[Action]:
        if self.is_answered:
            return [Action("next", "Next", "next", once=True)]
        return [Action("skip", "Skip", once=True)]

    def _navigate(self, key: str) -> None:
        """Skip takes whatever was typed, picked or played so far as the answer."""
        with suppress(TutorError):  # what was typed is no number
            self.submit_pending()
        if self._moves:
            self.answer(self._moves)
        if not self.is_answered:
            self._tried(Try(self.exercise, TryResult.WRONG))
        self._begin()

    def _progress(self) -> Markup:
        return tally(f"Question {self._number} of {len(self.questions)}")

    def _note(self) -> str:
        note = "You have one try. “Skip” with no answer is a miss. The result comes at the end."
        return "" if self.is_answered else note
