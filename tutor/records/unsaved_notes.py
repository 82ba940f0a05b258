"""Notes on a game that are written but not saved. They outlast the kernel."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from tutor.engine.errors import TutorError
from tutor.engine.record import Record
from tutor.records import read, write
from tutor.records.reader import LARGEST
from tutor.storage.folders import home, newest_files
from tutor.storage.ownership import OwnFiles, digest
from tutor.storage.reading import read_bytes

FORMAT = 1
_FOLDER = "unsaved-notes"


class Kept(NamedTuple):
    path: Path
    content: bytes
    bases: list[str]
    text: str

    @property
    def record(self) -> Record:
        return read(self.text)


class UnsavedNotes:
    """One viewer's. They come back to the record as it was opened, or as it was saved since."""

    def __init__(self, opened: Record) -> None:
        self._own, self._bases = OwnFiles(), [_base(opened)]
        self._path = home() / _FOLDER / f"{uuid4().hex}.json"

    def recover(self) -> Record | None:
        """The newest notes on this record, if there are any."""
        for kept in every_unsaved():
            if self._bases[0] in (*kept.bases, _digest(kept.text)):
                self._path, self._bases = kept.path, kept.bases
                self._own.adopt(kept.path, kept.content)
                return kept.record
        return None

    def keep(self, record: Record) -> None:
        text = json.dumps({"format": FORMAT, "bases": self._bases, "record": write(record)})
        self._path = self._own.save_beside(self._path, text)

    def forget(self, saved: Record | None = None) -> None:
        self._own.remove(self._path)
        if saved:
            self._bases = [self._bases[0], _base(saved)]


def every_unsaved() -> list[Kept]:
    """Newest first. A file that cannot be read is left where it is."""
    found = []
    for path in newest_files(home() / _FOLDER, "*.json"):
        with suppress(TutorError, ValueError, TypeError, KeyError, RecursionError):
            content = read_bytes(path, 8 * LARGEST)
            saved = json.loads(content)
            if saved["format"] <= FORMAT:
                found.append(Kept(path, content, list(saved["bases"]), str(saved["record"])))
    return found


def _base(record: Record) -> str:
    return _digest(write(record))


def _digest(text: str) -> str:
    return digest(text.encode(errors="replace"))
