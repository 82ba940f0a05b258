"""Keeps each unfinished game as a record file, so that it outlives the kernel.

One more header line holds the table's memory, such as its settings, as JSON. It may be missing.
"""

import json
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tutor.engine.errors import TutorError
from tutor.engine.game import Game, header_of, timeline_of
from tutor.engine.moves import Line
from tutor.engine.names import name_key
from tutor.engine.record import Record
from tutor.records import loads, write
from tutor.storage.folders import home, newest_files
from tutor.storage.ownership import OwnFiles
from tutor.storage.reading import read_limited
from tutor.storage.writing import set_aside_if_possible

_MEMORY = "table memory"
_LARGEST = 8 << 20


class Unfinished(NamedTuple):
    game: Game
    memory: Mapping[str, object]
    path: Path
    data: bytes  # as it was read

    @property
    def moves(self) -> list[str]:
        return [line.move for line in timeline_of(self.game).lines if line.move]


class Shelf:
    """One learner's unfinished games. Guided games lie apart, and stay when they are finished."""

    def __init__(self, learner: str, *, guided: bool = False) -> None:
        self.learner, self.guided = learner, guided
        self._folder = home() / "unfinished" / _digest(name_key(learner)) / ("guided" * guided)

    def paths(self) -> list[Path]:
        """The latest first."""
        return newest_files(self._folder, "*.game")

    def path_for(self, game: Game) -> Path:
        """A further game on the same deal gets a number after this name."""
        return self._folder / f"{_digest(write(Record(timeline_of(game).setup)))}.game"

    def on_deal_of(self, game: Game) -> Iterator[Unfinished]:
        """The latest first."""
        return map(reopen, newest_files(self._folder, f"{self.path_for(game).stem}*.game"))

    def earlier_state_of(self, game: Game) -> Unfinished | None:
        """The one that this game is, or has been played on from."""
        timeline = timeline_of(game)
        for kept in self.on_deal_of(game) if timeline.last_decision() is not None else ():
            lines = timeline_of(kept.game).lines
            if kept.moves and timeline.lines[: len(lines)] == lines:
                return kept
        return None


class Keeper:
    """Saves one game again and again, over no file but its own: at first, that of `earlier`."""

    def __init__(self, game: Game, shelf: Shelf, earlier: Unfinished | None = None) -> None:
        self._game, self.shelf = game, shelf
        self._own = OwnFiles()
        self.path = earlier.path if earlier else None
        if earlier:
            self._own.adopt(earlier.path, earlier.data)
        self._lines: list[Line] | None = None  # those in `_text`, if it can simply be added to
        self._text = ""

    def keep(self, memory: Mapping[str, object]) -> None:
        if self._game.to_move or self.shelf.guided:
            self._catch_up()
            remembered = f"{_MEMORY}: {json.dumps(memory, separators=(',', ':'))}"
            text = self._text.replace("\nformat:", f"\n{remembered}\nformat:", 1)
            self.path = self._own.save_beside(self.path or self.shelf.path_for(self._game), text)
        elif self.path:
            self._own.remove(self.path)

    def _catch_up(self) -> None:
        """A long game costs no more, as only new lines are spelt."""
        timeline, known = timeline_of(self._game), self._lines
        if known and timeline.lines[: len(known)] == known:
            spell, players = timeline.rules.write_line, timeline.setup.players
            new = timeline.lines[len(known) :]
            self._text += "".join(f"{spell(line, players, None)}\n" for line in new)
            known += new
        else:
            record = self._game.record
            record.header.pop(_MEMORY, None)  # if the learner opened one of these files directly
            self._text = write(record)
            # Playing on can move a note, such as one on play that was undone.
            annotated = record.ask or any(entry.is_annotated for entry in record.entries)
            self._lines = None if annotated else timeline.lines[:]


def reopen(path: Path) -> Unfinished:
    """A file that cannot be read is set aside, so that it is reported only once."""
    try:
        data = read_limited(path, _LARGEST, "game")
        game = loads(data)
    except TutorError as error:
        aside = set_aside_if_possible(path, path.with_suffix(".unreadable"))
        raise TutorError(
            f"an unfinished game could not be opened, and is kept as {aside}: {error}"
        ) from None
    return Unfinished(game, _memory(header_of(game).pop(_MEMORY, "")), path, data)


def _memory(text: str) -> Mapping[str, object]:
    try:
        memory = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return memory if isinstance(memory, dict) else {}


def _digest(text: str) -> str:
    return sha256(text.encode("utf-8", "replace")).hexdigest()[:16]
