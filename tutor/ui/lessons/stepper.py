"""An example to step through, on a screen."""

from collections.abc import Sequence
from hashlib import sha256

from tutor.course.lessons.demos import DemoStep, demonstrate
from tutor.flows.example import KEYS, ExampleFlow
from tutor.ui.flow_view import FlowView
from tutor.ui.learner import Learner
from tutor.ui.screen import Screen


class Stepper(Screen):
    def __init__(self, steps: Sequence[DemoStep]) -> None:
        super().__init__()
        self.flow = ExampleFlow(steps, on_step=self._stepped)
        self.show(FlowView(self, self.flow, keys=KEYS).widget)

    def still(self) -> str:
        return self.flow.still()

    def _stepped(self, step: int) -> None:
        """The learner has turned to this step."""


class Demo(Stepper):
    """It opens at the step where the learner left it."""

    def __init__(self, steps: Sequence[DemoStep]) -> None:
        super().__init__(steps)
        story = "\n".join(step.text for step in steps)
        self._mark = f"example: {sha256(story.encode(errors='replace')).hexdigest()[:16]}"
        self._learner = Learner(self, self._resume)
        self._resume()

    def _resume(self) -> None:
        step = self._learner.store.bookmarks.get(self._mark)
        self.flow.load(self.flow.steps, int(step) if step.isdecimal() else 0)

    def _stepped(self, step: int) -> None:
        self._learner.store.bookmarks.set(self._mark, str(step))


def demo(
    game: str,
    position: str = "",
    play: str = "",
    *,
    players: int = 3,
    seen_by: str | None = None,
    **options: object,
) -> Stepper:
    """Step through some moves from a position, or from the deal.

    `game` is "No Thanks!" or "Last One", and `options` are those of `new_game`. `position` and
    `play` are lines of a record, with ";" between them. `players` is how many there are: Ann, Bo,
    Cy and so on. Nothing is hidden, unless it is `seen_by` one of them.

    >>> tutor.demo("No Thanks!", "Ann owns 13 15; offer 14 with 2 counters", "Ann takes")
    """
    return Demo(demonstrate(game, position, play, players=players, seen_by=seen_by, **options))
