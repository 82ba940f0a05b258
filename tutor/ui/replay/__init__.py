"""`tutor.replay`: the viewer of annotated games, and the library."""

import os

from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game
from tutor.engine.numbers import switch
from tutor.engine.record import Record
from tutor.records import read
from tutor.records.editing import RecordFile
from tutor.ui.replay.library import Library
from tutor.ui.replay.viewer import Viewer


def replay(
    source: Game | Record | str | os.PathLike[str] | None = None,
    *,
    you: str | None = None,
    guess: bool | None = None,
) -> Viewer | Library:
    """Step through a `source`: a game, a record's text or a file. With none, choose one.

    `you` watches from that player's seat. The replay stops at the record's questions; with
    `guess=True` it stops at each of that player's decisions too, and with `guess=False` nowhere.

    >>> tutor.replay(tutor.examples("No Thanks!")[0], you="Ann", guess=True)
    """
    if guess is not None and switch("guess", guess) != guess:
        raise TutorError(f"guess must be True or False, not {quoted(guess)}")
    if source is None:
        if you is not None or guess is not None:
            raise TutorError("you and guess need a game to apply to: give its file first")
        return Library()
    file = RecordFile()
    record = _record_of(source, file)
    seat = None if you is None else record.setup.seat_of(you)
    return Viewer(record, file, seat=seat, guess=guess)


def _record_of(source: object, file: RecordFile) -> Record:
    if isinstance(source, Game):
        return source.record
    if isinstance(source, Record):
        return source.copy()
    # A record has at least two lines, and a file's name has one.
    if isinstance(source, bytes) or (isinstance(source, str) and len(source.splitlines()) > 1):
        return read(source)
    if isinstance(source, str | os.PathLike):
        return file.open(source)
    raise TutorError(f"replay needs a game, a record's text or a file, not {type(source).__name__}")
