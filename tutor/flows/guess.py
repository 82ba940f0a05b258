"""An experiment whose result stays hidden until the learner has guessed it."""

from functools import partial

from tutor.coach.presence import has_charts, has_coach
from tutor.course.lessons.experiments import Measurements
from tutor.course.lessons.guesses import find_guess, finding_for
from tutor.drawing import still
from tutor.drawing.course.experiment import outcome, statistics
from tutor.drawing.course.question import spoken
from tutor.drawing.html import message, paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.flows.flow import Action, Flow, Frame, Memory
from tutor.flows.scheduler import OneJob, Scheduler

_DRAWING = "The computer is playing, to draw you a chart…"
_NO_COACH = "There is no chart, as the coach that plays the games for it is not installed here."
_NO_CHARTS = "There is no chart, as the program that draws charts is not installed here."


class GuessFlow(Flow):
    remembers = ("guessed",)

    def __init__(self, scheduler: Scheduler, name: str) -> None:
        super().__init__()
        self.guess, self._name = find_guess(name), name
        self.guessed: int | None = None  # the choice's index
        self._job = OneJob(scheduler)
        self._chart = self._statistics = NOTHING

    def recall(self, memory: Memory) -> None:
        self.act(f"guess:{memory['guessed']}")

    def frame(self, seat: int = 0) -> Frame:
        guess = self.guess
        asked = message("Guess first.", guess.question)
        if self.guessed is None:
            choices = enumerate(guess.choices)
            actions = tuple(Action(f"guess:{n}", choice, "decision") for n, choice in choices)
            return Frame(0, {"banner": asked}, actions)
        right, answer = self.guessed + 1 == guess.right, guess.choices[guess.right - 1]
        title = f"You guessed “{guess.choices[self.guessed]}”. "
        title += "That is right!" if right else f"The answer is “{answer}”."
        sheet = join([outcome(title, guess.findings, self._chart, right=right), self._statistics])
        return Frame(1, {"banner": join([asked, spoken(title)]), "sheet": sheet})

    def still(self) -> Markup:
        guess = self.guess
        return still.question(guess.question, None, choices=guess.choices, title="Guess first.")

    def close(self) -> None:
        self._job.cancel()
        super().close()

    def _act(self, key: str, value: str, seat: int) -> None:
        if key in [each.key for each in self.frame().actions]:
            self.guessed = int(key.removeprefix("guess:"))
            self._chart = paragraph(_NO_COACH)
            if has_coach():
                self._chart = paragraph(_DRAWING if has_charts() else _NO_CHARTS)
                self._job.background(partial(finding_for, self._name), self._found)

    def _found(self, finding: Measurements) -> None:
        if has_charts():
            self._chart = finding.chart(intervals=False)
        self._statistics = statistics(finding.figures(), self.guess.call)
        self._changed()
