"""A SQLite file with a format version, which is migrated when old and rescued when damaged.

Every call opens the file and closes it again, so nobody holds a lock between two calls.
"""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from tutor.engine.errors import TutorError, quoted
from tutor.storage.failures import DISK_FULL, is_disk_full, patiently
from tutor.storage.file_names import unused_path
from tutor.storage.rescue import Row, connect, fits, readable_rows, shapes_of
from tutor.storage.writing import put_in_place

T = TypeVar("T")
PATIENCE = 3.0  # seconds to wait for another process's write
Migration = Sequence[str | Callable[[Connection], object]]  # statements, or work on the rows
_NEARLY_FULL = 64 * 1024  # bytes; a write needs a few pages, and as many for its journal


class Schema(NamedTuple):
    """The first migration makes format 1, the second format 2. Never edit a released one.

    Columns are TEXT, INTEGER, REAL or BLOB, and hold no NULL: any other row counts as damage.
    """

    noun: str  # such as "the progress file"
    migrations: Sequence[Migration]

    def migrate(self, connection: Connection, to: int | None = None) -> None:
        for version, steps in enumerate(self.migrations[:to], 1):
            if version > _version(connection):
                for step in steps:
                    connection.execute(step) if isinstance(step, str) else step(connection)
                connection.execute(f"PRAGMA user_version = {version}")


class Damage(NamedTuple):
    aside: Path | None  # where the damaged file now is; None if it was empty
    kept: Mapping[str, int]  # how many rows of each table were rescued


class _DamagedError(Exception):
    pass


class Database:
    """Every failure is a TutorError. A damaged file is replaced, and `report` is told."""

    def __init__(self, path: Path, schema: Schema, report: Callable[[Damage], object]) -> None:
        self.path, self._schema, self._report = path, schema, report
        self._inspected = self._busy = False

    def read(self, work: Callable[[Connection], T]) -> T:
        """This neither makes nor migrates the file, as its folder may be read-only."""
        return self._use(work, writing=False)

    def write(self, work: Callable[[Connection], T]) -> T:
        """One transaction, which is on the disk when this returns. `work` may be run twice."""
        return self._use(work, writing=True)

    def add(self, rows: Sequence[tuple[str, Row]]) -> None:
        """Add rows to their tables: all of them, or none."""

        def insert(connection: Connection) -> None:
            for table, row in rows:
                connection.execute(f"INSERT INTO {table} VALUES ({_marks(row)})", row)

        self.write(insert)

    def rows(self, table: str, **equal: object) -> list[Row]:
        """A table's rows whose named columns have these values, oldest first."""
        where = " AND ".join(f"{column} = :{column}" for column in equal) or "1"
        return self.read(lambda connection: _checked(connection, table, where, equal))

    def _use(self, work: Callable[[Connection], T], *, writing: bool) -> T:
        try:
            try:
                return self._attempt(work, writing)
            except _DamagedError:
                self._renew()
                return self._attempt(work, writing)
        except (OSError, sqlite3.Error, _DamagedError) as error:
            self._busy = _code(error) == sqlite3.SQLITE_BUSY
            raise TutorError(f"{quoted(self.path, 300)} {_cause(error, self.path)}") from None

    def _attempt(self, work: Callable[[Connection], T], writing: bool) -> T:
        if not os.path.exists(self.path):
            if not writing:
                return self._in_memory(work)
            self._renew()
        # After one wait in vain it only knocks, so that a lasting lock does not slow every click.
        with _connected(self.path, patient=not self._busy) as connection:
            connection.execute("PRAGMA secure_delete = ON")  # so that no rescue brings a row back
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            self._check(connection, thoroughly=not self._inspected)
            self._inspected = True
            if writing:
                self._schema.migrate(connection)
            elif _version(connection) < len(self._schema.migrations):
                return self._in_memory(work, connection)
            result = work(connection)
            connection.execute("COMMIT")
            self._busy = self._busy and not writing
            return result

    def _in_memory(self, work: Callable[[Connection], T], source: Connection | None = None) -> T:
        with closing(connect(":memory:")) as copy:
            if source:
                source.backup(copy)
            self._schema.migrate(copy)
            return work(copy)

    def _check(self, connection: Connection, *, thoroughly: bool) -> None:
        version, latest = _version(connection), len(self._schema.migrations)
        if version > latest:
            raise TutorError(
                f"{self._schema.noun} has format {version}, and this card-tutor reads up to "
                f"format {latest}: upgrade card-tutor to use it"
            )
        if version < 1:
            raise _DamagedError
        if thoroughly and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _DamagedError

    def _renew(self) -> None:
        """Put a sound file in place in one step, so that an empty one always means a loss."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # Two processes can find the same need. The second must not move the first one's new file.
        with _connected(self.path.with_suffix(".lock")) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            existed = os.path.exists(self.path)
            if existed and self._is_sound():
                return
            draft, aside = self.path.with_suffix(".new"), None
            try:
                kept = self._build(draft, rescuing=existed)
                if existed and self.path.stat().st_size:
                    name = f"{self.path.stem}-damaged-{time.strftime('%Y-%m-%d')}"
                    aside = unused_path(self.path.with_stem(name))
                    patiently(partial(self.path.rename, aside))
                put_in_place(draft, self.path)
            finally:
                draft.unlink(missing_ok=True)
        if existed:
            self._report(Damage(aside, kept))

    def _is_sound(self) -> bool:
        with suppress(_DamagedError), _connected(self.path) as connection:
            self._check(connection, thoroughly=True)
            for table in self._shapes(_version(connection)):
                _checked(connection, table)
            return True
        return False

    def _shapes(self, version: int) -> dict[str, dict[str, str]]:
        with closing(connect(":memory:")) as model:
            self._schema.migrate(model, version)
            return shapes_of(model)

    def _build(self, draft: Path, *, rescuing: bool) -> dict[str, int]:
        # The damage may have taken the version with it, so the format is the one that fits best.
        versions = range(1, len(self._schema.migrations) + 1) if rescuing else ()
        found = {each: readable_rows(self.path, self._shapes(each)) for each in versions}
        best = max(found, key=lambda each: (sum(map(len, found[each].values())), each), default=0)
        draft.unlink(missing_ok=True)
        with _connected(draft) as connection:
            connection.execute("BEGIN IMMEDIATE")
            self._schema.migrate(connection, best)
            for table, columns in shapes_of(connection).items():
                names, marks = ", ".join(["rowid", *columns]), _marks([0, *columns])
                insert = f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})"
                connection.executemany(insert, found[best][table])
            self._schema.migrate(connection)
            kept = {table: len(_checked(connection, table)) for table in shapes_of(connection)}
            connection.execute("COMMIT")
        return kept


@contextmanager
def exclusively(path: Path, busy: str) -> Iterator[None]:
    """Hold a lock, which goes with the process however that ends. `busy` is the error's text."""
    with ExitStack() as stack:
        try:
            stack.enter_context(_connected(path)).execute("BEGIN EXCLUSIVE")
        except (sqlite3.Error, _DamagedError) as error:
            cause = f"{quoted(path, 300)} {_cause(error, path)}"
            raise TutorError(busy if _code(error) == sqlite3.SQLITE_BUSY else cause) from None
        yield


@contextmanager
def _connected(path: Path, *, patient: bool = True) -> Iterator[Connection]:
    try:
        with closing(connect(path, PATIENCE if patient else PATIENCE / 100)) as connection:
            # Without both, a power cut can undo a commit: see sqlite.org/pragma.html.
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute("PRAGMA synchronous = EXTRA")
            yield connection
    except UnicodeDecodeError as error:  # SQLite's message quoted the damaged bytes
        raise _DamagedError from error
    except sqlite3.DatabaseError as error:
        # A plain SQLITE_ERROR is a missing table or column.
        if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise _DamagedError from error
        raise


def _version(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _marks(values: Iterable[object]) -> str:
    return ", ".join("?" for _ in values)


def _checked(
    connection: Connection, table: str, where: str = "1", values: Mapping[str, object] | None = None
) -> list[Row]:
    query = f"SELECT * FROM {table} WHERE {where} ORDER BY rowid"
    found, shape = connection.execute(query, values or {}).fetchall(), shapes_of(connection)[table]
    if not all(fits(row, shape) for row in found):
        raise _DamagedError
    return found


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _cause(error: Exception, path: Path) -> str:
    if _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "is locked by another program"
    if _code(error) == sqlite3.SQLITE_CONSTRAINT:
        return f"cannot take this entry: {error}"
    if _is_full(error, path):
        return f"cannot be written: {DISK_FULL}"
    if isinstance(error, _DamagedError) or isinstance(error.__context__, _DamagedError):
        return "is damaged, and cannot be moved while it is read-only or open in another program"
    return "cannot be written: its folder is read-only or out of reach"


def _is_full(error: Exception, path: Path) -> bool:
    if isinstance(error, OSError):
        return is_disk_full(error)
    # With no room for a journal, SQLite says only that it cannot open or write a file.
    with suppress(OSError):
        if _code(error) in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR):
            return shutil.disk_usage(path.parent).free < _NEARLY_FULL
    return _code(error) == sqlite3.SQLITE_FULL
