"""Work in progress that outlives the kernel, such as a draft or a score pad."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tutor.engine.errors import TutorError, quoted
from tutor.storage.folders import home
from tutor.storage.ownership import OwnFiles
from tutor.storage.reading import read_limited
from tutor.storage.writing import set_aside

T = TypeVar("T")
LARGEST = 1024 * 1024


class StateFile:
    """One file in the folder for saved state. What another screen saved there is set aside."""

    def __init__(self, folder: str, name: str) -> None:
        self.path = home() / folder / name
        self._own = OwnFiles()

    def load(self, read: Callable[[str], T]) -> T | None:
        """What was saved, if anything. A file that cannot be read stays until the next save."""
        if not os.path.isfile(self.path):
            return None
        data = read_limited(self.path, LARGEST, "saved work")
        try:
            value = read(data.decode("utf-8", "replace"))
        except TutorError as error:
            raise TutorError(
                f"what was saved in {quoted(self.path, 300)} cannot be opened: {error}. "
                "It will be kept under another name"
            ) from None
        self._own.adopt(self.path, data)
        return value

    def save(self, text: str) -> None:
        self._own.save_setting_aside(self.path, text)

    def set_aside(self) -> Path | None:
        """Move the file to an unused name beside it, which is returned."""
        return set_aside(self.path) if os.path.isfile(self.path) else None
