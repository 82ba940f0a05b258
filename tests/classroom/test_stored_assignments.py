"""Files that a release has written must open, and grade the same, for ever. Never rewrite them."""

import json
from pathlib import Path

from tutor.classroom import formats
from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.notebook import unpacked
from tutor.classroom.assignments.work import Work
from tutor.classroom.grading.grader import grade
from tutor.classroom.grading.marking import Marker

FIXTURES = Path(__file__).parents[1] / "fixtures" / "classroom"


def notebook(folder="format-1"):
    cells = json.loads((FIXTURES / folder / "assignment.ipynb").read_bytes())["cells"]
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


def test_a_hand_in_of_format_2_is_marked_by_the_questions_that_it_lists():
    # It was begun as "Zoë Müller", and its first answer is a draft.
    key = grade(FIXTURES / "format-1").assignment
    work = Work.loads((FIXTURES / "format-2" / "renamed.handin").read_bytes())
    assert work.versions != key.versions_for(work.name)
    assert sum(mark.points for mark in Marker(key).marks(work)) == 28


def test_a_choice_that_was_handed_in_as_text_is_marked_by_its_number():
    (row, *_) = grade(FIXTURES / "format-1").rows
    (mark,) = [each for each in row.marks if each.exercise and each.exercise.kind == "choice"]
    (made,) = mark.tries
    assert (made.given, made.right) == (mark.exercise.answer, True)
    assert json.dumps(made.answer) in (FIXTURES / "format-1" / row.hand_in.file).read_text("ascii")


def test_a_key_of_format_1_is_whole_when_it_is_written_again():
    key = grade(FIXTURES / "format-1").assignment
    assert Assignment.loads(key.dumps(formats.KEY), formats.KEY) == key


def test_a_key_of_format_2_grades_the_same_and_its_notebook_poses_its_questions():
    # It has each drill at each level, exercises of the course, puzzles, an own exercise and a deal.
    results, learners = grade(FIXTURES / "key-2"), notebook("key-2")
    assert results.remarks == ()
    assert [(row.name, row.total) for row in results.rows] == [("Ann Lee", 37), ("Bo Ek", 0)]
    for number in range(1, 37):
        posed, marked = learners.exercise(number, "Bo"), results.assignment.exercise(number, "Bo")
        assert (posed.question, posed.position) == (marked.question, marked.position)
        assert "upgrade" not in posed.question
