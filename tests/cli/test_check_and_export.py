import re

import pytest

import tutor
from tests.classroom.simulated import SUM
from tests.records.samples import CHAIN, THIRTY_THREE, WITH_MARKUP, played
from tutor.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.game").write_text(THIRTY_THREE, encoding="utf-8")
    (tmp_path / "bad.game").write_text(
        CHAIN.replace("Bo plays 5H", "Bo plays 7D"), encoding="utf-8"
    )
    return tmp_path


def test_check_prints_each_result(capsys):
    assert main(["check", "good.game", str(tutor.examples()[5])]) == 0
    unfinished, tie = capsys.readouterr().out.splitlines()
    assert (
        unfinished
        == "good.game: OK. No Thanks! (5 moves): unfinished. Scores: Ann 21, Bo -10, Cy 21"
    )
    assert tie.endswith("won by Ann and Cy. Scores: Ann 42, Bo 56, Cy 42")


def test_check_goes_on_after_an_error_and_then_fails(capsys):
    assert main(["check", "bad.game", "missing.game", ".", "good.game"]) == 1
    bad, missing, folder, good = capsys.readouterr().out.splitlines()
    assert re.fullmatch(r'bad.game: ERROR. line 14: "Bo plays 7D \?": .*5♥.* \(lo.chain\)', bad)
    assert "there is no file" in missing
    assert "it is a folder" in folder
    assert good.startswith("good.game: OK")


def test_check_expands_a_pattern_as_a_windows_shell_does_not(capsys):
    assert main(["check", "*.game"]) == 1
    assert [line.split(":")[0] for line in capsys.readouterr().out.splitlines()] == [
        "bad.game",
        "good.game",
    ]


def test_export_writes_a_page_that_refers_to_nothing_outside_it(folder):
    assert main(["export", "good.game"]) == 0
    page = (folder / "good.html").read_text(encoding="utf-8")
    assert "<title>The price of a 33</title>" in page
    assert "default-src 'none'" in page
    assert re.findall(r'https?:|src=|url\((?!"data:)|@import', page) == []


def test_export_replaces_only_an_exported_page_unasked(folder, capsys):
    (folder / "notes.html").write_text("precious", encoding="utf-8")
    assert main(["export", "good.game", "-o", "notes.html"]) == 1
    assert main(["export", "good.game", "-o", "good.game", "--overwrite"]) == 1
    assert main(["export", "bad.game", "-o", "new.html"]) == 1
    assert "line 14" in capsys.readouterr().err
    assert (folder / "notes.html").read_bytes() == b"precious"
    assert (folder / "good.game").read_text(encoding="utf-8") == THIRTY_THREE
    assert not (folder / "new.html").exists()
    assert main(["export", "good.game", "-o", "notes.html", "--overwrite"]) == 0
    assert main(["export", "good.game", "-o", "notes.html"]) == 0


def test_export_sets_an_edited_page_aside_and_replaces_an_untouched_one(folder, capsys):
    page = folder / "good.html"
    assert main(["export", str(tutor.examples()[0]), "-o", "good.html"]) == 0
    assert main(["export", "good.game"]) == 0
    assert list(folder.glob("*.html")) == [page]
    written = page.read_bytes()
    page.write_bytes(written + b"<p>My own note</p>")
    assert main(["export", "good.game"]) == 0
    assert '"good earlier.html"' in capsys.readouterr().out
    assert (folder / "good earlier.html").read_bytes().endswith(b"My own note</p>")
    assert page.read_bytes() == written


def test_check_reads_an_exercise_and_names_a_line_that_learners_will_not_see(folder, capsys):
    (folder / "a.exercise").write_text(f"difficulty: hard{SUM}", encoding="utf-8")
    (folder / "b.exercise").write_text(SUM.replace("score of You", "luck"), encoding="utf-8")
    assert main(["check", "*.exercise"]) == 1
    result, warning, error = capsys.readouterr().out.splitlines()
    assert result == "a.exercise: OK. No Thanks! exercise on nt.score"
    assert warning.startswith('a.exercise: WARNING. The line "difficulty: hard"')
    assert error.startswith("b.exercise: ERROR. line 5")


def test_markup_is_exported_as_text(folder):
    (folder / "markup.game").write_text(WITH_MARKUP, encoding="utf-8")
    assert main(["export", "markup.game"]) == 0
    page = (folder / "markup.html").read_text(encoding="utf-8")
    assert page.count("</script>") == 2
    assert not re.search(r"(<|\\u003c)(img|i>Ann)", page)


def test_a_page_grows_by_less_than_a_kilobyte_a_move(folder):
    sizes = []
    for moves in (100, 400):
        tutor.save(played("Last One", moves, limit=5000), f"{moves}.game")
        assert main(["export", f"{moves}.game"]) == 0
        sizes.append((folder / f"{moves}.html").stat().st_size)
    assert sizes[1] - sizes[0] < 300 * 1000
