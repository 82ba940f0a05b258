"""Where a learner has got to in things that are not questions, such as an example or a guess."""

import time
from contextlib import suppress

from tutor.engine.errors import TutorError
from tutor.engine.setup import name_key
from tutor.storage.folders import home
from tutor.storage.sqlite import Database, Schema

FILE_NAME = "bookmarks.sqlite"
_FORMAT_1 = (
    "CREATE TABLE bookmarks (learner TEXT, name TEXT, time REAL, place TEXT, "
    "UNIQUE (learner, name) ON CONFLICT REPLACE)",
)
_SCHEMA = Schema("the file of bookmarks", [_FORMAT_1])


class Bookmarks:
    """One learner's. They are a convenience, so trouble with their file passes in silence."""

    def __init__(self, learner: str) -> None:
        self._learner = name_key(learner)
        self._database = Database(home() / FILE_NAME, _SCHEMA, lambda _damage: None)

    def all(self) -> dict[str, str]:
        """Each place by its name, oldest first."""
        with suppress(TutorError):
            rows = self._database.rows("bookmarks", learner=self._learner)
            return {name: place for _, name, _, place in rows}
        return {}

    def get(self, name: str) -> str:
        return self.all().get(name, "")

    def set(self, name: str, place: str) -> None:
        with suppress(TutorError):
            self._database.add([("bookmarks", (self._learner, name, time.time(), place))])

    def finish_first_game(self, game: str) -> None:
        self.set(first_game_mark(game), "finished")


def first_game_mark(game: str) -> str:
    return f"first game: {game}"
