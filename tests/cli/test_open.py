"""`card-tutor open FILE`, up to the point where the server would start."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tutor.cli import main
from tutor.cli.launcher import server
from tutor.cli.launcher.downloads import SIZE_LIMIT


def notebook(source):
    return nbformat.writes(new_notebook(cells=[new_code_cell(source)]))


def source(path):
    return nbformat.read(path, 4).cells[0].source


@pytest.fixture
def open_file(tmp_path, monkeypatch):
    """Downloads a file, opens it, and returns the path that JupyterLab would show."""
    shown = []
    monkeypatch.setattr(server, "serve", lambda folder, name, **_: shown.append(folder / name))

    def open_file(name, text=None, encoding="utf-8"):
        if text is not None:
            (tmp_path / name).write_text(text, encoding=encoding)
        assert main(["open", str(tmp_path / name), "--dir", str(tmp_path / "mine")]) == 0
        return shown.pop()

    return open_file


def test_a_second_download_opens_the_learners_work(open_file, tmp_path):
    copy = open_file("week 1.ipynb", notebook("questions"))
    assert copy == tmp_path / "mine" / "assignments" / "week 1.ipynb"
    copy.write_bytes(copy.read_bytes().replace(b"questions", b"my work"))
    assert open_file("week 1 (1).ipynb", notebook("questions")) == copy
    assert source(copy) == "my work"


def test_another_assignment_of_the_same_name_gets_its_own_copy(open_file):
    first = open_file("homework.ipynb", notebook("first"))
    second = open_file("homework.ipynb", notebook("second"))
    assert (source(first), source(second)) == ("first", "second")


def test_a_notebook_in_the_learners_folder_opens_where_it_is(open_file, tmp_path):
    (tmp_path / "mine").mkdir()
    assert open_file("mine/notes.ipynb", notebook("notes")) == tmp_path / "mine" / "notes.ipynb"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_notebook_that_was_renamed_and_saved_again_opens(open_file, encoding):
    copy = open_file("Test #2.ipynb.txt", notebook("'♥'"), encoding)
    assert (copy.name, source(copy)) == ("Test _2.ipynb", "'♥'")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "no file"),
        (b"", "not a notebook"),
        (b"<html>Please sign in</html>", "not a notebook"),
        (b'{"nbformat": 4, "cells": 7}', "not a notebook"),
        (b" " * (SIZE_LIMIT + 1), "at most 10 MiB"),
    ],
    ids=["missing", "empty", "web page", "other JSON", "too big"],
)
def test_a_wrong_file_is_refused_before_anything_is_made(tmp_path, capsys, data, cause):
    path = tmp_path / "homework.ipynb"
    if data is not None:
        path.write_bytes(data)
    assert main(["open", str(path), "--dir", str(tmp_path / "mine")]) == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "mine").exists()
