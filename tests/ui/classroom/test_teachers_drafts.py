"""What a teacher types or picks in the builder and in grading is never dropped."""

import json
import os
import random
import shutil

import pytest

import tutor
from tests.classroom import simulated
from tests.classroom.importers import graded
from tests.classroom.simulated import WRONG_SUM, class_folder, work
from tests.classroom.test_platforms import moodle
from tests.classroom.test_stored_assignments import FIXTURES
from tests.ui.classroom.test_screens import downloads, send  # noqa: F401
from tests.ui.driving import click, monkey, named, press, shown, text

GRADEBOOK = "Download: Marks in my gradebook"


def fields(screen):
    return {
        each.description: getattr(each, "label", each.value)
        for each in shown(screen)
        if "ct-labelled" in each._dom_classes
    }


def marking(tmp_path):
    screen = tutor.grade(class_folder(tmp_path, work("Ann", WRONG_SUM)))
    screen.report.pages.click("mark:0:1")
    return screen


@pytest.mark.parametrize("typed", ["1.5", " 1,5 ", "１.５"])
def test_a_mark_is_saved_when_it_is_entered(tmp_path, typed):
    screen = marking(tmp_path)
    stamp = screen.report.pages.frame["stamp"]
    named(screen, "Points").value = typed
    assert screen.report.pages.frame["stamp"] == stamp  # so the click that left the field counts
    press(screen, "Next question")
    marks = tutor.grade(screen.results.folder).results.rows[0].marks
    assert [mark.override for mark in marks] == [1.5, None, None]


@pytest.mark.parametrize(("typed", "cause"), [("3", "from 0 to 2"), ("one", "not a mark")])
def test_a_mark_that_is_refused_stays_to_be_corrected(tmp_path, typed, cause):
    screen = marking(tmp_path)
    named(screen, "Points").value = typed
    press(screen, "Next question")
    screen.report.pages.click("mark:0:3")
    assert named(screen, "Points").value == typed
    assert cause in text(screen) and "Question 1." in text(screen)


def test_looking_at_marks_or_emptying_the_field_gives_none(tmp_path):
    screen = marking(tmp_path)
    named(screen, "Points").value = ""
    for _ in range(3):
        press(screen, "Next question")
    assert not (screen.results.folder / "overrides.json").exists()


def test_late_work_is_pointed_out_until_the_teacher_decides(tmp_path):
    screen = tutor.grade(class_folder(tmp_path, roster=["Ann Lee"]))
    screen.report.pages.click("mark:0:3")
    named(screen, "Points").value = "0"
    send(screen, "Add hand-ins", {"x.handin": work("Ann Lee").dumps().encode()})
    assert screen.results.rows[0].total == 10 and "you gave 0, and it earns 5" in text(screen)
    click(screen, "Those that I gave")
    assert screen.results.rows[0].total == 5 and "you gave 0" not in text(screen)


def test_the_column_and_its_maximum_are_shown_asked_for_and_kept(tmp_path, downloads):  # noqa: F811
    folder = graded(tmp_path, moodle("Friday (Real)")).folder
    screen = tutor.grade(folder)
    assert fields(screen.gradebook) == {"Gradebook column": "D: Friday (Real)", "Out of": ""}
    for typed in ("", "lots"):
        named(screen, "Out of").value = typed
        press(screen, GRADEBOOK)
        assert downloads == {} and text(screen).count("The file does not say") == 1
    named(screen, "Out of").value = "25"
    (folder / "roster.csv").write_bytes(moodle("Friday (Real)", "Essay (Real)").encode())
    screen = tutor.grade(folder)
    assert "10 of 10, are written as 25" in text(screen)
    press(screen, GRADEBOOK)
    assert b"u0@s.org,20," in downloads["Friday - gradebook.csv"]
    named(screen, "Gradebook column").label = "A new column: Friday 2"
    assert fields(tutor.grade(folder).gradebook)["Out of"] == "100"


def test_the_chosen_assignment_is_back_until_a_newer_one_is_written(tmp_path):
    older, newer = (class_folder(tmp_path / name, work(name)) for name in "AB")
    older, newer = older.rename(tmp_path / "older"), newer.rename(tmp_path / "newer")
    for time, folder in enumerate((older, newer), 1):
        os.utime(folder / "answer-key.json", (time, time))
    named(tutor.grade(), "Assignment").value = older
    assert tutor.grade().results.folder == older
    os.utime(newer / "answer-key.json", (1 << 33, 1 << 33))
    assert tutor.grade().results.folder == newer


def test_the_builder_comes_back_as_it_was_left():
    screen = tutor.make_assignment()
    press(screen, "Add exercise")
    named(screen, "Game").value = "Last One"
    for label in ("Kind", "Drill questions", "Drill topic", "Exercise", "Players", "Length"):
        named(screen, label).index = 1
    named(screen, "Title").value = "Week 3 <b>"
    press(screen, "Add game")
    send(screen, "Upload my own", {"a.exercise": simulated.SUM.encode()})
    for label, value in (("How many", 7), ("Deal number", 99)):
        named(screen, label).value = value
    for target in ("more:0", "remove:1", "up:2"):
        screen.list.click(target)
    again = tutor.make_assignment()
    assert (again.items, fields(again)) == (screen.items, fields(screen))
    assert "Your last draft is back" in text(again)


def test_a_written_assignment_is_not_doubled_by_a_reload_nor_its_questions_used_again():
    def versions(screen):
        press(screen, "Write the assignment")
        return json.loads(screen.written.key.read_bytes())["questions"][0]["versions"]

    first = tutor.make_assignment()
    asked = versions(first)
    screen = tutor.make_assignment()
    assert versions(screen) == asked and screen.written == first.written
    named(screen, "Title").value = "Next week"
    assert versions(screen) != asked


def test_a_new_assignment_asks_before_it_discards_a_draft():
    screen = tutor.make_assignment()
    named(screen, "Title").value = "Mine"
    press(screen, "New assignment")
    assert named(tutor.make_assignment(), "Title").value == "Mine"
    click(screen, "Discard it")
    assert named(tutor.make_assignment(), "Title").value == "No Thanks!"


def test_looking_for_exercises_again_keeps_the_pick():
    screen = tutor.make_assignment()
    named(screen, "Exercise").index = 3
    press(screen, "Look again for my own")
    assert named(screen, "Exercise").index == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "damaged"),
        ('{"format": 1}', "damaged"),
        ('{"card-tutor": "builder", "format": 2}', "newer"),
    ],
)
def test_a_draft_that_cannot_be_read_is_reported_and_kept(tutor_home, content, cause):
    (tutor_home / "builder").mkdir(parents=True)
    (tutor_home / "builder" / "draft.json").write_text(content, encoding="utf-8")
    screen = tutor.make_assignment()
    assert cause in text(screen)
    named(screen, "Title").value = "Mine"
    assert (tutor_home / "builder" / "draft earlier.json").read_text(encoding="utf-8") == content


def test_a_draft_of_format_1_opens(tutor_home):
    (tutor_home / "builder").mkdir(parents=True)
    shutil.copy(FIXTURES / "builder-1.json", tutor_home / "builder" / "draft.json")
    screen = tutor.make_assignment()
    assert "5 questions, 8 points" in text(screen) and "deal 7" in text(screen)
    assert (fields(screen)["Title"], fields(screen)["How many"]) == ("Friday", 4)


def test_whatever_is_done_in_the_builder_can_be_opened_again():
    screen = tutor.make_assignment()
    monkey(screen, random.Random(1), 60, skip=("Write the assignment", "Upload my own"))
    again = tutor.make_assignment()
    assert (again.items, fields(again)) == (screen.items, fields(screen))
