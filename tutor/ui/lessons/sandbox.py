"""A game's sandbox on the screen."""

from tutor.course.lessons.sandboxes import Sandbox, make_sandbox
from tutor.drawing.html import assets, standalone
from tutor.ui.lessons.stepper import Stepper
from tutor.ui.screen import Screen

_STYLES = "drawing/course/lessons.css"


class SandboxScreen(Screen):
    def __init__(self, model: Sandbox) -> None:
        super().__init__()
        self.model = model
        self.controls = self.surface(self._clicked)
        frames = model.frames()
        self.stepper = Stepper(frames) if frames else None
        self.show(self.controls, *([self.stepper] if self.stepper else []))
        self.add_styles(_STYLES)
        self._paint()

    def still(self) -> str:
        return (
            self.stepper.still()
            if self.stepper
            else standalone(self.model.result(), assets(_STYLES))
        )

    def _clicked(self, target: str) -> None:
        self.model.click(target)
        self._paint()
        if self.stepper:
            self.stepper.flow.load(self.model.frames())

    def _paint(self) -> None:
        # The banner is the region that a screen reader announces.
        result = {"banner": html} if (html := self.model.result()) else {}
        self.controls.paint(stamp=None, controls=self.model.controls(), **result)


def sandbox(name: str, **settings: object) -> SandboxScreen:
    """A place to change some cards and see what follows. `settings` say how it starts."""
    return SandboxScreen(make_sandbox(name, settings))
