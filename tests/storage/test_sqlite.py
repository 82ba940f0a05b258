import errno
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tutor import TutorError
from tutor.storage import sqlite
from tutor.storage.sqlite import Database, Schema

PAGE = 4096
FIRST = (
    "CREATE TABLE notes (id INTEGER PRIMARY KEY, time REAL, text TEXT)",
    "CREATE TABLE twins (id INTEGER PRIMARY KEY, time REAL, text TEXT)",
    "CREATE INDEX by_time ON notes (time)",
)
SECOND = (
    "ALTER TABLE notes ADD COLUMN letters INTEGER",
    lambda connection: connection.execute("UPDATE notes SET letters = length(text)"),
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "notes.sqlite"


def opened(path, *migrations, told=None):
    report = pytest.fail if told is None else told.append
    return Database(path, Schema("the notebook", migrations or [FIRST]), report)


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def zeroed(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def test_an_old_file_is_read_untouched_and_migrated_by_the_first_write(path):
    opened(path).add([("notes", (1, 1.5, "abc"))])
    before, newer = path.read_bytes(), opened(path, FIRST, SECOND)
    assert newer.rows("notes") == [(1, 1.5, "abc", 3)]
    assert path.read_bytes() == before
    newer.add([("notes", (2, 2.5, "d", 1))])
    assert (version(path), newer.rows("notes", letters=3)) == (2, [(1, 1.5, "abc", 3)])
    with pytest.raises(TutorError, match=r"the notebook has format 2.*upgrade"):
        opened(path).rows("notes")


def test_a_migration_that_stops_half_way_changes_nothing(path):
    def stop(_connection):
        raise KeyboardInterrupt

    opened(path).add([("notes", (1, 1.5, "abc"))])
    before = path.read_bytes()
    with pytest.raises(KeyboardInterrupt):
        opened(path, FIRST, (*SECOND, stop)).add([])
    assert path.read_bytes() == before


def test_a_mistaken_query_is_not_taken_for_damage(path):
    opened(path).add([("notes", (1, 1.5, "abc"))])
    with pytest.raises(TutorError):
        opened(path).rows("nothing")
    assert not list(path.parent.glob("*damaged*"))


def test_whichever_page_is_zeroed_only_the_rows_on_it_are_lost(path, tmp_path):
    notes = [(n, float(n), f"note {n:04} " * 9) for n in range(1, 200)]
    opened(path).add([*(("notes", row) for row in notes), ("twins", (1, 0.5, "twin"))])
    data = path.read_bytes()
    for page in range(1, len(data) // PAGE):
        copy, told, broken = tmp_path / f"{page}.sqlite", [], zeroed(data, page)
        copy.write_bytes(broken)
        database = opened(copy, told=told)
        # A page that has split keeps stale copies of rows, so the page itself is asked.
        on_page = data[page * PAGE : (page + 1) * PAGE]
        lost = int.from_bytes(on_page[3:5]) if on_page[0] == 0x0D else 0
        kept, twins = database.rows("notes"), database.rows("twins")
        assert len(kept) + len(twins) == len(notes) + 1 - lost
        assert kept == [row for row in notes if row in kept]
        (damage,) = told
        assert damage.kept == {"notes": len(kept), "twins": len(twins)}
        assert damage.aside.read_bytes() == broken


@pytest.mark.parametrize("harm", [lambda data: zeroed(data, 0), lambda data: data[:-100]])
def test_an_old_file_without_its_head_or_tail_is_rescued_and_migrated(path, harm):
    first = (FIRST[0], FIRST[2])
    opened(path, first).add([("notes", (7, 2.0, "abc"))])
    path.write_bytes(harm(path.read_bytes()))
    assert opened(path, first, SECOND, told=[]).rows("notes") == [(7, 2.0, "abc", 3)]


def test_a_long_text_is_rescued_whole_or_not_at_all(path):
    rows = [(1, 1.0, "x" * 9000), (2, 2.0, "y" * 9000), (3, 3.0, "z")]
    opened(path).add([("notes", row) for row in rows])
    data = path.read_bytes()
    path.write_bytes(zeroed(data, 3))
    assert opened(path, told=[]).rows("notes") == rows
    path.write_bytes(zeroed(zeroed(data, 3), len(data) // PAGE - 1))
    assert opened(path, told=[]).rows("notes") == [rows[0], rows[2]]


def test_a_full_disk_is_named_however_it_shows(path, monkeypatch):
    def fill(connection):
        connection.execute("PRAGMA max_page_count = 1")
        connection.execute("INSERT INTO notes VALUES (1, 1.0, ?)", ["x" * 99_999])

    def no_room(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(TutorError, match="the disk is full"):
        opened(path).write(fill)
    real = sqlite.connect
    with monkeypatch.context() as patch:  # no room even to open a journal
        patch.setattr(sqlite, "connect", lambda *_: real(path / "nowhere"))
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
        with pytest.raises(TutorError, match="the disk is full"):
            opened(path).add([])
    monkeypatch.setattr(Path, "mkdir", no_room)
    with pytest.raises(TutorError, match="the disk is full"):
        opened(path.parent / "new" / path.name).add([])
