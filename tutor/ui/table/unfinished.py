"""Keeps each unfinished game as a record file, so that it outlives the kernel."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from tutor.course.progress.store import Store
from tutor.engine.errors import TutorError
from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import Line
from tutor.engine.record import Record
from tutor.engine.setup import name_key
from tutor.records import load, write
from tutor.storage.folders import home, newest_files
from tutor.storage.writing import set_aside_if_possible, write_atomically


def _digest(text: str) -> str:
    return sha256(text.encode("utf-8", "replace")).hexdigest()[:16]


def _folder() -> Path:
    return home() / "unfinished" / _digest(name_key(Store().learner))


def place_for(game: Game) -> Path:
    """One file for each deal, so that two open tables do not overwrite each other's game."""
    return _folder() / f"{_digest(write(Record(timeline_of(game).setup)))}.game"


class Keeper:
    """Saves one game again and again. A long game costs no more, as only new lines are spelt."""

    def __init__(self, game: Game) -> None:
        self._game, self._place = game, place_for(game)
        self._lines: list[Line] | None = None  # those in `_text`, if it can simply be added to
        self._text = ""

    def keep(self) -> None:
        if self._game.to_move is None:
            with suppress(OSError):
                self._place.unlink()
        else:
            self._catch_up()
            write_atomically(self._place, self._text)

    def _catch_up(self) -> None:
        timeline, known = timeline_of(self._game), self._lines
        if known and timeline.lines[: len(known)] == known:
            spell, players = timeline.rules.write_line, timeline.setup.players
            new = timeline.lines[len(known) :]
            self._text += "".join(f"{spell(line, players, None)}\n" for line in new)
            known += new
        else:
            record = self._game.record
            self._text = write(record)
            # Playing on can move a note, such as one on play that was undone.
            annotated = record.ask or any(entry.is_annotated for entry in record.entries)
            self._lines = None if annotated else timeline.lines[:]


def places() -> list[Path]:
    """The current learner's unfinished games, the latest first."""
    return newest_files(_folder(), "*.game")


def same_deal(game: Game) -> Game | None:
    """The current learner's unfinished game on this game's deal, if there is one."""
    place = place_for(game)
    return reopen(place) if place in places() else None


def reopen(place: Path) -> Game:
    """The game in a file. One that cannot be read is set aside, so that it is not overwritten."""
    try:
        return load(place)
    except TutorError as error:
        aside = set_aside_if_possible(place, place.with_suffix(".unreadable"))
        raise TutorError(
            f"an unfinished game could not be opened, and is kept as {aside}: {error}"
        ) from None
