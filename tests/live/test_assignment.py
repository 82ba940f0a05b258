"""An assignment done in the room needs no files, and tells a device nothing of its key."""

import json
from dataclasses import replace
from random import Random

import pytest

from tests.classroom import simulated
from tests.live.test_own_pace import answer, start
from tutor.classroom.assignments.assignment import SetQuestion
from tutor.classroom.assignments.builder import DrillTask, Item, build
from tutor.classroom.assignments.deals import Deal
from tutor.classroom.grading.grader import grade
from tutor.course import drills
from tutor.course.exercises.checking import solution
from tutor.live.activities.own_pace.grid import STUCK_SECONDS
from tutor.live.console.results import hand_in
from tutor.live.simulated import some_actions

SEED = 918273


def set_test(school, folder):
    key = simulated.assignment()
    deal = Deal("Last One", SEED, 2, "casual", {"limit": 1})
    key = replace(key, questions=(*key.questions[:2], SetQuestion(deal.title, 5, deal=deal)))
    simulated.class_folder(folder, key=key)
    start(school, "Your assignment: class", folder)


def test_a_test_goes_straight_into_grading_and_survives_a_kill(school, tmp_path):
    ann, bo = school.join("Ann", "Bo")
    school.do("simulate")
    set_test(school, tmp_path)
    field = next(each["key"] for each in ann.shown["actions"] if each["kind"] == "field")
    ann.press("Next question", **{field: str(simulated.RIGHT_SUM)})
    answer(bo, simulated.WRONG_SUM)
    school.tick(10)
    school.restart()
    assert "Question 2" in ann.text
    assert "Your answer is recorded" in bo.text
    folder = hand_in(school.results())
    hand_in(school.results())
    assert {row.name: row.total for row in grade(folder).rows} == {"Ann": 2, "Bo": 0}
    assert len(list((folder / "hand-ins").iterdir())) == 2


def test_a_pupil_who_hands_in_and_is_renamed_is_graded_once(school, tmp_path):
    (ann,) = school.join("asdf")
    set_test(school, tmp_path)
    answer(ann, simulated.RIGHT_SUM)
    ann.press("Hand in")
    hand_in(school.results())
    school.do("rename", pupil=1, name="Ann")
    assert "asdf" not in ann.text
    school.restart()
    assert "Handed in" in ann.text
    assert "Ann handed in" in school.overview
    assert [row.name for row in grade(hand_in(school.results())).rows] == ["Ann"]


def test_no_device_is_sent_the_key_a_hidden_card_or_the_deal_number(school, tmp_path):
    (ann,) = school.join("Ann")
    set_test(school, tmp_path)
    answer(ann, simulated.WRONG_SUM)
    ann.press("Next question")
    ann.act("card:3H")
    before_the_deal = "".join(ann.received)
    ann.press("Next question")
    for action in some_actions(ann.frame, Random(0)):
        ann.act(*action)
    ann.press("Hand in")
    assert "Handed in" in ann.text
    for secret in ("SECRET", str(SEED)):
        assert secret not in "".join(ann.received)
    assert "of spades" not in before_the_deal
    assert "SECRET <b>counted</b>" in school.rows()[0]["Misunderstanding"]


def typed_in(device):
    return [each["value"] for each in device.shown["actions"] if each["kind"] == "field"]


@pytest.mark.parametrize("released", [False, True])
def test_marks_follow_a_renamed_pupil_in_a_test_that_differs_by_name(school, tmp_path, released):
    key = build(
        "Sums", [Item(DrillTask(drills.topic("series"), 3, 4))], test=True, varied=True, secret="s"
    )
    folder = simulated.class_folder(tmp_path, key=key, roster=["Dev Patel", "Eli Novak"])
    right, other = (
        [solution(key.exercise(number, name)) for number in range(1, 5)]
        for name in ("Dev Patel", "Eli Novak")
    )
    assert right[0] != other[0]
    (eli,) = school.join("Dev Patel")
    start(school, "Your assignment: class", tmp_path)
    answer(eli, right[0])
    if released:  # as the first format stored it
        shelf = school.room.activity.shelf
        work = json.loads(shelf.get("work", pupil=1)["work"])
        del work["versions"]
        shelf.put("work", {"work": json.dumps(work | {"format": 1}), "number": 1}, pupil=1)
        school.building.ledger.save()
        school.restart()
    hand_in(school.results())
    school.do("rename", pupil=1, name="Eli Novak")
    assert "Dev" not in eli.text
    school.restart()
    for number in right[1:]:
        eli.press("Next question")
        answer(eli, number)
    hand_in(school.results())
    results = grade(folder)
    marks = {row.name: (row.status, row.total) for row in results.rows}
    assert marks == {"Dev Patel": ("missing", 0), "Eli Novak": ("handed in", 4)}
    assert ["begun under another name" in each.text for each in results.remarks] == [True]


def test_a_draft_outlasts_a_pause_and_a_kill_and_the_grid_does_not_confirm_it(school, tmp_path):
    (ann,) = school.join("Ann")
    set_test(school, tmp_path)
    ann.act("", typed=str(simulated.RIGHT_SUM))
    school.do("switch", name="paused", on=True)
    school.restart()
    school.do("switch", name="paused", on=False)
    assert typed_in(ann) == [str(simulated.RIGHT_SUM)]
    assert (school.rows()[0]["Solved"], school.rows()[0]["Tries"]) == (False, 0)


def test_a_draft_that_the_teacher_collects_can_earn_points_but_is_never_wrong(school, tmp_path):
    ann, bo = school.join("Ann", "Bo")
    set_test(school, tmp_path)
    ann.act("", typed=str(simulated.RIGHT_SUM))
    bo.act("", typed="2")
    school.do("end")
    notes = [(row.total, row.marks[0].note) for row in grade(hand_in(school.results(1))).rows]
    assert notes == [(2, "right, though never checked"), (0, "not answered")]


def test_starting_a_test_again_for_an_absentee_gives_nobody_a_second_try(school, tmp_path):
    (ann,) = school.join("Ann")
    set_test(school, tmp_path)
    answer(ann, simulated.WRONG_SUM)
    hand_in(school.results())
    start(school, "No Thanks!: Play the computer")
    (bo,) = school.join("Bo")
    start(school, "Your assignment: class", tmp_path)
    assert "Your answer is recorded" in ann.text
    answer(bo, simulated.RIGHT_SUM)
    rows = grade(hand_in(school.results())).rows
    assert [(row.name, row.total) for row in rows] == [("Ann", 0), ("Bo", 2)]


def test_a_test_that_is_started_again_stays_shut_for_those_who_handed_it_in(school, tmp_path):
    ann, bo = school.join("Ann", "Bo")
    set_test(school, tmp_path)
    ann.press("Hand in")
    school.do("end")
    start(school, "Your assignment: class", tmp_path)
    school.restart()
    assert "You have handed this test in" in ann.text
    assert ann.offered == {}
    bo.press("Hand in")
    answer(bo, simulated.RIGHT_SUM)
    rows = grade(hand_in(school.results())).rows
    assert [(row.name, row.total) for row in rows] == [("Ann", 0), ("Bo", 2)]


def test_a_pupil_who_has_handed_in_is_not_stuck(school, tmp_path):
    ann, _ = school.join("Ann", "Bo")
    set_test(school, tmp_path)
    ann.press("Hand in")
    school.tick(STUCK_SECONDS)
    assert school.overview.count("Nothing done") == 1
    school.do("remove", pupil=school.id_of("Bo"))
    assert "Nothing done" not in school.overview
    answer(ann, simulated.WRONG_SUM)
    assert "hand in again" in ann.text
    assert "handed in" not in school.overview
