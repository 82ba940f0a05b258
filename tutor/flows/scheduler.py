"""Time and background work, which a flow is handed rather than finds for itself."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")
Cancel = Callable[[], None]


class Scheduler(Protocol):
    """Handlers run one at a time. A flow must bear one that comes late, twice or cancelled."""

    def later(self, seconds: float, handler: Callable[[], object]) -> Cancel:
        """Call the handler after a while."""

    def background(self, work: Callable[[], T], done: Callable[[T], object]) -> Cancel:
        """Do slow work elsewhere, so it must not touch the flow, and hand over its result."""
