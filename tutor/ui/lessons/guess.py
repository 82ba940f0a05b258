"""A guess at an experiment, which is remembered for each learner."""

from tutor.course.lessons.guesses import find_guess, guess_mark
from tutor.drawing import still
from tutor.flows.guess import GuessFlow
from tutor.ui.flow_view import FlowView
from tutor.ui.learner import Learner
from tutor.ui.screen import Screen


class GuessScreen(Screen):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._mark = guess_mark(name)
        self._learner = Learner(self, self._resume)
        self.flow = GuessFlow(self, name, self._guessed)
        self._resume()
        self.show(FlowView(self, self.flow).widget)

    def still(self) -> str:
        guess = self.flow.guess
        return still.question(guess.question, None, choices=guess.choices, title="Guess first.")

    def _resume(self) -> None:
        self.flow.resume(self._learner.store.bookmarks.get(self._mark))

    def _guessed(self, choice: str) -> None:
        self._learner.store.bookmarks.set(self._mark, choice)


def guess(name: str) -> Screen:
    """Ask what a strategy experiment will find, and only then show it, in plain words.

    `name` is one of the lessons' questions, and an unknown one lists them. To change an
    experiment's settings, use `experiment`.

    >>> tutor.guess("starting-a-chain")
    """
    find_guess(name)
    return GuessScreen(name)
