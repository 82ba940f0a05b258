"""A flow takes an action from a seat, and gives each seat a frame."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from tutor.drawing.markup import NOTHING, Markup

Kind = Literal["decision", "next", "tool", "switch", "tick", "choice", "field"]


class Action(NamedTuple):
    """A control on offer. `key` is what it reports, and never depends on the label.

    Three kinds are buttons: a "decision" is a move or an answer, "next" is plainly the thing to
    press, and a "tool" stands aside. The others show `value` and report a new one: "on" or "" from
    a "switch" or a "tick" box, a key of `options` from a "choice", and text from a "field". Enter
    in a field presses the button that follows it.
    """

    key: str
    label: str
    kind: Kind = "tool"
    enabled: bool = True
    value: str = ""
    options: tuple[tuple[str, str], ...] = ()  # keys and their labels
    row: str = "controls"  # has the class ct-<row>; rows other than this lie under the regions
    tip: str = ""
    once: bool = False  # a double click on the button counts once, as on any decision


class Frame(NamedTuple):
    """All that one seat may see and do. An element with `data-click="x"` reports the key "x".

    `stamp` changes with the position or the question on show. `notice` is a message to dismiss.
    """

    stamp: int
    regions: Mapping[str, Markup]
    actions: tuple[Action, ...] = ()
    notice: Markup = NOTHING


class Flow(ABC):
    """Whoever shows a flow listens to it, and asks for frames again whenever it has changed.

    A seat is one person's screen. Where only one screen takes part, it is seat 0.
    """

    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []
        self._acting = False

    @abstractmethod
    def frame(self, seat: int = 0) -> Frame:
        """What the seat is shown now. Asking changes nothing."""

    def stamp(self, seat: int = 0) -> int:
        """The frame's stamp. Override this where a frame is slow to draw."""
        return self.frame(seat).stamp

    def act(self, key: str, value: str = "", *, seat: int = 0, stamp: int | None = None) -> None:
        """Take an action, unless it was made on a frame with an older stamp.

        Listeners hear of it once, afterwards. A TutorError is for that seat to read.
        """
        nested, self._acting = self._acting, True
        try:
            if stamp is None or stamp == self.stamp(seat):
                self._act(key, value, seat)
        finally:
            self._acting = nested
            self._changed()

    def listen(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def close(self) -> None:
        self._listeners.clear()

    @abstractmethod
    def _act(self, key: str, value: str, seat: int) -> None:
        """Key and value may be any text: what the seat is not offered must change nothing."""

    def _changed(self) -> None:
        if not self._acting:
            for listener in self._listeners:
                listener()
