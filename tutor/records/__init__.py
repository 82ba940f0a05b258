"""Game records: the text format of docs/records.md, and the files that hold it."""

import os
from hashlib import sha256
from pathlib import Path

from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, files_of, has_loose_notes
from tutor.engine.record import Record
from tutor.records.reader import LARGEST, TOO_LARGE, read
from tutor.records.writer import write
from tutor.storage.file_names import as_path
from tutor.storage.reading import read_bytes
from tutor.storage.writing import write_atomically

__all__ = ["FileTakenError", "dumps", "load", "loads", "read", "read_file", "save", "write"]


class FileTakenError(TutorError):
    """Saving would replace a file that holds something else."""


def dumps(game: Game | Record) -> str:
    """The game's record as text."""
    if not isinstance(game, Game | Record):
        raise TutorError(f"only a game can be saved, not {type(game).__name__}")
    return write(game.record if isinstance(game, Game) else game)


def loads(text: str | bytes) -> Game:
    """The game in a record's text, standing at the record's end."""
    return Game(read(text))


def load(path: str | os.PathLike[str]) -> Game:
    """The game in a record file, standing at the record's end."""
    data = _record_bytes(path)
    game = loads(data)
    files_of(game)[as_path(path).resolve()] = sha256(data).digest()
    return game


def read_file(path: str | os.PathLike[str]) -> Record:
    """The record in a file exactly as it stands, with no further deal."""
    return read(_record_bytes(path))


def save(game: Game | Record, path: str | os.PathLike[str], *, overwrite: bool = False) -> Path:
    """Write the game's record to a file, whole or not at all.

    A file that this game was loaded from or saved to is updated, if nothing else has changed it
    since and no note would be lost. Any other file is replaced only with `overwrite=True`.
    """
    data, target = dumps(game).encode("utf-8", "replace"), as_path(path)
    if len(data) > LARGEST:
        raise TutorError(TOO_LARGE)
    known = files_of(game) if isinstance(game, Game) and not has_loose_notes(game) else {}
    digest = sha256(data).digest()
    if not overwrite and os.path.isfile(target):
        present = sha256(read_bytes(target, LARGEST + 1)).digest()
        if present not in (digest, known.get(target.resolve())):
            raise FileTakenError(
                f"{quoted(target)} exists already and holds something else: "
                "choose another name, or save with overwrite=True"
            )
    write_atomically(target, data)
    known[target.resolve()] = digest
    return target


def _record_bytes(path: str | os.PathLike[str]) -> bytes:
    return read_bytes(as_path(path), LARGEST + 1)
