"""The screens for finished games."""

import os
from functools import partial

from tutor.course.learner.learner import Learner
from tutor.engine import catalogue
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game
from tutor.engine.numbers import switch
from tutor.engine.record import Record
from tutor.flows.door import Door
from tutor.flows.replay.library import Library
from tutor.flows.replay.notes import fingerprint
from tutor.flows.replay.viewer import Viewer
from tutor.flows.replay.your_play import YourPlay
from tutor.records import read, write
from tutor.records.editing import RecordFile, open_record, reopened
from tutor.ui import kernel
from tutor.ui.flow_screen import FlowScreen


class ReplayScreen(FlowScreen):
    @property
    def game(self) -> Game:
        """A new game that stands at the position on show."""
        assert isinstance(self.flow, Viewer | Library)
        return self.flow.game


def replay(
    source: Game | Record | str | os.PathLike[str] | None = None,
    *,
    you: str | None = None,
    guess: bool | None = None,
) -> ReplayScreen:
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
        return ReplayScreen(Library, ("library", kernel.cell_id()))
    record, file = _opened(source)

    def viewer(door: Door, learner: Learner) -> Viewer:
        """When it is made again, as for another learner, the file may have been saved since."""
        opened = reopened(record, file)
        seat = None if you is None else opened[0].setup.seat_of(you)
        return Viewer(door, learner, *opened, seat=seat, guess=guess)

    name = file.path or fingerprint(write(record))
    return ReplayScreen(viewer, ("replay", f"{kernel.cell_id()} {name} {you!r} {guess}"))


def your_play(game: str | None = None) -> FlowScreen:
    """The learner's finished games, how they are getting on, and what costs them most.

    `game` is "No Thanks!" or "Last One". With none, it starts with the one last played.

    >>> tutor.your_play()
    """
    name = None if game is None else catalogue.ruleset(game).name
    return FlowScreen(partial(YourPlay, game=name), ("your play", name or ""))


def _opened(source: object) -> tuple[Record, RecordFile]:
    if isinstance(source, Game):
        return source.record, RecordFile()
    if isinstance(source, Record):
        return source.copy(), RecordFile()
    # A record has at least two lines, and a file's name has one.
    if isinstance(source, bytes) or (isinstance(source, str) and len(source.splitlines()) > 1):
        return read(source), RecordFile()
    if isinstance(source, str | os.PathLike):
        return open_record(source)
    raise TutorError(f"replay needs a game, a record's text or a file, not {type(source).__name__}")
