"""An experiment whose result stays hidden until the learner has guessed it."""

from collections.abc import Callable
from functools import partial

from tutor.course.lessons.experiments import Measurements
from tutor.course.lessons.guesses import find_guess, finding_for
from tutor.drawing.course.experiment import outcome, statistics
from tutor.drawing.course.question import spoken
from tutor.drawing.html import message, paragraph
from tutor.drawing.markup import NOTHING, join
from tutor.flows.flow import Action, Flow, Frame
from tutor.flows.scheduler import Cancel, Scheduler


class GuessFlow(Flow):
    def __init__(
        self, scheduler: Scheduler, name: str, on_guess: Callable[[str], object] = lambda _: None
    ) -> None:
        super().__init__()
        self.guess, self.guessed = find_guess(name), ""
        self._scheduler, self._name, self._on_guess = scheduler, name, on_guess
        self._stamp = 0
        self._chart = self._statistics = NOTHING
        self._cancel: Cancel | None = None

    def resume(self, guessed: str) -> None:
        """Show the result after this guess or, with none, only the question."""
        self.guessed = guessed if guessed in self.guess.choices else ""
        self._stamp += 1
        if self.guessed and not self._cancel:
            self._cancel = self._scheduler.background(partial(finding_for, self._name), self._found)
        self._changed()

    def frame(self, seat: int = 0) -> Frame:
        guess = self.guess
        asked = message("Guess first.", guess.question)
        if not self.guessed:
            choices = enumerate(guess.choices)
            actions = tuple(Action(f"guess:{n}", choice, "decision") for n, choice in choices)
            return Frame(self._stamp, {"banner": asked}, actions)
        right = self.guessed == guess.right
        title = f"You guessed “{self.guessed}”. "
        title += "That is right!" if right else f"The answer is “{guess.right}”."
        chart = self._chart or paragraph("The computer is playing, to draw you a chart…")
        sheet = join([outcome(title, guess.findings, chart, right=right), self._statistics])
        return Frame(self._stamp, {"banner": join([asked, spoken(title)]), "sheet": sheet})

    def close(self) -> None:
        if self._cancel:
            self._cancel()
        super().close()

    def _act(self, key: str, value: str, seat: int) -> None:
        choices = {f"guess:{n}": choice for n, choice in enumerate(self.guess.choices)}
        if key in choices and not self.guessed:
            self._on_guess(choices[key])
            self.resume(choices[key])

    def _found(self, finding: Measurements) -> None:
        self._chart = finding.chart(intervals=False)
        self._statistics = statistics(finding.figures(), self.guess.call)
        self._changed()
