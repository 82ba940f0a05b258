"""A game's sandbox: things to click, and the score or the play that follows from them."""

from collections.abc import Mapping

from tutor.course.lessons.sandboxes import make_sandbox
from tutor.drawing.markup import Markup
from tutor.drawing.toggles import targets_in
from tutor.flows.example import ExampleFlow
from tutor.flows.flow import Flow, Frame, Memory


class SandboxFlow(Flow):
    def __init__(self, name: str, settings: Mapping[str, object]) -> None:
        super().__init__()
        self.model = make_sandbox(name, settings)
        self._clicks: list[str] = []  # that lead here, and end with the one that was last made
        self._play_out()

    @property
    def memory(self) -> Memory:
        return {"clicks": self._clicks, **(self._example.memory if self._example else {})}

    def recall(self, memory: Memory) -> None:
        for target in memory["clicks"]:
            self._click(target)
        self._play_out()
        if self._example:
            self._example.recall(memory)
        self._changed()

    def stamp(self, seat: int = 0) -> int:
        """A click means the same whenever it is made, so none is ever too late."""
        return 0

    def frame(self, seat: int = 0) -> Frame:
        regions = {"sandbox": self.model.controls()}
        if not self._example:
            return Frame(0, regions | {"banner": self.model.result()})
        played = self._example.frame()
        return played._replace(regions=regions | dict(played.regions))

    def still(self) -> Markup:
        return self._example.still() if self._example else self.model.still()

    def _act(self, key: str, value: str, seat: int) -> None:
        if self._click(key):
            self._play_out()
        elif self._example:
            self._example.act(key)

    def _click(self, target: str) -> bool:
        if target not in targets_in(self.model.controls()):
            return False
        self._clicks = [*self.model.clicks(), target]
        self.model.click(target)
        return True

    def _play_out(self) -> None:
        steps = self.model.frames()
        self._example = ExampleFlow(steps) if steps else None
