"""A game's sandbox: things to click, and the score or the play that follows from them."""

from collections.abc import Callable, Iterable, Mapping

from tutor.course.lessons.sandboxes import make_sandbox
from tutor.drawing.markup import Markup
from tutor.drawing.toggles import targets_in
from tutor.flows.example import ExampleFlow
from tutor.flows.flow import Flow, Frame


class SandboxFlow(Flow):
    """`on_click` gets all the clicks so far, from which `resume` builds it again."""

    def __init__(
        self,
        name: str,
        settings: Mapping[str, object],
        on_click: Callable[[list[str]], object] = lambda _clicks: None,
    ) -> None:
        super().__init__()
        self._name, self._settings, self._on_click = name, settings, on_click
        self._example: ExampleFlow | None = None
        self.resume(())

    def resume(self, clicks: Iterable[str]) -> None:
        self.model = make_sandbox(self._name, self._settings)
        self._clicks: list[str] = []
        for target in clicks:
            self._click(target)
        self._play_out()
        self._changed()

    def stamp(self, seat: int = 0) -> int:
        """A click means the same whenever it is made, so none is ever too late."""
        return 0

    def frame(self, seat: int = 0) -> Frame:
        regions = {"sandbox": self.model.controls()}
        if not self._example:
            return Frame(0, regions | {"banner": self.model.result()})
        played = self._example.frame()
        return Frame(0, regions | dict(played.regions), played.actions)

    def still(self) -> Markup:
        return self._example.still() if self._example else self.model.still()

    def _act(self, key: str, value: str, seat: int) -> None:
        if self._click(key):
            self._play_out()
            self._on_click(list(self._clicks))
        elif self._example:
            self._example.act(key)

    def _click(self, target: str) -> bool:
        if target not in targets_in(self.model.controls()):
            return False
        self.model.click(target)
        self._clicks.append(target)
        return True

    def _play_out(self) -> None:
        steps = self.model.frames()
        self._example = ExampleFlow(steps) if steps else None
