"""A database that is read from a copy in memory, and so carries on when its file cannot be used."""

import os
import sqlite3
import weakref
from collections.abc import Callable
from contextlib import closing
from sqlite3 import Connection
from typing import Any, TypeVar

from tutor.engine.errors import TutorError
from tutor.storage.rescue import Row, connect
from tutor.storage.sqlite import IN_TURN, Database, FileStamp, stamp_of

T = TypeVar("T")


class Mirror:
    """The copy is the file as it was last seen, and then the changes that still wait to be saved.

    Nothing here raises for the file's sake: `unreadable` and `unwritable` give the cause instead.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self.unreadable = self.unwritable = ""
        self.has_seen_the_file = False
        self._copy = connect(":memory:")
        weakref.finalize(self, self._copy.close).atexit = False
        self._seen: FileStamp | None = None
        self._waiting: list[tuple[object, Callable[[Connection], Any]]] = []
        self._forgetting = False
        self._changes = 0

    @property
    def revision(self) -> int:
        """Higher whenever anybody has changed something."""
        with IN_TURN:
            self._on_copy(lambda _: None)
            return self._changes

    def select(self, query: str, *values: object) -> list[Row]:
        with IN_TURN:
            return self._on_copy(lambda copy: copy.execute(query, values).fetchall())

    def change(
        self, work: Callable[[Connection], T], *, of: object = None, forgetting: bool = False
    ) -> T:
        """`work` is run on the copy and on the file, so it must not ask for the time or for luck.

        While they wait, a change `of` something takes the place of one of it just before.
        """
        with IN_TURN:
            rows, result = self._on_copy(lambda copy: _counted(copy, work))
            if not rows and not self.unreadable:
                return result
            if of and self._waiting and self._waiting[-1][0] == of:
                self._waiting.pop()
            self._waiting.append((of, work))
            self._forgetting |= forgetting
            self._changes += 1
            saved = self._save()
            return saved[-1] if saved else result

    def try_again(self) -> None:
        """The trouble may have passed without any change to the file."""
        with IN_TURN:
            if self.unreadable:
                self._seen = None
            self._save()

    def _save(self) -> list[Any]:
        """Put what waits in the file, all or nothing. Returns what each change returned."""

        def write(connection: Connection) -> tuple[list[Any], int]:
            return [work(connection) for _, work in self._waiting], connection.total_changes

        if not self._waiting:
            return []
        try:
            results, rows = self._database.write(write, forgetting=self._forgetting)
        except TutorError as error:
            self.unwritable = str(error)
            return []
        self._waiting, self._forgetting, self.unwritable = [], False, ""
        before, after = self._seen, stamp_of(self._database.path)
        # If the file has had this write and no other, the copy need not be made again.
        alone = before and (after.file, after.writes) == (before.file, before.writes + 1)
        self._seen = after if alone and rows and not self.unreadable else None
        return results

    def _catch_up(self) -> None:
        if (stamp := stamp_of(self._database.path)) == self._seen:
            return
        if self.has_seen_the_file and not os.path.exists(self._database.path.parent):
            return  # its drive may come back
        try:
            self._database.read(lambda file: file.backup(self._copy))
        except TutorError as error:
            self.unreadable = str(error)
            self._seen = None if self._database.is_locked else stamp
            self._database.schema.migrate(self._copy)
            return
        self._seen, self.unreadable = stamp, ""
        self.has_seen_the_file |= stamp != FileStamp()  # no file may mean that its drive is away
        self._changes += 1
        for _, work in self._waiting:
            self._in_one_step(work)

    def _on_copy(self, work: Callable[[Connection], T]) -> T:
        try:
            self._catch_up()
            return self._in_one_step(work)
        except sqlite3.DatabaseError:  # the file has been damaged since it was inspected
            self._database.inspected, self._seen = False, None
            with closing(connect(":memory:")) as blank:
                blank.backup(self._copy)
            self._catch_up()
            return self._in_one_step(work)

    def _in_one_step(self, work: Callable[[Connection], T]) -> T:
        with self._copy:
            self._copy.execute("BEGIN")
            return work(self._copy)


def _counted(connection: Connection, work: Callable[[Connection], T]) -> tuple[int, T]:
    """How many rows it changed, and its result."""
    before = connection.total_changes
    result = work(connection)
    return connection.total_changes - before, result
