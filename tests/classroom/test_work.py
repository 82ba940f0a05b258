import pytest

from tutor import TutorError
from tutor.classroom.assignments import saved_work
from tutor.classroom.assignments.desk import WorkDesk
from tutor.classroom.assignments.work import Work


def desk(*, one_try):
    return WorkDesk(Work("a1", "Friday", "Ann Lee"), one_try=one_try)


def test_a_test_has_one_try_and_no_move_is_taken_back():
    test = desk(one_try=True)
    test.answer(1, 5)
    test.play(3, ["pass", "take"])
    with pytest.raises(TutorError, match="that answer stands"):
        test.answer(1, 6)
    with pytest.raises(TutorError, match="those moves stand"):
        test.play(3, ["pass", "pass"])
    assert (test.work.response(1).tries, test.work.response(3).moves) == ([5], ["pass", "take"])


def test_practice_keeps_each_try_until_the_solution_is_shown():
    practice = desk(one_try=False)
    practice.answer(1, 5)
    practice.answer(1, 6)
    practice.solution_shown(1)
    practice.answer(1, 7)
    assert practice.work.response(1).tries == [5, 6]


def test_file_names_suit_every_system_and_keep_namesakes_apart():
    assert Work("a", "No Thanks!", "a/b\\c", "12345").file_name == "a_b_c - No Thanks - 1234.handin"
    assert len(Work("a", "𠀀" * 80, "𠀀" * 100).file_name.encode()) <= 255


def test_a_hand_in_replaces_only_an_earlier_one_of_the_same_work(tmp_path):
    work = Work("a", "Friday", "Ann")
    path = saved_work.save_hand_in(work, tmp_path)
    work.changes += 1
    assert saved_work.save_hand_in(work, tmp_path) == path
    path.write_bytes(b"my notes")
    assert saved_work.save_hand_in(work, tmp_path) != path
    assert path.read_bytes() == b"my notes"
