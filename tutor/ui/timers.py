"""A kernel's scheduler: handlers run one at a time, and slow work runs off the event loop."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from tutor.coach.cancellation import give_way, run_until
from tutor.flows.scheduler import Cancel
from tutor.ui import kernel

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

T = TypeVar("T")
Guard = Callable[[Callable[..., object]], Callable[..., None]]
_WORKERS = ThreadPoolExecutor(4, "card-tutor", initializer=give_way)


class Timers:
    """Without an event loop, as in a script, timers and background work run at once."""

    _cells_loop: AbstractEventLoop | None = None  # a handler may run on a thread with another

    def __init__(self, guard: Guard) -> None:
        if kernel.running_cell():
            Timers._cells_loop = kernel.running_loop()
        self._guard, self._loop = guard, Timers._cells_loop or kernel.running_loop()
        self._wanted: set[threading.Event] = set()
        self._waiting: deque[Callable[[], object]] = deque()

    @property
    def keeps_time(self) -> bool:
        return bool(self._loop and self._loop.is_running())

    def later(self, seconds: float, handler: Callable[[], object]) -> Cancel:
        cancelled, due = self._job(handler)
        if self._loop and self.keeps_time:
            self._loop.call_soon_threadsafe(self._loop.call_later, seconds, due)
        else:
            self._run_in_turn(due)
        return cancelled.set

    def background(self, work: Callable[[], T], done: Callable[[T], object]) -> Cancel:
        if not (self._loop and self.keeps_time):
            return self.later(0, lambda: done(work()))

        def deliver(finished: Future[T]) -> None:
            done(finished.result())

        def cancel() -> None:
            cancelled.set()
            future.cancel()

        cancelled, due = self._job(deliver)
        future = _WORKERS.submit(run_until, cancelled, work)
        future.add_done_callback(partial(self._loop.call_soon_threadsafe, due))
        return cancel

    def cancel_all(self) -> None:
        while self._wanted:
            self._wanted.pop().set()

    def _job(self, handler: Callable[..., object]) -> tuple[threading.Event, Callable[..., None]]:
        cancelled = threading.Event()
        self._wanted.add(cancelled)

        def due(*arguments: object) -> None:
            self._wanted.discard(cancelled)
            if not cancelled.is_set():
                handler(*arguments)

        return cancelled, self._guard(due)

    def _run_in_turn(self, call: Callable[[], object]) -> None:
        """Run now, but after any timer that is running, so that timers do not recurse."""
        self._waiting.append(call)
        if len(self._waiting) == 1:
            while self._waiting:
                self._waiting[0]()
                self._waiting.popleft()
