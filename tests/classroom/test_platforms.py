"""The column that the marks go into, what they are out of, and what else is sent along."""

import shutil
from pathlib import Path

import pytest

from tests.classroom.importers import (
    brightspace_import,
    canvas_import,
    graded,
    moodle_import,
    sakai_import,
    table,
)
from tests.classroom.simulated import assignment
from tutor.classroom import formats
from tutor.classroom.gradebooks.choice import NEW, Column, ColumnChoice, save_choice, saved_choice
from tutor.classroom.gradebooks.gradebook import Undecided, fill_gradebook
from tutor.classroom.grading.grader import grade
from tutor.classroom.grading.sample import write_sample_class
from tutor.cli import main

CASES = Path(__file__).parents[1] / "fixtures" / "classroom" / "cases"


@pytest.fixture(scope="module")
def six(tmp_path_factory):
    folder = tmp_path_factory.mktemp("six")
    write_sample_class(folder, 6)
    return folder


def moodle(*headings, ann="-", jorg="-"):
    rows = [
        ["Vorname", "Nachname", "E-Mail", *headings, "Zuletzt aus diesem Kurs geladen"],
        ["Ann", "Lee", "u0@s.org", *[ann] * len(headings), "1772443800"],
        ["Jörg", "Müller", "u1@s.org", *[jorg] * len(headings), "1772443800"],
    ]
    return "".join(",".join(row) + "\n" for row in rows)


def canvas(headings, points, ann, jorg, sam):
    return (
        f"Student,ID,Section,{headings}\n  Points Possible,,,{points}\n"
        f'"Lee, Ann",1,7B,{ann}\n"Müller, Jörg",2,7B,{jorg}\n"Patel, Sam",3,7B,{sam}\n'
    )


def written(tmp_path, roster, *choice, title="Friday", **options):
    return fill_gradebook(graded(tmp_path, roster, title), *choice, **options).data


def test_sakai_gets_its_own_column_scaled_and_no_other(six):
    results = grade(six, CASES / "sakai.csv")
    ((name, (points, grades)),) = sakai_import(fill_gradebook(results).data).items()
    assert (name, points) == ("Simulated class", "50.0")
    assert grades == {row.learner.id: f"{round(row.total * 50 / 18, 2):g}" for row in results.rows}
    assert "27.78" in grades.values()


@pytest.mark.parametrize(("title", "name"), [("Friday", "Friday"), ("# Quiz [2]", "Quiz (2)")])
def test_a_new_item_in_sakai_states_its_points(tmp_path, title, name):
    roster = 'Student ID,Name,Essay [20]\nal,"Lee, Ann",3\nsp,"Patel, Sam",4\n'
    assert sakai_import(written(tmp_path, roster, title=title)) == {name: ("10", {"al": "8"})}


def test_sakai_gets_its_id_and_name_first_however_the_columns_were_moved(tmp_path):
    roster = 'Essay [20],* Essay,Student Name,Friday [5],Student ID\n3,,"Lee, Ann",,al\n'
    assert sakai_import(written(tmp_path, roster)) == {"Friday": ("5", {"al": "4"})}


def test_brightspace_gets_a_points_grade_before_the_end_of_the_line(six):
    results = grade(six, CASES / "brightspace.csv")
    book = fill_gradebook(results)
    marks = {row.learner.id: f"{row.total:g}" for row in results.rows}
    assert brightspace_import(book.data) == {"Simulated class": marks} and len(marks) == 6
    assert table(book.data)[0][-2] == "Simulated class Points Grade"
    assert "with 18 as its maximum" in " ".join(book.notes)


def test_brightspace_and_blackboard_get_their_own_columns_scaled(tmp_path):
    roster = (
        "OrgDefinedId,Last Name,First Name,Friday Points Grade <Numeric MaxPoints:20 Weight:5>,"
        "Friday Weighted Grade,End-of-Line Indicator\n#1,Lee,Ann,,,#\n"
    )
    assert brightspace_import(written(tmp_path / "a", roster)) == {"Friday": {"#1": "16"}}
    ours = "Friday [Total Pts: 5 Score] |12"
    roster = f"Last Name,First Name,Username,Essay [Total Pts: 9 Score] |11,{ours}\nLee,Ann,al,7,\n"
    assert table(written(tmp_path / "b", roster)) == [
        ["Last Name", "First Name", "Username", ours],
        ["Lee", "Ann", "al", "4"],
    ]


@pytest.mark.parametrize("total", ["Kurs gesamt (Punkte)", "Kurssin yhteenveto (Pisteet)"])
def test_a_new_item_in_moodle_is_out_of_100_in_any_language(tmp_path, total):
    data = written(tmp_path, moodle(total))
    assert moodle_import(data, "E-Mail", "Friday") == {"u0@s.org": 80, "u1@s.org": 100}


def test_marks_out_of_anything_else_are_not_sent_to_a_new_item_in_moodle(tmp_path):
    results = graded(tmp_path, moodle("Kurs gesamt (Punkte)"))
    assert 'map it to "New grade item"' in " ".join(fill_gradebook(results).notes)
    notes = " ".join(fill_gradebook(results, ColumnChoice(NEW, 20)).notes)
    assert "map it to a grade item that is out of 20" in notes


def test_a_teachers_own_sheet_is_not_taken_for_moodles(tmp_path):
    data = written(tmp_path, "Name;Diktat (Punkte)\nAnn Lee;3\nJörg Müller;4\n")
    assert [row[2] for row in table(data, ";")] == ["Friday", "8", "10"]


@pytest.mark.parametrize(
    "headings",
    [
        ["Assignment: Friday (Real)"],
        ["Friday (Punkte)"],
        ["Devoir : Friday (Brut)"],
        ["Tehtävä: Friday (Pisteet)"],
        ["Friday (Real)", "Friday (Percentage)", "Friday (Feedback)"],
    ],
)
def test_a_column_of_moodle_gets_nothing_until_its_maximum_is_given(tmp_path, headings):
    results = graded(tmp_path, moodle(*headings))
    with pytest.raises(Undecided, match="out of"):
        fill_gradebook(results)
    data = fill_gradebook(results, ColumnChoice(maximum=25)).data
    assert moodle_import(data, "E-Mail", headings[0]) == {"u0@s.org": 20, "u1@s.org": 25}
    assert len(table(data)[0]) == 4 + len(headings)


def test_a_maximum_for_moodles_column_is_not_carried_to_a_new_one(tmp_path):
    results = graded(tmp_path, moodle("Friday (Real)", ann="3.00", jorg="4.00"))
    with pytest.raises(Undecided, match="need a new one"):
        fill_gradebook(results, ColumnChoice(maximum=25))


@pytest.mark.parametrize("heading", ["Friday /20", "Friday (out of 20)", "Friday [20]"])
def test_a_maximum_in_a_heading_is_used(tmp_path, heading):
    assert table(written(tmp_path, f"Name,{heading}\nAnn Lee,\n"))[1] == ["Ann Lee", "16"]


@pytest.mark.parametrize("label", ["Out of", "Max. points", "Maximum points"])
def test_a_row_of_maximums_in_a_teachers_own_sheet_is_used(tmp_path, label):
    data = written(tmp_path, f"Name,Friday\n{label},20\nAnn Lee,\nJörg Müller,\n")
    assert [row[1:] for row in table(data)] == [["Friday"], ["20"], ["16"], ["20"]]


@pytest.mark.parametrize("mark", ".,")
def test_a_mark_is_written_as_the_maximum_is(tmp_path, mark):
    data = written(tmp_path, f"Name;Friday [12{mark}0]\nAnn Lee;\n")
    assert table(data, ";")[1][1] == f"9{mark}6"


def test_figures_in_a_title_are_no_maximum(tmp_path):
    assert table(written(tmp_path, "Name,Term /3\nAnn Lee,\n", title="Term /3"))[1][1] == "8"


def test_canvas_hears_nothing_of_learners_whose_grade_must_stay(tmp_path):
    data = written(tmp_path, canvas("Essay (5),Friday (7)", "9,10", "1,", "2,", "3,"))
    assert canvas_import(data) == {"Friday (7)": ("10", {"1": "8", "2": "10"})}
    assert b"Patel" not in data  # An empty cell would clear what Sam got since the export.


@pytest.mark.parametrize("grades", [("3", "", "6"), ("", "", "6"), ("8", "2", "")])
def test_the_column_of_another_assignment_with_the_title_is_left_alone(tmp_path, grades):
    book = fill_gradebook(graded(tmp_path, canvas("Friday (7)", "10", *grades)))
    assert canvas_import(book.data) == {"Friday 2": ("10", {"1": "8", "2": "10"})}
    assert 'Nothing goes into D "Friday (7)"' in " ".join(book.notes)


def test_the_second_assignment_finds_its_column_in_the_next_export(tmp_path):
    roster = canvas("Friday (7),Friday 2 (8)", "10,10", "3,8", "4,", "5,")
    assert canvas_import(written(tmp_path, roster)) == {
        "Friday 2 (8)": ("10", {"1": "8", "2": "10"})
    }


def test_the_builders_second_assignment_never_takes_the_firsts_title(tmp_path):
    second = graded(tmp_path, "Name\nAnn Lee\n").folder.rename(tmp_path / "Friday 2")
    assert table(fill_gradebook(grade(second)).data)[0] == ["Name", "Friday 2"]
    for there in (b"", b"8"):  # Ann may have had the same mark in both.
        (second / "roster.csv").write_bytes(b"Name,Friday\nAnn Lee," + there)
        with pytest.raises(Undecided, match='Is B "Friday" the column of this assignment'):
            fill_gradebook(grade(second))
    (second / "roster.csv").write_bytes(b"Name,Friday\nAnn Lee,3\n")
    assert table(fill_gradebook(grade(second), replace=True).data)[1] == ["Ann Lee", "3", "8"]


def test_a_title_that_another_folders_assignment_has_too_settles_nothing(tmp_path):
    ours = graded(tmp_path, "Name,Friday\nAnn Lee,\n").folder
    other = shutil.copytree(ours, tmp_path / "another class")
    assert table(fill_gradebook(grade(ours)).data)[1] == ["Ann Lee", "8"]
    (other / "answer-key.json").write_bytes(assignment(test=False).dumps(formats.KEY).encode())
    with pytest.raises(Undecided, match='Is B "Friday" the column of this assignment'):
        fill_gradebook(grade(ours), replace=True)
    first = ours.rename(tmp_path / "Friday")
    assert table(fill_gradebook(grade(first)).data)[1] == ["Ann Lee", "8"]


def test_a_zero_in_the_gradebook_is_set_against_the_late_mark(tmp_path):
    results = graded(tmp_path, "Name,Friday\nAnn Lee,0\nJörg Müller,\nSam Patel,0\n")
    assert fill_gradebook(results).clashes == ["Ann Lee has 0, not 8"]
    assert table(fill_gradebook(results, replace=True).data)[1] == ["Ann Lee", "8"]


def test_grades_that_are_to_be_replaced_may_all_differ(tmp_path):
    data = written(tmp_path, "Name,Friday\nAnn Lee,3\n", replace=True)
    assert data == b"Name,Friday\nAnn Lee,8\n"


def test_of_two_columns_with_one_name_the_teacher_says_which_unless_one_is_taken(tmp_path):
    results = graded(tmp_path / "a", "Name,Friday,Friday\nAnn Lee,,\n")
    with pytest.raises(Undecided, match='B "Friday" or C "Friday"'):
        fill_gradebook(results)
    assert table(fill_gradebook(results, ColumnChoice(Column("Friday", 1))).data)[1][1:] == [
        "",
        "8",
    ]
    assert table(written(tmp_path / "b", "Name,Friday,Friday\nAnn Lee,3,\n"))[1][1:] == ["3", "8"]


def test_a_choice_outlasts_the_export_only_with_its_column(tmp_path):
    results = graded(tmp_path, "Name,Cards\nAnn Lee,\n")
    for choice, export, kept in (
        (ColumnChoice(Column("Cards"), 20), "Name,Essay,Cards\nAnn Lee,1,\n", True),
        (ColumnChoice(Column("Cards"), 20), "Name,Essay\nAnn Lee,1\n", False),
        (ColumnChoice(NEW, 20), "Name,Friday\nAnn Lee,16\n", False),
    ):
        save_choice(results, choice)
        assert saved_choice(results) == choice
        (tmp_path / "next.csv").write_text(export, encoding="utf-8")
        later = grade(results.folder, tmp_path / "next.csv")
        assert saved_choice(later) == (choice if kept else ColumnChoice())


def test_the_command_asks_and_writes_no_gradebook_until_it_is_told(tmp_path, capsys):
    folder, out = graded(tmp_path, moodle("Friday (Real)", "Cards (Real)")).folder, tmp_path / "o"
    command = ["grade", str(folder), "--gradebook", str(out)]
    assert main(command) == 1
    assert "--out-of N" in capsys.readouterr().err and not out.exists()
    assert (folder / "results" / "marks.csv").is_file()
    for options, heading, ann in (
        ("--out-of 12,5", "Friday (Real)", 10),
        ("--column e --out-of 20", "Cards (Real)", 16),
        ("--column new", "Friday 2", 80),
    ):
        assert main([*command, *options.split()]) == 0
        assert f'"{heading}", scaled' in capsys.readouterr().out
        assert moodle_import(out.read_bytes(), "E-Mail", heading)["u0@s.org"] == ann
    for options in ("--column A", "--column Z", "--out-of 0", "--out-of nan"):
        assert main([*command, *options.split()]) == 1
        assert f'"{options.split()[1]}"' in capsys.readouterr().err


def test_the_surname_in_use_is_shown_and_matched(six, tmp_path):
    for folder in (six, shutil.copytree(six, tmp_path / "c", ignore=lambda *_: ["hand-ins"])):
        results = grade(folder, CASES / "used-surname.csv")
        assert [row.name for row in results.rows][:3] == [
            "Chloé ANDERSSON",
            "Uma EVANS",
            "Uma GREEN",
        ]
        assert {row.status for row in results.rows} == {"handed in" if folder == six else "missing"}
