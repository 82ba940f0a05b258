"""Where a learner has got to in things that are not questions, such as an example or a guess."""

import time
from contextlib import suppress

from tutor.engine.errors import TutorError
from tutor.engine.names import name_key
from tutor.storage.folders import home
from tutor.storage.rescue import Row
from tutor.storage.sqlite import Database, Schema

BOOKMARKS_FILE = "bookmarks.sqlite"
_FORMAT_1 = (
    "CREATE TABLE bookmarks (learner TEXT, name TEXT, time REAL, place TEXT, "
    "UNIQUE (learner, name) ON CONFLICT REPLACE)",
)
_SCHEMA = Schema("the file of bookmarks", [_FORMAT_1])


class Bookmarks:
    """One learner's. They are a convenience, so trouble with their file passes in silence."""

    def __init__(self, learner: str) -> None:
        self._learner = name_key(learner)
        self._database = Database(home() / BOOKMARKS_FILE, _SCHEMA, lambda _damage: None)

    def get(self, name: str) -> str:
        return next((place for _, _, _, place in self._rows(name=name)), "")

    def times(self) -> dict[str, float]:
        """When each was last set, by name. One from a clock that was ahead counts as long ago."""
        return {name: when * (when <= time.time()) for _, name, when, _ in self._rows()}

    def set(self, name: str, place: str) -> None:
        with suppress(TutorError):
            self._database.add([("bookmarks", (self._learner, name, time.time(), place))])

    def begin_first_game(self, game: str) -> None:
        self.set(first_move_mark(game), "begun")

    def finish_first_game(self, game: str) -> None:
        self.set(first_game_mark(game), "finished")

    def _rows(self, **equal: str) -> list[Row]:
        with suppress(TutorError):
            return self._database.rows("bookmarks", learner=self._learner, **equal)
        return []


def first_move_mark(game: str) -> str:
    return f"first move: {game}"


def first_game_mark(game: str) -> str:
    return f"first game: {game}"
