"""Finds the rows that a damaged SQLite file still holds.

A query stops at the first bad page, and cannot reach the pages below one. So each page of rows is
shown to SQLite by itself, as the only page of a table. See sqlite.org/fileformat.html.
"""

import sqlite3
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

Row = tuple[Any, ...]
Shape = Mapping[str, str]  # a table's columns, with their types

# SQLite stores a whole REAL as an integer.
_TYPES = {"TEXT": (str,), "INTEGER": (int,), "REAL": (float, int), "BLOB": (bytes,)}
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)
_PAGE_SIZE = 4096  # SQLite's default, which the tutor never changes
_PAGE_OF_ROWS = 0x0D  # the first byte of such a page
_PAGE_COUNT = slice(28, 32)  # in the file's header; 0 has SQLite measure the file


def connect(path: Path | str, patience: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    return connection


def shapes_of(connection: sqlite3.Connection) -> dict[str, dict[str, str]]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return {
        table: dict(connection.execute("SELECT name, type FROM pragma_table_info(?)", [table]))
        for (table,) in connection.execute(query).fetchall()
    }


def fits(row: Row, shape: Shape) -> bool:
    pairs = zip(row, shape.values(), strict=False)
    return len(row) == len(shape) and all(type(v) in _TYPES.get(kind, ()) for v, kind in pairs)


def readable_rows(path: Path, shapes: Mapping[str, Shape]) -> dict[str, list[Row]]:
    """Each table's rows in order, each with its rowid in front."""
    loose = list(_loose_rows(path, max(map(len, shapes.values())) + 1))
    rowids = {rowid for rowid, _ in loose}
    found: dict[str, dict[int, Row]] = {table: {} for table in shapes}
    cut_off = set()
    with closing(connect(path)) as damaged:
        for table, shape in shapes.items():
            for rowid in rowids:
                try:
                    row = _row(damaged, table, rowid)
                except _UNREADABLE:
                    cut_off.add((table, rowid))
                    continue
                if _is_whole(row, shape):
                    found[table][rowid] = row
    reached = {each for rows in found.values() for each in rows.items()}
    for rowid, row in set(loose) - reached:
        homes = [t for t in shapes if (t, rowid) in cut_off and _is_whole(row, shapes[t])]
        if len(homes) == 1:
            found[homes[0]][rowid] = row
    return {table: [(n, *rows[n]) for n in sorted(rows)] for table, rows in found.items()}


def _row(connection: sqlite3.Connection, table: str, rowid: int) -> Row:
    return connection.execute(f"SELECT * FROM {table} WHERE rowid = ?", [rowid]).fetchone() or ()


def _is_whole(row: Row, shape: Shape) -> bool:
    """A long text runs on into other pages, which may be the zeroed ones."""
    return fits(row, shape) and not any(isinstance(v, str) and "\0" in v for v in row)


def _loose_rows(path: Path, width: int) -> Iterator[tuple[int, Row]]:
    """The rowid and values of every row in the file, whatever table it belongs to."""
    data = path.read_bytes()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, "scratch.sqlite")
        with closing(connect(scratch)) as connection:
            connection.execute(f"PRAGMA page_size = {_PAGE_SIZE}")
            connection.execute(f"CREATE TABLE loose ({', '.join(f'c{n}' for n in range(width))})")
        header = bytearray(scratch.read_bytes()[:_PAGE_SIZE])
        header[_PAGE_COUNT] = bytes(4)
        scratch.write_bytes(header + data[_PAGE_SIZE:])
        for start in range(_PAGE_SIZE, len(data), _PAGE_SIZE):
            if data[start] == _PAGE_OF_ROWS:
                with scratch.open("r+b") as file:
                    file.seek(_PAGE_SIZE)
                    file.write(data[start : start + _PAGE_SIZE])
                yield from _rows_on_second_page(scratch)


def _rows_on_second_page(scratch: Path) -> Iterator[tuple[int, Row]]:
    with closing(connect(scratch)) as connection, suppress(*_UNREADABLE):
        for (rowid,) in connection.execute("SELECT rowid FROM loose").fetchall():
            with suppress(*_UNREADABLE):
                row = list(_row(connection, "loose", rowid))
                while row and row[-1] is None:
                    row.pop()
                # A column that is an INTEGER PRIMARY KEY is stored as the rowid alone.
                yield rowid, tuple(rowid if value is None else value for value in row)
