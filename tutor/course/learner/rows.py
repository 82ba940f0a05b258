"""The learners' file as rows. What cannot be written now waits for the next write."""

import threading
from pathlib import Path

from tutor.course.learner.schema import SCHEMA
from tutor.course.progress.schema import damage_notice
from tutor.engine.errors import TutorError
from tutor.storage.rescue import Row
from tutor.storage.sqlite import Database


class Rows:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._news: list[str] = []
        self.database = Database(path, SCHEMA, lambda it: self._news.append(damage_notice(it)))
        self._trouble = ""
        self._unsaved: list[tuple[str, Row]] = []
        self._saving = threading.RLock()

    def notices(self) -> list[str]:
        news, self._news[:] = self._news[:], []
        return news + [self._trouble] * bool(self._trouble)

    def read(self, table: str, **equal: object) -> list[Row]:
        return self.database.rows(table, **equal)

    def add(self, table: str, row: Row) -> None:
        # SQLite refuses half of a surrogate pair, which pasted text can hold.
        row = tuple(v.encode(errors="replace").decode() if isinstance(v, str) else v for v in row)
        with self._saving:
            self._unsaved.append((table, row))
            try:
                self.database.add(self._unsaved)
            except TutorError as error:
                self._trouble = (
                    f"Progress is not being saved: {error}. You can carry on. The tutor remembers "
                    "your answers while this notebook runs, and tries again with the next one."
                )
            else:
                self._unsaved.clear()
                self._trouble = ""
