"""A flow takes an action from a seat, and gives each seat a frame."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from tutor.drawing.markup import Markup


class Action(NamedTuple):
    """A control on offer. `key` is what it reports, and never depends on the label.

    A "decision" is a move or an answer, "next" is plainly the thing to press, and a "tool" stands
    aside. A "switch" reports "on" or "", and a "field" what was typed; `value` is what they show.
    """

    key: str
    label: str
    kind: Literal["decision", "next", "tool", "switch", "field"] = "tool"
    enabled: bool = True
    value: str = ""


class Frame(NamedTuple):
    """All that one seat may see and do. An element with `data-click="x"` reports the key "x".

    `stamp` changes with the position or the question on show.
    """

    stamp: int
    regions: Mapping[str, Markup]
    actions: tuple[Action, ...] = ()


class Flow(ABC):
    """Whoever shows a flow listens to it, and asks for frames again whenever it has changed.

    A seat is one person's screen. Where only one screen takes part, it is seat 0.
    """

    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []

    @abstractmethod
    def frame(self, seat: int = 0) -> Frame:
        """What the seat is shown now. Asking changes nothing."""

    def act(self, key: str, value: str = "", *, seat: int = 0, stamp: int | None = None) -> None:
        """Take an action, unless it was made on a frame with an older stamp."""
        if stamp is None or stamp == self.frame(seat).stamp:
            self._act(key, value, seat)
        self._changed()

    def listen(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def close(self) -> None:
        self._listeners.clear()

    @abstractmethod
    def _act(self, key: str, value: str, seat: int) -> None:
        """Key and value may be any text: what the seat is not offered must change nothing."""

    def _changed(self) -> None:
        for listener in self._listeners:
            listener()
