"""A flow takes an action from a seat, gives each seat a frame, and can say what to remember."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, ClassVar, NamedTuple

from tutor.drawing.markup import NOTHING, Markup
from tutor.flows.frame import Action as Action
from tutor.flows.frame import Frame as Frame

Files = list[tuple[str, bytes]]  # names and contents
Memory = Mapping[str, Any]  # as JSON can hold it
_AFTERWARDS: ContextVar[list[Callable[[], object]] | None] = ContextVar("afterwards", default=None)


def once_shown(call: Callable[[], object]) -> None:
    """Call it when every flow that is acting has told its listeners. A flow may be in others."""
    if (waiting := _AFTERWARDS.get()) is None:
        call()
    else:
        waiting.append(call)


@contextmanager
def _showing_first() -> Iterator[None]:
    waiting: list[Callable[[], object]] = []
    token = _AFTERWARDS.set(waiting)
    try:
        yield
    finally:
        _AFTERWARDS.reset(token)
        for call in waiting:
            once_shown(call)


class WayBack(NamedTuple):
    """To the flow that opened this one. `go` may be given a result for it, such as a position."""

    label: str
    go: Callable[..., object]


class Flow(ABC):
    """Whoever shows a flow listens to it, and asks for frames again whenever it has changed.

    A seat is one person's screen. Where only one screen takes part, it is seat 0.
    """

    remembers: ClassVar[tuple[str, ...]] = ()  # the attributes that make up its memory
    starts_by_chance = False  # so even its first memory is saved
    shows_way_back = False  # otherwise the flow that opened it does
    way_back: WayBack | None = None

    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []
        self._acting = False

    @abstractmethod
    def frame(self, seat: int = 0) -> Frame:
        """What the seat is shown now. Asking changes nothing."""

    def stamp(self, seat: int = 0) -> int:
        """The frame's stamp. Override this where a frame is slow to draw."""
        return self.frame(seat).stamp

    def still(self) -> Markup | str:
        """What a saved or published notebook keeps: HTML from `drawing.still`, or nothing.

        Anybody may read it, so it has no answer, no hidden card and nothing about a learner.
        """
        return NOTHING

    def act(self, key: str, value: str = "", *, seat: int = 0, stamp: int | None = None) -> None:
        """Take an action, unless it was made on a frame with an older stamp.

        Listeners hear of it once, afterwards. A TutorError is for that seat to read.
        """
        with self._one_change():
            if stamp is None or self._is_current(stamp, seat):
                self._act(key, value, seat)

    def upload(self, key: str, files: Files) -> None:
        with self._one_change():
            self._take_files(key, files)

    @property
    def memory(self) -> Memory:
        """All that `recall` needs to rebuild it: facts and ids, and no sentence of the tutor's."""
        return {name.lstrip("_"): getattr(self, name) for name in self.remembers}

    def recall(self, memory: Memory) -> None:
        """Go on from an earlier `memory`. Only a flow that has just been made is asked to."""
        for name in self.remembers:
            setattr(self, name, memory.get(name.lstrip("_"), getattr(self, name)))
        self._changed()

    def refresh(self) -> None:
        """Something has been saved elsewhere, or time has passed, so what it shows may be old."""
        return

    def listen(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def close(self) -> None:
        self._listeners.clear()

    @abstractmethod
    def _act(self, key: str, value: str, seat: int) -> None:
        """Key and value may be any text: what the seat is not offered must change nothing."""

    def _take_files(self, key: str, files: Files) -> None:
        return

    def _is_current(self, stamp: int, seat: int) -> bool:
        return stamp == self.stamp(seat) or any(
            stamp == part.stamp for part in self.frame(seat).walk()
        )

    @contextmanager
    def _one_change(self) -> Iterator[None]:
        nested, self._acting = self._acting, True
        with _showing_first():
            try:
                yield
            finally:
                self._acting = nested
                self._changed()

    def _changed(self) -> None:
        if not self._acting:
            for listener in self._listeners:
                listener()
