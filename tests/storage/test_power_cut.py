"""What SQLite's manual and Apple's fsync(2) ask of a write that must survive a power cut."""

import os
import stat
import sys

import pytest

from tutor.storage.sqlite import Database, Schema
from tutor.storage.writing import write_atomically

EXTRA, F_FULLFSYNC = 3, 51


def test_every_transaction_is_synced_in_full(tmp_path):
    def note_settings(connection):
        if connection.execute("PRAGMA database_list").fetchone()[2]:  # it is not in memory
            names = ("synchronous", "fullfsync")
            seen.append([connection.execute(f"PRAGMA {x}").fetchone()[0] for x in names])

    seen = []
    schema = Schema("it", [["CREATE TABLE t (a TEXT)", note_settings]])
    Database(tmp_path / "a.sqlite", schema, print).write(note_settings)
    assert seen == [[EXTRA, 1]] * 2


@pytest.mark.parametrize("supported", [True, False])
def test_macos_is_asked_to_flush_the_draft_and_then_the_new_name(tmp_path, monkeypatch, supported):
    fcntl, path, asked = pytest.importorskip("fcntl"), tmp_path / "a.txt", []

    def control(descriptor, command):
        asked.append((command, stat.S_ISDIR(os.fstat(descriptor).st_mode), path.exists()))
        if not supported:
            raise OSError("a network drive cannot")

    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        mac.setattr(fcntl, "F_FULLFSYNC", F_FULLFSYNC, raising=False)
        mac.setattr(fcntl, "fcntl", control)
        write_atomically(path, "whole")
    assert asked == [(F_FULLFSYNC, False, False), (F_FULLFSYNC, True, True)]
    assert path.read_text() == "whole"
