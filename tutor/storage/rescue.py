"""Reads what plain queries can still reach in a damaged SQLite file that has no backup."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

Row = tuple[Any, ...]
Shape = Mapping[str, str]  # a table's columns, with their types

_TYPES = {"TEXT": str, "INTEGER": int, "REAL": float, "BLOB": bytes}
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)
_MOST_ROWS = 200_000  # that are asked for one by one


def connect(path: Path | str, patience: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(path, patience, isolation_level=None, check_same_thread=False)
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    return connection


def shapes_of(connection: sqlite3.Connection) -> dict[str, dict[str, str]]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return {
        table: dict(connection.execute("SELECT name, type FROM pragma_table_info(?)", [table]))
        for (table,) in connection.execute(query).fetchall()
    }


@contextmanager
def _leniently(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(connect(path)) as damaged, suppress(*_UNREADABLE):
        damaged.execute("PRAGMA writable_schema = ON")  # or a file cut short is refused whole
        yield damaged


def readable_version(path: Path) -> int:
    version = 0
    with _leniently(path) as damaged:
        (version,) = damaged.execute("PRAGMA user_version").fetchone()
    return max(0, version)


def readable_rows(path: Path, table: str, shape: Shape) -> list[Row]:
    """In order. A scan stops at the first bad page, so each row is asked for by its number."""
    found = []
    with _leniently(path) as damaged:
        query = f"SELECT {', '.join(shape)} FROM {table} WHERE rowid = ?"
        damaged.execute(f"EXPLAIN {query}", [0]).fetchall()  # fails if the table has gone
        last = _MOST_ROWS
        with suppress(*_UNREADABLE):
            last = min(last, damaged.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0] or 0)
        for number in range(1, last + 1):
            with suppress(*_UNREADABLE):
                found += damaged.execute(query, [number]).fetchall()
    types = [_TYPES[kind] for kind in shape.values()]
    # A long text runs on into other pages, which may be zeroed ones.
    return [
        row
        for row in found
        if [*map(type, row)] == types and not any(isinstance(v, str) and "\0" in v for v in row)
    ]
