"""Game records: the text format of docs/records.md, and the files that hold it."""

import os
import warnings
from pathlib import Path

from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, files_of, has_loose_notes
from tutor.engine.numbers import switch
from tutor.engine.record import Record
from tutor.records.reader import LARGEST, TOO_LARGE, read
from tutor.records.writer import write
from tutor.storage.file_names import as_path
from tutor.storage.ownership import FileTakenError, OwnFiles
from tutor.storage.reading import read_bytes

__all__ = ["FileTakenError", "dumps", "load", "loads", "read", "read_file", "save", "write"]


def dumps(game: Game | Record) -> str:
    """The text of a `game`, or of a `Record`, which `loads` reads back.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> tutor.dumps(game).splitlines()[0]
    'game: No Thanks!'
    """
    if not isinstance(game, Game | Record):
        raise TutorError(f"only a game can be saved, not {type(game).__name__}")
    return write(game.record if isinstance(game, Game) else game)


def file_content(game: Game | Record) -> bytes:
    """The record as it is saved. One that would be too large to open again is refused."""
    data = dumps(game).encode("utf-8", "replace")
    if len(data) > LARGEST:
        raise TutorError(TOO_LARGE)
    return data


def loads(text: str | bytes) -> Game:
    r"""The game in a record's `text`, standing at the record's end. Raises `RecordError`.

    >>> lines = ["game: No Thanks!", "players: Ann, Bo, Cy", "card 31", "Ann passes"]
    >>> tutor.loads("\n".join(lines)).to_move
    'Bo'
    """
    return _game_in(text)


def load(path: str | os.PathLike[str]) -> Game:
    """The game in the record file at `path`, standing at the record's end.

    >>> tutor.load(tutor.examples("Last One")[0]).name
    'Last One'
    """
    data = _record_bytes(path)
    game = _game_in(data)
    OwnFiles(files_of(game)).adopt(as_path(path), data)
    return game


def read_file(path: str | os.PathLike[str]) -> Record:
    """The record in a file exactly as it stands, with no further deal."""
    return read(_record_bytes(path))


def save(game: Game | Record, path: str | os.PathLike[str], *, overwrite: bool = False) -> Path:
    """Write a `game`, or a `Record`, to the file at `path`, whole or not at all. Returns the path.

    A file that this game was loaded from or saved to is updated, if nothing else has changed it
    since and no note would be lost. Any other file is replaced only with `overwrite=True`.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> path = tutor.save(game, "friday.game")
    """
    data, target = file_content(game), as_path(path)
    known = files_of(game) if isinstance(game, Game) and not has_loose_notes(game) else {}
    try:
        OwnFiles(known).save(target, data, overwrite=switch("overwrite", overwrite))
    except FileTakenError:
        raise FileTakenError(
            f"{quoted(target)} exists already and holds something else: "
            "choose another name, or save with overwrite=True"
        ) from None
    return target


def _game_in(text: str | bytes) -> Game:
    record = read(text)
    for warning in record.warnings:
        warnings.warn(warning, stacklevel=3)
    return Game(record)


def _record_bytes(path: str | os.PathLike[str]) -> bytes:
    return read_bytes(as_path(path), LARGEST + 1)
