"""A table that moves one event at a time, at the learner's own pace."""

from collections.abc import Sequence

from tutor.course.exercises.answers import is_about_scores
from tutor.course.lessons.demos import DemoStep
from tutor.drawing import still
from tutor.drawing.course.example import story_panel
from tutor.drawing.html import message
from tutor.drawing.markup import Markup
from tutor.drawing.pieces import Look
from tutor.drawing.table import felt
from tutor.flows.flow import Action, Flow, Frame, Memory

_KEYS = ("ArrowLeft", "ArrowRight")


class ExampleFlow(Flow):
    remembers = ("step", "_rule")

    def __init__(self, steps: Sequence[DemoStep]) -> None:
        super().__init__()
        self.steps, self.step = steps, 0
        self._rule = ""  # one that the learner has asked to read
        scores = is_about_scores(steps[0].view.game, (each.rule for each in steps))
        self._look = Look(guide=False, scores=scores)

    def recall(self, memory: Memory) -> None:
        super().recall({**memory, "step": min(memory.get("step", 0), len(self.steps) - 1)})

    def stamp(self, seat: int = 0) -> int:
        """It stays the same from step to step, so that quick presses all count."""
        return 0

    def frame(self, seat: int = 0) -> Frame:
        now, begun, more = self.steps[self.step], self.step > 0, self.step < len(self.steps) - 1
        title = f"Step {self.step + 1} of {len(self.steps)}."
        text, rules = f"{now.text} {now.comment}".strip(), [now.rule] * bool(now.rule)
        advice = "Click Next to see what happens." if more else "That is the end of this example."
        told = [(each.text, each.rule, each.comment) for each in self.steps[: self.step + 1]]
        regions = {
            "banner": message(title, text, rules, tone="warn" if now.refused else ""),
            "table": felt(now.view, self._look),
            "panel": story_panel(told, advice, self._rule),
        }
        actions = (
            Action("next", "Next", "next", more),
            Action("back", "Back", enabled=begun),
            Action("end", "To the end", enabled=more),
            Action("start", "Start again", enabled=begun),
        )
        return Frame(0, regions, actions, keys=_KEYS)

    def still(self) -> Markup:
        told = (f"{each.text} {each.comment}".strip() for each in self.steps)
        return still.example(self.steps[0].view, self.steps[-1].view, self._look, told)

    def _act(self, key: str, value: str, seat: int) -> None:
        on, back, last = self.step + 1, self.step - 1, len(self.steps) - 1
        targets = {"next": on, "back": back, "end": last, "start": 0}
        step = (targets | {"key:ArrowRight": on, "key:ArrowLeft": back}).get(key, self.step)
        if key in [f"rule:{each.rule}" for each in self.steps]:
            self._rule = key.removeprefix("rule:")
        elif step != self.step and 0 <= step <= last:
            self.step, self._rule = step, ""
