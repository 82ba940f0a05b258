"""The teacher's marks and matches stay with the work, and never hide work that came later."""

import json
import shutil
from dataclasses import replace

import pytest

from tests.classroom.importers import table
from tests.classroom.simulated import WRONG_SUM, class_folder, work
from tests.classroom.test_stored_assignments import FIXTURES
from tutor.classroom.gradebooks.gradebook import fill_gradebook
from tutor.classroom.grading.grader import grade, set_mark, set_match, settle_early_marks
from tutor.classroom.grading.matching import NOT_ON_ROSTER, SET_ASIDE
from tutor.classroom.reports.pages import report_page
from tutor.classroom.reports.plain_report import plain_report
from tutor.classroom.rosters.roster import RosterPupil


def hand_in(folder, piece):
    (folder / "hand-ins" / "0.handin").write_bytes(piece.dumps().encode())
    return grade(folder)


@pytest.mark.parametrize("choice", [RosterPupil("Dev Patel").key, NOT_ON_ROSTER])
def test_a_mark_follows_renamed_work_and_the_new_name_says_whose_it_is(tmp_path, choice):
    piece = work("Dev", WRONG_SUM)
    results = grade(folder := class_folder(tmp_path, piece, roster=["Eli Novak", "Dev Patel"]))
    set_mark(results, results.handed_in[0], 1, 1)
    set_match(results, results.handed_in[0].hand_in, choice)
    results = hand_in(folder, replace(piece, name="Eli Novak"))
    assert table(fill_gradebook(results).data)[1:] == [["Eli Novak", "9"], ["Dev Patel", ""]]
    set_mark(results, results.rows[0], 1, None)
    assert hand_in(folder, piece).handed_in[0].total == 8


def test_work_that_is_set_aside_stays_so_under_a_new_name_until_that_is_undone(tmp_path):
    results = grade(folder := class_folder(tmp_path, piece := work("Dev")))
    set_match(results, results.rows[0].hand_in, SET_ASIDE)
    results = hand_in(folder, replace(piece, name="Eli"))
    assert results.rows == ()
    set_match(results, results.decided[0][0], None)
    assert [row.name for row in grade(folder).rows] == ["Eli"]


def test_a_released_mark_follows_a_rename(tmp_path):
    folder = shutil.copytree(FIXTURES / "format-1", tmp_path / "class")
    path = folder / "hand-ins" / "all-wrong.handin"
    content = json.loads(path.read_bytes()) | {"name": "Ek, Bo", "responses": {}}
    path.write_text(json.dumps(content), encoding="utf-8")
    assert [(row.name, row.total) for row in grade(folder).rows][1] == ("Bo Ek", 0.5)


def test_a_mark_filed_under_a_legal_name_goes_to_the_name_in_use(tmp_path):
    folder = class_folder(tmp_path, roster=["Uma Morin", "Uma Green"])
    results = grade(folder)
    set_mark(results, results.rows[0], 3, 4)
    roster = "First name,Legal surname,Preferred surname\nUma,Morin,Evans\nUma,Green,\n"
    (folder / "roster.csv").write_text(roster, encoding="utf-8")
    results = grade(folder)
    assert [(row.name, row.total) for row in results.rows] == [("Uma Evans", 4), ("Uma Green", 0)]


@pytest.mark.parametrize(("keep", "total"), [(True, 4.5), (False, 8)])
def test_marks_given_to_a_missing_learner_take_nothing_from_late_work(tmp_path, keep, total):
    results = grade(folder := class_folder(tmp_path, roster=["Ann Lee"]))
    for number, points in ((1, 1.5), (2, 3), (3, 0)):
        set_mark(results, results.rows[0], number, points)
    results = hand_in(folder, work("Ann Lee", WRONG_SUM))
    assert [mark.points for mark in results.rows[0].marks] == [1.5, 3, 5]
    for report in (plain_report(results), report_page(results)):
        assert "For question 3 you gave 0, and it earns 5." in report
        assert "For question 2" not in report
    settle_early_marks(results, results.rows[0], keep=keep)
    (row,) = grade(folder).rows
    assert (row.total, row.early_marks) == (total, ())


def test_a_zero_given_to_the_work_itself_stands(tmp_path):
    results = grade(folder := class_folder(tmp_path, work("Ann Lee"), roster=["Ann Lee"]))
    set_mark(results, results.rows[0], 3, 0)
    assert grade(folder).rows[0].total == 5
