"""A table that moves one event at a time, at the learner's own pace."""

from collections.abc import Sequence

import ipywidgets

from tutor.course.lessons.demos import Frame, demonstrate
from tutor.drawing.html import escape, message, rule_tags, standalone
from tutor.drawing.pieces import Look
from tutor.drawing.table import describe, felt
from tutor.ui.screen import Screen

_LOOK = Look(guide=False)


class Stepper(Screen):
    def __init__(self, frames: Sequence[Frame]) -> None:
        super().__init__()
        self.table = self.surface(self._key, keys=("ArrowLeft", "ArrowRight"))
        self.back = self.button("Back", lambda: self.go(self.step - 1))
        self.next = self.button("Next", lambda: self.go(self.step + 1), "ct-next")
        self.to_end = self.button("To the end", lambda: self.go(len(self.frames)))
        self.again = self.button("Start again", lambda: self.go(0), "ct-push")
        buttons = self.row(self.back, self.next, self.to_end, self.again)
        self.show(ipywidgets.Box([self.table, buttons], _dom_classes=["ct-stepper"]))
        self.add_styles("ui/lessons/lessons.css")
        self.load(frames)

    def load(self, frames: Sequence[Frame]) -> None:
        self.frames = frames
        self.go(0)

    def go(self, step: int) -> None:
        last = len(self.frames) - 1
        self.step = min(max(step, 0), last)
        frame = self.frames[self.step]
        title = f"Step {self.step + 1} of {last + 1}."
        text = f"{frame.text} {frame.comment}".strip()
        self.table.paint(
            banner=message(title, text, _rules(frame), tone="warn" if frame.refused else ""),
            table=felt(frame.view, _LOOK),
            story=(
                '<div data-scrolls tabindex="0" role="group" aria-label="The steps so far">'
                f"{_story(self.frames[: self.step + 1])}{self._advice()}</div>"
            ),
        )
        self.back.disabled = self.again.disabled = self.step == 0
        self.next.disabled = self.to_end.disabled = self.step == last

    def still(self) -> str:
        words = f"<p>{escape(describe(self.frames[0].view))}</p>{_story(self.frames)}"
        return standalone(f'<div class="ct-still">{felt(self.frames[0].view, _LOOK)}{words}</div>')

    def _advice(self) -> str:
        more = self.step < len(self.frames) - 1
        text = "Click Next to see what happens." if more else "That is the end of this example."
        return f'<p class="ct-small" data-scroll-to>{text}</p>'

    def _key(self, key: str) -> None:
        self.go(self.step + (1 if key == "key:ArrowRight" else -1))


def _rules(frame: Frame) -> list[str]:
    return [frame.rule] if frame.rule else []


def _story(frames: Sequence[Frame]) -> str:
    steps = "".join(
        f"<li>{escape(frame.text)}{rule_tags(_rules(frame))}"
        + (f"<br><i>{escape(frame.comment)}</i>" if frame.comment else "")
        + "</li>"
        for frame in frames
    )
    return f"<ol>{steps}</ol>"


def demo(
    game: str,
    position: str = "",
    play: str = "",
    *,
    players: int = 3,
    seen_by: str | None = None,
    **options: object,
) -> Stepper:
    """Step through some moves from a position, or from the deal. Lines have ";" between them.

    The players are Ann, Bo, Cy and so on. Nothing is hidden, unless it is `seen_by` one of them.
    """
    return Stepper(demonstrate(game, position, play, players=players, seen_by=seen_by, **options))
