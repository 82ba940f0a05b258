"""The one piece that saves a flow after each change, and brings it back."""

import json
import logging
from collections.abc import Callable
from typing import Protocol

from tutor.drawing.html import message
from tutor.drawing.markup import NOTHING, Markup
from tutor.engine.errors import TutorError
from tutor.flows.flow import Files, Flow, Frame, Memory, once_shown
from tutor.flows.frame import combined

_LOG = logging.getLogger("tutor")
_AFRESH = "Your place here could not be opened, so this starts afresh."


class Slot(Protocol):
    """Where one memory is kept: in a learner's store, or in a room's ledger."""

    def get(self) -> Memory | None: ...

    def put(self, memory: Memory) -> None: ...


class Remembered(Flow):
    """The flow that `make` gives, as it was left in a slot.

    If another screen writes to the same slot, this one follows, and drops an action that was made
    before it had. A memory that cannot be recalled is kept inside the later ones.
    """

    def __init__(self, make: Callable[[], Flow], slot: Slot) -> None:
        super().__init__()
        self._make, self._slot = make, slot
        self._builds, self._is_due = 0, False
        self._build()

    def frame(self, seat: int = 0) -> Frame:
        frame = self.flow.frame(seat).within(self._builds)
        return frame._replace(notice=self._trouble) if self._trouble else frame

    def stamp(self, seat: int = 0) -> int:
        return combined(self._builds, self.flow.stamp(seat))

    def still(self) -> Markup | str:
        return self.flow.still()

    def refresh(self) -> None:
        if not self._followed():
            self.flow.refresh()

    def close(self) -> None:
        """What it still has to save is saved first, as closing may change a flow's memory."""
        self._keep()
        self.flow.close()
        super().close()

    def _act(self, key: str, value: str, seat: int) -> None:
        self._trouble = NOTHING
        if not self._followed():
            self.flow.act(key, value, seat=seat)

    def _take_files(self, key: str, files: Files) -> None:
        self._followed()
        self.flow.upload(key, files)

    def _followed(self) -> bool:
        if self._slot.get() == self._stored:
            return False
        self.flow.close()
        self._build()
        super()._changed()
        return True

    def _build(self) -> None:
        self._builds += 1
        self._stored, self._trouble = self._slot.get(), NOTHING
        self._unread = (self._stored or {}).get("unread")
        self.flow = self._make()
        if self._stored:
            try:
                self.flow.recall(_copy(self._stored))
            except Exception as error:
                if not isinstance(error, TutorError):
                    _LOG.exception("A memory could not be recalled")
                self.flow.close()
                self.flow, self._unread = self._make(), self._stored
                self._trouble = message("", _AFRESH, tone="warn")
        self._last = _copy(self.flow.memory)
        if self.flow.starts_by_chance and not self._stored:
            self._save(self._last)
        self.flow.listen(self._changed)

    def _changed(self) -> None:
        """Listeners come first, so that the browser draws while the disk writes."""
        if self._acting:
            return
        self._is_due = True
        try:
            super()._changed()
        finally:
            once_shown(self._keep)

    def _keep(self) -> None:
        if not self._is_due:
            return
        self._is_due = False
        if (memory := _copy(self.flow.memory)) != self._last and not self._followed():
            self._save(memory)

    def _save(self, memory: Memory) -> None:
        stored = {**memory, "unread": self._unread} if self._unread else memory
        self._slot.put(stored)
        self._last, self._stored = memory, stored


def _copy(memory: Memory) -> Memory:
    """Just what a store would give back, and out of the flow's reach."""
    copy: Memory = json.loads(json.dumps(memory))
    return copy
