"""Where a table that plays with real cards types in its result."""

from collections.abc import Callable, Sequence

from tutor.drawing.room.page import waiting
from tutor.engine.errors import TutorError
from tutor.engine.numbers import read_number, whole
from tutor.engine.words import listing
from tutor.flows.flow import Action, Flow, Frame

_LARGEST = 9999


class ScoreForm(Flow):
    """Anybody at the table can fill it in. Each seat types on a form of its own."""

    def __init__(self, names: Sequence[str], send: Callable[[list[int]], object]) -> None:
        super().__init__()
        self._names, self._send = names, send
        self._typed: dict[tuple[int, str], str] = {}

    def frame(self, seat: int = 0) -> Frame:
        text = f"Your table is {listing(self._names)}. At the end, one of you types the scores."
        fields = (Action(f"score:{n}", name, "field") for n, name in enumerate(self._names))
        actions = (*fields, Action("send", "Send the scores", "next"))
        return Frame(0, {"waiting": waiting("Play with real cards.", text)}, actions)

    def _act(self, key: str, value: str, seat: int) -> None:
        keys = [f"score:{number}" for number in range(len(self._names))]
        if key in keys:
            self._typed[seat, key] = value
        elif key == "send":
            typed = [self._typed.get((seat, each), "").strip() for each in keys]
            if not all(typed):
                raise TutorError(f"type a score for {self._names[typed.index('')]} too")
            self._send([whole("a score", read_number(t), -_LARGEST, _LARGEST) for t in typed])
