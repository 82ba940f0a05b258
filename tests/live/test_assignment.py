"""An assignment done in the room needs no files, and tells a device nothing of its key."""

from dataclasses import replace
from random import Random

from tests.classroom import simulated
from tests.live.test_own_pace import answer, start
from tutor.classroom.assignments.assignment import Question
from tutor.classroom.assignments.deals import Deal
from tutor.classroom.grading.grader import grade
from tutor.live.console.results import hand_in
from tutor.live.simulated import some_actions

SEED = 918273


def set_test(school, folder):
    key = simulated.assignment()
    deal = Deal("Last One", SEED, 2, "casual", {"limit": 1})
    key = replace(key, questions=(*key.questions[:2], Question(deal.title, 5, deal=deal)))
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
