"""Waiting out a brief lock on a file, and saying in plain words why a file cannot be used."""

import errno
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
DISK_FULL = "the disk is full"
_NO_ROOM = {errno.ENOSPC, errno.EDQUOT}
_NO_ROOM_ON_WINDOWS = {39, 112, 1295}  # the last is a user's quota
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2)


def patiently(operation: Callable[[], T]) -> T:
    """Windows refuses a file for a moment while a virus scanner or OneDrive looks at it."""
    for seconds in _WAITS:
        try:
            return operation()
        except PermissionError:
            time.sleep(seconds)
    return operation()


def is_disk_full(error: OSError) -> bool:
    return error.errno in _NO_ROOM or getattr(error, "winerror", None) in _NO_ROOM_ON_WINDOWS


def cause(error: OSError, path: Path | None = None) -> str:
    """Words to follow "… cannot be written: ". `path` is the file that was wanted, if one was."""
    if is_disk_full(error):
        return DISK_FULL
    if path and os.path.isdir(path):
        return "it is a folder"
    if path and isinstance(error, PermissionError):
        return "it is read-only, or open in another program such as Excel"
    if path and isinstance(error, FileExistsError | NotADirectoryError):
        return "its folder is really a file"
    return (error.strerror or str(error)).lower()
