"""The SQLite file behind saved progress. Rows are only ever added.

Every call opens the file and closes it again, so no notebook holds a lock between two answers.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from tutor.engine.errors import TutorError, quoted
from tutor.storage.file_names import unused_path

T = TypeVar("T")
FORMAT = 1
PATIENCE = 3.0  # seconds to wait for another notebook's write
TABLES = {
    "learners": "learner TEXT, time REAL, name TEXT",
    "attempts": (
        "learner TEXT, time REAL, game TEXT, exercise TEXT, rules TEXT, source TEXT, result TEXT, "
        "answer TEXT"
    ),
    "own_exercises": "learner TEXT, time REAL, game TEXT, exercise TEXT, text TEXT",
    "tests": "learner TEXT, time REAL, game TEXT, score INTEGER, questions INTEGER, missed TEXT",
}
Row = tuple[Any, ...]


class _DamagedError(Exception):
    pass


class Database:
    """Every failure is a TutorError. A damaged file is set aside, and `report` is told."""

    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self.path, self._report = path, report
        self._inspected = False
        self._busy = False

    def add(self, rows: Sequence[tuple[str, Row]]) -> None:
        """Add rows to their tables: all of them, or none."""
        self._use(lambda connection: _insert(connection, rows), writing=True)

    def rows(self, table: str, learner: str | None = None) -> list[Row]:
        """A table's rows, or one learner's, oldest first."""
        if not os.path.exists(self.path):
            return []
        where, values = ("", ()) if learner is None else ("WHERE learner = ?", (learner,))
        query = f"SELECT * FROM {table} {where} ORDER BY rowid"
        return self._use(lambda connection: _checked(table, connection.execute(query, values)))

    def _use(self, work: Callable[[sqlite3.Connection], T], *, writing: bool = False) -> T:
        try:
            try:
                return self._attempt(work, writing)
            except _DamagedError:
                self._set_aside()
                return self._attempt(work, writing)
        except (OSError, sqlite3.Error, _DamagedError) as error:
            self._busy = _code(error) == sqlite3.SQLITE_BUSY
            raise TutorError(f"{quoted(self.path, 300)} {_cause(error)}") from None

    def _attempt(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T:
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        # After one wait in vain it only knocks, so that a lasting lock does not slow every click.
        with _connected(self.path, patient=not self._busy) as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if _is_new(connection, inspect=not self._inspected):
                # A reader makes its empty tables in memory, as the folder may be read-only.
                _create(connection, temporary=not writing)
            self._inspected = True
            result = work(connection)
            connection.execute("COMMIT")
            self._busy = self._busy and not writing
            return result

    def _set_aside(self) -> None:
        # Two notebooks can find the same damage. The second must not move the first one's new file.
        with _connected(self.path.with_suffix(".lock")) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            with suppress(_DamagedError), _connected(self.path) as connection:
                if not _is_new(connection, inspect=True):
                    for table in TABLES:
                        _checked(table, connection.execute(f"SELECT * FROM {table}"))
                return
            name = f"{self.path.stem}-damaged-{time.strftime('%Y-%m-%d')}{self.path.suffix}"
            aside = unused_path(self.path.with_name(name))
            rescued = list(_readable_rows(self.path))
            self.path.rename(aside)
            self._attempt(lambda connection: _insert(connection, rescued), True)
        kept = "What could still be read was kept" if rescued else "Progress starts afresh"
        self._report(
            f"The progress file was damaged, so it was set aside as {quoted(aside, 300)}. {kept}."
        )


@contextmanager
def _connected(path: Path, *, patient: bool = True) -> Iterator[sqlite3.Connection]:
    seconds = PATIENCE if patient else PATIENCE / 100
    try:
        with closing(sqlite3.connect(path, timeout=seconds, isolation_level=None)) as connection:
            connection.text_factory = lambda data: data.decode("utf-8", "replace")
            yield connection
    except UnicodeDecodeError as error:  # SQLite's message quoted the damaged bytes
        raise _DamagedError from error
    except sqlite3.DatabaseError as error:
        # A plain SQLITE_ERROR is a missing table or column.
        if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise _DamagedError from error
        raise


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_new(connection: sqlite3.Connection, *, inspect: bool) -> bool:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise TutorError(
            f"the progress file has format {version}, and this card-tutor reads up to format "
            f"{FORMAT}: upgrade card-tutor to use it"
        )
    if version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise _DamagedError
    if inspect and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise _DamagedError
    return bool(version < 1)


def _create(connection: sqlite3.Connection, *, temporary: bool) -> None:
    for table, columns in TABLES.items():
        connection.execute(f"CREATE {'TEMP' if temporary else ''} TABLE {table} ({columns})")
    if not temporary:
        connection.execute("CREATE INDEX attempts_by_learner ON attempts (learner)")
        connection.execute(f"PRAGMA user_version = {FORMAT}")


def _insert(connection: sqlite3.Connection, rows: Iterable[tuple[str, Row]]) -> None:
    for table, row in rows:
        connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _types(table: str) -> list[type]:
    known: dict[str, type] = {"TEXT": str, "REAL": float, "INTEGER": int}
    return [known[column.split()[1]] for column in TABLES[table].split(", ")]


def _checked(table: str, rows: Iterable[Row]) -> list[Row]:
    found, types = list(rows), _types(table)
    if any(list(map(type, row)) != types for row in found):
        raise _DamagedError
    return found


def _readable_rows(path: Path) -> Iterator[tuple[str, Row]]:
    for table in TABLES:
        with suppress(_DamagedError), _connected(path) as connection:
            for row in connection.execute(f"SELECT * FROM {table}"):
                if list(map(type, row)) == _types(table):
                    yield table, row


def _cause(error: Exception) -> str:
    if _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "is locked by another program"
    if _code(error) == sqlite3.SQLITE_FULL:
        return "is on a full disk"
    if isinstance(error, _DamagedError) or isinstance(error.__context__, _DamagedError):
        return "is damaged, and cannot be moved while it is read-only or open in another program"
    return "cannot be written: its folder is read-only or out of reach"
