"""Saving work in progress, without ever writing over what somebody else has written."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tutor.engine.errors import TutorError, quoted
from tutor.storage.file_names import unused_path
from tutor.storage.folders import home, newest_files
from tutor.storage.reading import decode, holds, read_bytes, read_limited
from tutor.storage.writing import write_atomically

T = TypeVar("T")
LARGEST = 1024 * 1024
_MOST_FILES = 200


def files_here(suffix: str) -> list[Path]:
    """Files in the notebook's folder, and in the folders directly inside it."""
    return sorted(newest_files(Path(), f"*{suffix}", depth=1)[:_MOST_FILES])


class Kept:
    """One file in the folder for saved state. What this object has not seen, it never replaces."""

    def __init__(self, folder: str, name: str) -> None:
        self.path = home() / folder / name
        self._known: bytes | None = None

    def load(self, read: Callable[[str], T]) -> T | None:
        """What was kept, if anything. A file that cannot be read stays until the next save."""
        data = self._present()
        if data is None:
            return None
        try:
            value = read(decode(data))
        except TutorError as error:
            raise TutorError(
                f"what was saved in {quoted(self.path, 300)} cannot be opened: {error}. "
                "It will be kept under another name"
            ) from None
        self._known = data
        return value

    def save(self, text: str) -> None:
        try:
            foreign = self._present() not in (None, self._known)
        except TutorError:
            foreign = True
        if foreign:
            self.set_aside()
        data = text.encode("utf-8", "replace")
        write_atomically(self.path, data)
        self._known = data

    def set_aside(self) -> Path | None:
        """Move the file to an unused name beside it, which is returned."""
        target = unused_path(self.path.with_stem(f"{self.path.stem} earlier"))
        try:
            return self.path.rename(target)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise TutorError(f"{quoted(self.path, 300)} cannot be moved: {error}") from None

    def _present(self) -> bytes | None:
        try:
            exists = self.path.is_file()
        except OSError:
            return None
        return read_limited(self.path, LARGEST, "saved work") if exists else None


class OwnFiles:
    """Saves under a wanted name or, if that is taken, a similar one. Saving again updates it."""

    def __init__(self) -> None:
        self._saved: dict[Path, tuple[Path, bytes]] = {}

    def adopt(self, path: Path) -> None:
        """Count a file as ours, as it is now."""
        self._saved[path] = path, read_bytes(path, LARGEST)

    def save(self, wanted: Path, text: str) -> Path:
        path, data = unused_path(wanted), text.encode("utf-8", "replace")
        earlier, content = self._saved.get(wanted, (wanted, data))
        if holds(earlier, content):
            path = earlier
        write_atomically(path, data)
        self._saved[wanted] = path, data
        return path
