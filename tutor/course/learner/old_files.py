"""Whether earlier releases have left anything in the data folder, and whether it has changed."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tutor.course.learner.ids import digest
from tutor.storage.sqlite import stamp_of

DATABASES = ("progress.sqlite", "bookmarks.sqlite", "games.sqlite")
FOLDERS = ("unfinished", "assignments", "real-table", "editor", "unsaved-notes")


def signatures(home: Path) -> dict[str, str]:
    """By name, for those that are there. Nothing is read but the head of each database."""
    found = {}
    for name in (*DATABASES, *FOLDERS):
        if os.path.exists(path := home / name):
            state = stamp_of(path) if name in DATABASES else sorted(_states(path))
            found[name] = digest(repr(state))
    return found


def _states(folder: Path) -> Iterator[tuple[str, int, int, int]]:
    for place, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                found = Path(place, name).stat()
                yield name, found.st_ino, found.st_size, found.st_mtime_ns
