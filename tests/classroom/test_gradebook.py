"""Marks written back, and read by stand-ins that keep to what each platform's importer does."""

import re

import pytest

from tests.classroom.importers import canvas_import, graded, moodle_import, table, worksheet_import
from tests.classroom.simulated import class_folder, work
from tests.classroom.test_roster import EXPORTS
from tutor import TutorError
from tutor.classroom.gradebooks.gradebook import fill_gradebook
from tutor.classroom.grading.grader import grade, set_mark, set_match
from tutor.classroom.rosters.sheets import read_book
from tutor.cli import main

EXPORT = {path.name: path.read_bytes() for path in EXPORTS}
WORKSHEET = (
    'Identifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)"\n'
    '"Participant 11","Ann Lee",,,50.00,-\n'
    '"Participant 12","Jörg Müller",,{},50.00,-\n'
    '"Participant 13","Sam Patel",,,50.00,-\n'
)


@pytest.mark.parametrize("name", [name for name in EXPORT if not re.search("txt|canvas", name)])
def test_every_export_comes_back_with_its_own_cells_and_the_two_marks(tmp_path, name):
    before, after = map(
        read_book, (EXPORT[name], fill_gradebook(graded(tmp_path, EXPORT[name])).data)
    )
    assert (before.text and before.text[:3]) == (after.text and after.text[:3])
    old, new = (
        {
            (s.title, x.number, *cell)
            for s in book.sheets
            for x in s.lines
            for cell in x.cells.items()
        }
        for book in (before, after)
    )
    assert old <= new
    added = sorted(text for *_, text in new - old if text != "Friday")
    assert added == (["100", "80"] if "moodle" in name else ["10", "8"])


@pytest.mark.parametrize("name", [name for name in EXPORT if name.endswith(".txt")])
def test_a_plain_list_comes_back_as_a_table(tmp_path, name):
    rows = table(fill_gradebook(graded(tmp_path, EXPORT[name])).data)
    assert [row[-1] for row in rows[-4:]] == ["8", "10", "", ""]


def test_canvas_takes_the_new_column_with_its_points_possible_and_no_other(tmp_path):
    found = canvas_import(fill_gradebook(graded(tmp_path, EXPORT["canvas.csv"])).data)
    assert found == {"Friday": ("10", {"1001": "8", "1002": "10"})}


@pytest.mark.parametrize("title", ["Final Score", "Quiz (2)", 'a, "b"'])
def test_canvas_takes_an_awkward_title_and_a_file_with_no_points_row(tmp_path, title):
    roster = "Student;ID;SIS Login ID;Section\nLee, Ann;007;a;7B\nPatel, Sam;008;s;7B\n"
    ((heading, found),) = canvas_import(
        fill_gradebook(graded(tmp_path, roster, title)).data
    ).items()
    assert found == ("10", {"007": "8"}) and not re.search(r"\(\d+\)$", heading)


def test_canvas_gets_its_own_column_scaled(tmp_path):
    roster = 'Student,ID,Section,Friday (77)\n Points Possible,,,25.00\n"Lee, Ann",1,7B,\n'
    found = canvas_import(fill_gradebook(graded(tmp_path, roster)).data)
    assert found == {"Friday (77)": ("25.00", {"1": "20"})}


@pytest.mark.parametrize(
    ("name", "identity"),
    [("moodle-grades.csv", "Email address"), ("moodle-participants-de.csv", "E-Mail-Adresse")],
)
def test_moodle_finds_everybody_and_a_half_mark(tmp_path, name, identity):
    results = graded(tmp_path, EXPORT[name])
    set_mark(results, results.rows[0], 1, 0.5)
    data = fill_gradebook(grade(results.folder)).data
    assert moodle_import(data, identity, "Friday") == {"u0@s.org": 85, "u1@s.org": 100}


def test_the_worksheet_is_scaled_and_a_grade_in_it_is_replaced_only_on_request(tmp_path):
    results = graded(tmp_path, WORKSHEET.format("12.00"))
    book = fill_gradebook(results)
    assert worksheet_import(book.data, 50) == {"11": 40, "12": 12}
    assert book.clashes == ["Jörg Müller has 12.00, not 50"]
    assert worksheet_import(fill_gradebook(results, replace=True).data, 50) == {"11": 40, "12": 50}


def test_filling_a_filled_gradebook_changes_nothing(tmp_path):
    once = fill_gradebook(graded(tmp_path / "a", EXPORT["classroom.csv"])).data
    again = fill_gradebook(graded(tmp_path / "b", once))
    assert (again.data, again.clashes) == (once, [])


def test_the_command_prints_its_reading_and_who_was_not_placed(tmp_path, capsys):
    folder = graded(tmp_path, WORKSHEET.format("12.00").replace("Ann Lee", "Al Ek")).folder
    out = tmp_path / "out.csv"
    command = ["grade", str(folder), "--gradebook", str(out)]
    assert main(command) == 0
    printed = capsys.readouterr().out
    for part in ('B "Full name"', "--names", "Not placed: Ann Lee", "--replace-grades"):
        assert part in printed
    assert main([*command, "--replace-grades", "--leave-out", "4"]) == 0
    assert "2 learners" in capsys.readouterr().out
    assert worksheet_import(out.read_bytes(), 50) == {"12": 50}
    assert main([*command, "--names", "Q"]) == 1
    assert 'no column "Q"' in capsys.readouterr().err


def test_without_a_roster_there_is_no_gradebook(tmp_path):
    with pytest.raises(TutorError, match="no roster"):
        fill_gradebook(grade(class_folder(tmp_path, work("Ann"))))


@pytest.mark.parametrize(
    "again",
    [
        "Email,Name\nj@s.org,Joerg M\nx@s.org,Sam Patel\ns@s.org,Sam Patel",
        'Name,ID\n"M, Joerg",1\n"Patel, Sam",3\n"Patel, Sam",2',
    ],
)
def test_marks_and_matches_outlast_a_roster_with_other_id_columns(tmp_path, again):
    first = "ID,Name,Email\n1,Joerg M,j@s.org\n2,Sam Patel,s@s.org\n3,Sam Patel,x@s.org"
    results = graded(tmp_path, first)
    jorg = next(row.hand_in for row in results.handed_in if row.name == "Jörg Müller")
    set_match(results, jorg, results.rows[0].learner.key)
    set_mark(results, results.rows[1], 3, 4)
    (results.folder / "roster.csv").write_bytes(again.encode())
    results = grade(results.folder)
    assert [row.total for row in results.rows[:3]] == [10, 0, 4] and results.remarks == ()
    set_mark(results, results.rows[2], 3, None)
    assert grade(results.folder).rows[2].total == 0


def test_a_mark_that_fits_two_namesakes_is_reported_and_kept(tmp_path):
    results = graded(tmp_path, first := "ID,Name\n2,Sam Patel\n3,Sam Patel")
    set_mark(results, results.rows[0], 3, 4)
    (results.folder / "roster.csv").write_bytes(b"Name\nSam Patel\nSam Patel")
    assert "Patel Sam" in grade(results.folder).remarks[0].text
    (results.folder / "roster.csv").write_bytes(first.encode())
    assert grade(results.folder).rows[0].total == 4


@pytest.mark.parametrize(
    "headings",
    ["Identifier,Full name,Status,Grade,Scale", "ID,Vollständiger Name,Status,Bewertung,Skala"],
)
def test_a_worksheet_on_a_scale_is_refused_in_any_language(tmp_path, headings):
    names = enumerate(("Ann Lee", "Jörg Müller"), 11)
    rows = "".join(f'Teilnehmer/in{number},{name},,,"gut\nsehr gut"\n' for number, name in names)
    with pytest.raises(TutorError, match="graded on a scale"):
        fill_gradebook(graded(tmp_path, f"{headings}\n{rows}"))


def test_lists_side_by_side_are_all_read_and_each_gets_a_column(tmp_path):
    results = graded(tmp_path, "Name,Set,,Name,Set\nAnn Lee,a,,Jörg Müller,b\nSam Patel,a,,,\n")
    assert {row.name for row in results.rows if row.learner} == {
        "Ann Lee",
        "Jörg Müller",
        "Sam Patel",
    }
    assert [row[5:] for row in table(fill_gradebook(results).data)] == [
        ["Friday", "Friday"],
        ["8", "10"],
        ["", ""],
    ]


def test_points_stated_in_a_title_are_left_as_they_came(tmp_path):
    title = "Class:,7B\nPoints Possible:,25\n"
    book = fill_gradebook(graded(tmp_path, f"{title}Number,Name,Set\n1,Ann Lee,a\n"))
    assert book.data.decode() == f"{title}Number,Name,Set,Friday\n1,Ann Lee,a,8\n"
