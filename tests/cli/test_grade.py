import csv
import os
import subprocess
import sys

import pytest

from tests.classroom.simulated import class_folder, work
from tutor.cli import main


def test_a_sample_class_is_labelled_and_can_be_graded(tmp_path, capsys):
    folder, out = tmp_path / "sample", tmp_path / "marks.csv"
    assert main(["sample-class", str(folder), "--learners", "4"]) == 0
    hand_ins = list((folder / "hand-ins").iterdir())
    assert ["Simulated" in path.name for path in hand_ins] == [True] * 4
    roster = str(folder / "roster.csv")
    assert main(["grade", str(folder), "--roster", roster, "--csv", str(out)]) == 0
    printed = capsys.readouterr().out
    assert "4 hand-ins graded" in printed and "Files" not in printed
    with out.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["Status"] for row in rows] == ["handed in"] * 4
    assert all(0 < int(row["Percent"]) <= 100 for row in rows)
    assert len(list((folder / "results" / "feedback").iterdir())) == 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("grade nowhere", "is not a folder"),
        ("grade class --roster none.csv", "there is no file"),
        ("grade class --csv class/roster.csv", "needed for grading"),
        ("grade class --csv class/answer-key.json", "needed for grading"),
        ("grade class --csv class", "it is a folder"),
        ("sample-class class", "new or an empty folder"),
        ("sample-class new --learners 0", "1 to 2000"),
    ],
)
def test_refusals_change_no_input(tmp_path, monkeypatch, capsys, arguments, cause):
    folder = class_folder(tmp_path, work("Ann"), roster=["Ann"])
    before = {path: path.read_bytes() for path in folder.glob("*.*")}
    monkeypatch.chdir(tmp_path)
    assert main(arguments.split()) == 1
    assert cause in capsys.readouterr().err
    assert {path: path.read_bytes() for path in before} == before


def test_grading_on_a_windows_console_loads_no_widgets(tmp_path):
    folder = class_folder(tmp_path, work("李 Zoë\x1b[2J"))
    program = (
        "import sys, tutor.cli; status = tutor.cli.main(sys.argv[1:]); "
        "assert not {'ipywidgets', 'matplotlib', 'numba'} & set(sys.modules); sys.exit(status)"
    )
    result = subprocess.run(
        [sys.executable, "-c", program, "grade", str(folder)],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert "\\u674e Zoë[2J" in result.stdout.decode("cp1252")


def test_csv_renames_an_unrelated_file_and_updates_its_own(tmp_path, capsys):
    folder, out = class_folder(tmp_path, work("Ann")), tmp_path / "out.csv"
    out.write_bytes(b"my budget")
    assert main(["grade", str(folder), "--csv", str(out)]) == 0
    assert "out earlier.csv" in capsys.readouterr().out
    (folder / "bo.handin").write_bytes(work("Bo").dumps().encode())
    assert main(["grade", str(folder), "--csv", str(out)]) == 0
    assert b"Bo" in out.read_bytes()
    assert [each.read_bytes() for each in tmp_path.glob("out *")] == [b"my budget"]


def test_a_path_that_the_system_cannot_spell_is_an_error_and_no_traceback(monkeypatch, capsys):
    monkeypatch.setattr("tutor.cli.grade.run", lambda _: "李.html".encode("ascii"))
    assert main(["grade", "class"]) == 1
    assert '"李.html" cannot be written in ascii' in capsys.readouterr().err


def test_names_that_the_terminals_language_lacks_still_get_their_files(tmp_path):
    folder = class_folder(tmp_path, work("李 Zoë"), work("王 Zoë"))
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for command in (["grade", folder], ["sample-class", tmp_path / "sample", "--learners", "6"]):
        run = [sys.executable, "-m", "tutor", *command]
        result = subprocess.run(run, capture_output=True, env=ascii_only)
        assert (result.returncode, result.stderr) == (0, b"")
    assert len(list((folder / "results" / "feedback").iterdir())) == 2
