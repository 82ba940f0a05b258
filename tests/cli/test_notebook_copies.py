"""Installing and upgrading the learner's notebooks."""

import errno
import json
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from tutor.cli.launcher.notebooks import copy_notebooks, put_back
from tutor.engine.errors import TutorError
from tutor.storage.folders import shipped_folder
from tutor.storage.ownership import MANIFEST

FIXTURES = Path(__file__).parents[1] / "fixtures" / "launcher"
LESSON = "lessons/one.ipynb"
BESIDE = "lessons/one (new).ipynb"


def write(path, source):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=[new_code_cell(source)]), path)


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): nbformat.read(path, 4).cells[0].source
        for path in folder.rglob("*.ipynb")
    }


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Zoë's notebooks"


@pytest.fixture
def install(tmp_path, folder):
    def install(source):
        write(tmp_path / "shipped" / LESSON, source)
        return copy_notebooks(folder, source=tmp_path / "shipped")

    return install


def test_first_start_copies_all_but_hidden_files(install, folder, tmp_path):
    write(tmp_path / "shipped" / ".ipynb_checkpoints" / "old.ipynb", "old")
    assert install("v1") == []
    assert contents(folder) == {LESSON: "v1"}


def test_a_change_survives_the_next_start_and_nothing_is_added(install, folder):
    install("v1")
    write(folder / LESSON, "mine")
    assert install("v1") == []
    assert contents(folder) == {LESSON: "mine"}


def test_an_upgrade_replaces_a_notebook_that_was_only_run(install, folder):
    install("v1")
    notebook = nbformat.read(folder / LESSON, 4)
    notebook.cells[0].update(execution_count=1, outputs=[new_output("stream", text="hello")])
    notebook.cells.append(new_code_cell(""))
    notebook.metadata.language_info = {"name": "python"}
    text = nbformat.writes(notebook).replace("\n", "\r\n")
    (folder / LESSON).write_bytes(text.encode())
    assert install("v2") == []
    assert contents(folder) == {LESSON: "v2"}


def test_an_upgrade_puts_the_new_version_beside_a_changed_notebook(install, folder):
    install("v1")
    write(folder / LESSON, "mine")
    [sentence] = install("v2")
    assert BESIDE in sentence
    assert contents(folder) == {LESSON: "mine", BESIDE: "v2"}

    install("v3")
    assert contents(folder) == {LESSON: "mine", BESIDE: "v3"}

    write(folder / BESIDE, "mine too")
    install("v4")
    assert contents(folder) == {
        LESSON: "mine",
        BESIDE: "mine too",
        "lessons/one (new 2).ipynb": "v4",
    }


def test_a_new_version_that_was_thrown_away_does_not_come_back(install, folder):
    install("v1")
    write(folder / LESSON, "mine")
    install("v2")
    (folder / BESIDE).unlink()
    assert install("v2") == []
    assert contents(folder) == {LESSON: "mine"}


@pytest.mark.parametrize("changed", [False, True])
def test_a_page_that_is_no_longer_shipped_goes_unless_it_was_changed(folder, tmp_path, changed):
    write(tmp_path / "earlier/class-deal.ipynb", "tutor.class_deal()")
    copy_notebooks(folder, source=tmp_path / "earlier")
    if changed:
        write(folder / "class-deal.ipynb", "tutor.class_deal(deal=8)")
    assert copy_notebooks(folder) == []
    assert (folder / "class-deal.ipynb").exists() == changed


def test_deleting_a_notebook_gets_a_fresh_one(install, folder):
    install("v1")
    (folder / LESSON).unlink()
    install("v1")
    assert contents(folder) == {LESSON: "v1"}


@pytest.mark.parametrize("damage", [b"", b"\xff\x00{", b"[]", b'{"version": 1, "files": 3}'])
def test_without_its_manifest_nothing_is_overwritten(install, folder, damage):
    install("v1")
    (folder / MANIFEST).write_bytes(damage)
    install("v2")
    assert contents(folder) == {LESSON: "v1", BESIDE: "v2"}


def test_a_damaged_notebook_is_kept(install, folder):
    install("v1")
    (folder / LESSON).write_bytes(b'{"cells": [{"my wo')
    install("v2")
    assert (folder / LESSON).read_bytes() == b'{"cells": [{"my wo'
    assert (folder / BESIDE).exists()


def test_a_locked_notebook_is_named_and_updated_next_time(install, folder, monkeypatch):
    def locked(path, data):
        raise PermissionError(13, "in use by another process")

    install("v1")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", locked)
        [sentence] = install("v2")
    assert LESSON in sentence
    install("v2")
    assert contents(folder) == {LESSON: "v2"}


def test_a_folder_from_a_newer_version_is_refused(install, folder):
    install("v1")
    (folder / MANIFEST).write_text(json.dumps({"version": 2}), encoding="utf-8")
    with pytest.raises(TutorError, match="upgrade"):
        install("v2")
    assert contents(folder) == {LESSON: "v1"}


def test_a_version_1_manifest_still_recognises_an_unchanged_notebook(install, folder):
    write(folder / LESSON, "v1")
    shutil.copy(FIXTURES / "manifest-1.json", folder / MANIFEST)
    install("v2")
    assert contents(folder) == {LESSON: "v2"}


def test_a_disk_that_fills_up_is_told_in_a_few_lines(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    *named, rest = copy_notebooks(tmp_path / "mine")
    assert len(named) == 3 and all("the disk is full" in each for each in named)
    assert "more files could not be updated" in rest


@pytest.mark.parametrize("name", ["free-play.ipynb", "free-play (new 2).ipynb"])
def test_putting_the_original_back_keeps_every_changed_version_once(tmp_path, name):
    original = (shipped_folder() / "free-play.ipynb").read_bytes()
    for source in ("first", "second"):
        write(tmp_path / name, source)
        put_back(tmp_path, name)
        put_back(tmp_path, name)
        assert (tmp_path / name).read_bytes() == original
    kept = [nbformat.read(path, 4).cells[0].source for path in tmp_path.glob("*(my changes)*")]
    assert sorted(kept) == ["first", "second"]


def test_a_notebook_that_was_put_back_is_upgraded_again(tmp_path):
    folder, later = tmp_path / "mine", tmp_path / "later"
    write(folder / "free-play.ipynb", "changed")
    put_back(folder, "free-play.ipynb")
    write(later / "free-play.ipynb", "later")
    assert copy_notebooks(folder, source=later) == []
    assert contents(folder)["free-play.ipynb"] == "later"


@pytest.mark.parametrize("name", ["mine.ipynb", "../notebooks/free-play.ipynb", "teaching", ""])
def test_only_a_shipped_notebook_has_an_original(tmp_path, name):
    with pytest.raises(TutorError, match="no other copy"):
        put_back(tmp_path, name)
    assert list(tmp_path.iterdir()) == []
