import io
import sys

import pytest

import tutor
from tutor.cli import main

RECORD = "game: No Thanks!\nplayers: Łucja, Bo, Cy\nseed: 1\ncard 35\nŁucja takes  # Bold.\n"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "friday.game"
    path.write_text(RECORD, encoding="utf-8")
    return path


def test_the_reviewed_record_is_printed_as_utf8_and_the_file_is_left_alone(file, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", console)
    assert main(["review", str(file)]) == 0
    entry = tutor.loads(console.buffer.getvalue()).record.entries[1]
    assert entry.mark in ("?", "??")
    assert entry.comment.startswith("Bold.\n[coach] ")
    assert "Refusing was better: the card cost 35 points" in entry.comment
    assert file.read_text(encoding="utf-8") == RECORD


def test_no_file_is_replaced_unasked(file, capsys):
    assert main(["review", str(file), "-o", str(file)]) == 1
    assert "--overwrite" in capsys.readouterr().err
    assert file.read_text(encoding="utf-8") == RECORD

    copy = file.with_name("copy.game")
    assert main(["review", str(file), "-o", str(copy)]) == 0
    assert "Łucja took the 35 too early." in capsys.readouterr().out
    assert main(["review", str(file), "-o", str(file), "--overwrite"]) == 0
    assert file.read_bytes() == copy.read_bytes()


def test_a_faulty_record_is_reported_in_one_line(file, capsys):
    file.write_text(RECORD + "card 35\n", encoding="utf-8")
    assert main(["review", str(file)]) == 1
    assert capsys.readouterr().err.startswith('card-tutor: line 6: "card 35"')
