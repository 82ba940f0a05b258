"""Files that a release has written must open, and grade the same, for ever. Never rewrite them."""

import json
import shutil
from pathlib import Path

from tutor.classroom.assignments import saved_work
from tutor.classroom.assignments.notebook import unpacked
from tutor.classroom.assignments.work import Work
from tutor.classroom.grading.grader import grade
from tutor.classroom.grading.marking import Marker

FIXTURES = Path(__file__).parents[1] / "fixtures" / "classroom"


def notebook():
    cells = json.loads((FIXTURES / "format-1" / "assignment.ipynb").read_bytes())["cells"]
    return unpacked(cells[1]["source"].split('"""')[1])


def test_a_class_of_format_1_grades_the_same():
    # It has every kind of exercise, and both games against every level that an assignment can use.
    results = grade(FIXTURES / "format-1")
    assert results.remarks == ()
    assert [(row.name, row.total) for row in results.rows] == [
        ("Zoë Müller", 28),
        ("Bo Ek", 0.5),
        ("Cy Ng", 3),
    ]


def test_a_notebook_of_format_1_poses_the_questions_of_its_key():
    key, learners = grade(FIXTURES / "format-1").assignment, notebook()
    assert (learners.id, learners.points, learners.test) == (key.id, 28, True)
    for number in range(1, 9):
        posed, marked = learners.exercise(number, "ZOËMÜLLER"), key.exercise(number, "Zoë Müller")
        assert (posed.question, posed.position) == (marked.question, marked.position)


def test_work_in_progress_of_format_1_is_found(tutor_home):
    shutil.copytree(FIXTURES / "home-1", tutor_home, dirs_exist_ok=True)
    (work,), _ = saved_work.find(notebook().id, "bob ek")
    assert len(work.response(1).tries) == 1
    assert notebook().questions[8].deal.outcome(work.response(9).moves).finished is False


def test_a_hand_in_of_format_2_is_marked_by_the_questions_that_it_lists():
    # It was begun as "Zoë Müller", and its first answer is a draft.
    key = grade(FIXTURES / "format-1").assignment
    work = Work.loads((FIXTURES / "format-2" / "renamed.handin").read_bytes())
    assert work.versions != key.versions_for(work.name)
    assert sum(mark.points for mark in Marker(key).marks(work)) == 28
