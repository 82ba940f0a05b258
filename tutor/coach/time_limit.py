"""Stop waiting for a call that takes too long, in this process and without signals.

The work runs on a thread of its own while the caller's thread looks in on it now and then, so a
call that returns in time pays for little more than a lock.
"""

import contextvars
import ctypes
import sys
import threading
import time
from collections.abc import Callable
from traceback import FrameSummary
from types import FrameType
from typing import TypeVar

A = TypeVar("A")
T = TypeVar("T")

LOOK_EVERY = 0.05  # seconds
LONGEST_LOOK = 1.0  # More than this between two looks, and the computer was asleep.
CATCHES_ALLOWED = 3
TIME_TO_STOP = 0.5  # seconds that the caller waits for work that it has given up on


class OutOfTime(Exception):
    def __init__(self, stack: list[FrameSummary]) -> None:
        self.stack = stack  # where the call had got to, outermost first


class Stopwatch:
    """Runs one piece of work, and gives up on it if one of its `timed` calls outlasts the limit."""

    def __init__(self, limit: float) -> None:
        self._limit = limit
        self._lock = threading.Lock()
        self._call: object = None  # stands for the timed call that is running
        self._given_up = False
        self._done = threading.Event()
        self._failure: BaseException | None = None

    def run(self, work: Callable[[], object], meanwhile: Callable[[], object]) -> None:
        """Raises whatever the work raises, or OutOfTime. After that the work goes no further."""
        context = contextvars.copy_context()
        thread = threading.Thread(target=context.run, args=(self._work, work), daemon=True)
        try:
            thread.start()
            self._watch(thread, meanwhile)
        except BaseException:
            self._given_up = True
            threading.Thread(target=_stop, args=(thread,), daemon=True).start()
            self._done.wait(TIME_TO_STOP)
            raise
        if self._failure:
            raise self._failure

    def timed(self, function: Callable[[A], T], argument: A) -> T:
        self._call = object()
        try:
            if self._given_up:
                raise _Stop
            return function(argument)
        finally:
            with self._lock:
                self._call = None
                if self._given_up:
                    raise _Stop

    def _work(self, work: Callable[[], object]) -> None:
        try:
            work()
        except BaseException as error:
            self._failure = error
        finally:
            self._done.set()

    def _watch(self, thread: threading.Thread, meanwhile: Callable[[], object]) -> None:
        watched, spent = None, 0.0
        # A `join` that is interrupted marks the thread as ended while it runs on (cpython#90882).
        while not self._done.is_set():
            meanwhile()
            if self._call is not watched:
                watched, spent = self._call, 0.0
            began = time.monotonic()
            self._done.wait(min(LOOK_EVERY, self._limit / 10))
            with self._lock:
                if watched is None or self._call is not watched:
                    continue
                frames = _frames_of_timed_call(thread)
                if not any(map(_prepares_the_coach, frames)):
                    spent += min(time.monotonic() - began, LONGEST_LOOK)
                if spent > self._limit:
                    self._given_up = True
                    raise OutOfTime([_summary(frame) for frame in frames])


def _frames_of_timed_call(thread: threading.Thread) -> list[FrameType]:
    frames: list[FrameType] = []
    frame = sys._current_frames().get(thread.ident or 0)
    while frame and frame.f_code is not Stopwatch.timed.__code__:
        frames.insert(0, frame)
        frame = frame.f_back
    return frames


def _prepares_the_coach(frame: FrameType) -> bool:
    """Whether numba is compiling, or a part of the tutor is being imported."""
    module = str(frame.f_globals.get("__name__"))
    importing = frame.f_code.co_name == "<module>" and module.startswith("tutor.")
    return importing or module == "numba.core.dispatcher"


def _summary(frame: FrameType) -> FrameSummary:
    # The jump back to the top of a loop may have no line of its own.
    code = frame.f_code
    lines = [line for start, _, line in code.co_lines() if line and start <= frame.f_lasti]
    return FrameSummary(code.co_filename, lines[-1] if lines else code.co_firstlineno, code.co_name)


class _Stop(BaseException):
    """Ends a thread that nobody waits for. Python makes it in that thread."""

    _in_thread = threading.local()

    def __init__(self) -> None:
        self._in_thread.raised = getattr(self._in_thread, "raised", 0) + 1
        if self._in_thread.raised > CATCHES_ALLOWED:
            # A loop round a bare `except:` cannot be ended, but it can be kept off the processor.
            threading.Event().wait()


def _stop(thread: threading.Thread) -> None:
    pause = 0.02
    while thread.is_alive():
        ident = ctypes.c_ulong(thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(_Stop))
        thread.join(pause)
        pause = min(2 * pause, 1.0)
