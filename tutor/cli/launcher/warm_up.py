"""Work done while the learner reads, so that the next lesson and the first hint are quick."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import tutor
from tutor.coach.coaching import coaching_of
from tutor.course.lessons.syllabus import syllabus_of
from tutor.engine import catalogue


@contextmanager
def warming_up() -> Iterator[None]:
    """Fill numba's cache from a process of low priority. If it fails, a hint compiles later."""
    if os.environ.get("CARD_TUTOR_NO_WARM_UP"):
        yield
        return
    with subprocess.Popen(
        [sys.executable, "-P", "-c", f"import {__name__} as m; m.compile_all()"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    ) as process:
        try:
            yield
        finally:
            process.terminate()


def compile_all() -> None:
    if sys.platform != "win32":
        os.nice(19)
    for game in catalogue.names():
        coaching_of(game).warm()


def load_lessons() -> None:
    """Import, in the spare kernel, what a lesson would. Nothing of the learner's is read."""
    # The public functions import these only when they are called.
    from tutor.flows import guess, sandbox  # noqa: F401
    from tutor.flows.course import home, progress, puzzles  # noqa: F401
    from tutor.flows.playing import first_game, lobby  # noqa: F401

    for name in tutor.__all__:
        getattr(tutor, name)
    syllabus_of.of_every_game()
    tutor.exercises()
