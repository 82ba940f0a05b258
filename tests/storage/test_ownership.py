import errno
import json
import os
from pathlib import Path

import pytest

from tutor import TutorError
from tutor.storage import failures
from tutor.storage.ownership import (
    MANIFEST,
    FileTakenError,
    NewerManifestError,
    OwnFiles,
    own_files_in,
)
from tutor.storage.writing import write_atomically


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(failures.time, "sleep", lambda seconds: None)
    (tmp_path / "folder").mkdir()
    return tmp_path / "folder" / "marks.csv"


def contents(path):
    return {each.name: each.read_text() for each in path.parent.iterdir() if each.name != MANIFEST}


@pytest.mark.parametrize("way", ["save", "save_beside", "save_setting_aside"])
def test_our_own_file_is_updated_in_place(path, way):
    save = getattr(OwnFiles(), way)
    save(path, "one")
    save(path, "two")
    assert contents(path) == {"marks.csv": "two"}


@pytest.fixture(params=["exists already", "has been changed"])
def taken(request, path):
    files = OwnFiles()
    if request.param == "has been changed":
        files.save(path, "ours")
    path.write_text("theirs")
    return files, request.param


def test_save_refuses_the_users_file_until_told(path, taken):
    files, reason = taken
    with pytest.raises(FileTakenError, match=reason):
        files.save(path, "new")
    assert not files.remove(path)
    assert contents(path) == {"marks.csv": "theirs"}
    files.save(path, "new", overwrite=True)
    assert files.remove(path)
    assert contents(path) == {}


def test_save_beside_keeps_to_the_name_that_it_took(path, taken):
    for text in ("new", "newer"):
        assert taken[0].save_beside(path, text).name == "marks 2.csv"
    assert contents(path) == {"marks.csv": "theirs", "marks 2.csv": "newer"}


def test_save_setting_aside_says_where_the_users_file_went(path, taken):
    assert taken[0].save_setting_aside(path, "new").name == "marks earlier.csv"
    assert contents(path) == {"marks.csv": "new", "marks earlier.csv": "theirs"}


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EDQUOT])
def test_a_full_disk_is_named_and_changes_nothing(path, taken, monkeypatch, number):
    def full(_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(TutorError, match="the disk is full"):
        taken[0].save_setting_aside(path, "new")
    assert contents(path) == {"marks.csv": "theirs"}


@pytest.mark.parametrize(("refusals", "left"), [(3, "new"), (99, "old")])
def test_a_brief_lock_is_waited_out_and_a_lasting_one_named(path, monkeypatch, refusals, left):
    path.write_text("old")
    replace, locks = Path.replace, iter(range(refusals, -1, -1))

    def locked(draft, target):
        if next(locks):
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", locked)
    if left == "old":
        with pytest.raises(TutorError, match="open in another program"):
            write_atomically(path, "new")
    else:
        write_atomically(path, "new")
    assert contents(path) == {"marks.csv": left}


def test_a_manifest_remembers_between_runs_and_moves_with_its_folder(path):
    with own_files_in(path.parent) as files:
        files.save(path, "one")
    moved = path.parent.rename(path.parent.with_name("moved")) / path.name
    with own_files_in(moved.parent) as files:
        files.save(moved, "two")
    assert contents(moved) == {"marks.csv": "two"}


@pytest.mark.parametrize("damage", ["", "[]", '{"version": 1, "files": 3}', "\0"])
def test_with_a_damaged_manifest_every_file_is_the_users(path, damage):
    path.write_text("theirs")
    (path.parent / MANIFEST).write_text(damage)
    with own_files_in(path.parent) as files, pytest.raises(FileTakenError):
        files.save(path, "new")


def test_a_newer_manifest_is_refused(path):
    (path.parent / MANIFEST).write_text(json.dumps({"version": 2}))
    with pytest.raises(NewerManifestError, match="upgrade"), own_files_in(path.parent):
        pass
