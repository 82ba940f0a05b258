"""Simulated pupils who are left in a room stay out of a real class's figures."""

from tests.live.test_own_pace import answer, ask


def test_simulated_pupils_are_in_no_tally_of_wrong_answers_and_no_export(school):
    ann, bo = school.join("Ann", "Bo")
    school.do("simulate")
    ask(school, "score-full")
    room = school.room
    for pupil in (each for each in room.pupils if each.kind == "simulated"):
        room.activity.question_of(pupil).answer(57)
    answer(ann, 56)
    answer(bo, 56)
    assert school.steer("wrong:0")["show"]["tally"] == [[56, 2]]
    assert [row["Name"] for row in school.rows()] == ["Ann", "Bo"]
