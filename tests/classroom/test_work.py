import pytest

from tutor import TutorError
from tutor.classroom.assignments import saved_work
from tutor.classroom.assignments.desk import WorkDesk
from tutor.classroom.assignments.work import Work


def desk_for(work, *, one_try):
    return WorkDesk(
        work, one_try=one_try, save=saved_work.save, saved=lambda: saved_work.latest(work)
    )


def desk(name="Ann Lee", *, one_try=True):
    return desk_for(Work("a1", "Friday", name), one_try=one_try)


def reopened(name="ann  LEE"):
    (work,), _ = saved_work.find("a1", name)
    return desk_for(work, one_try=True)


def test_one_try_outlasts_a_restart():
    desk().answer(1, 5)
    with pytest.raises(TutorError, match="that answer stands"):
        reopened().answer(1, 6)
    assert reopened().work.response(1).tries == [5]


def test_two_notebooks_on_one_piece_of_work_lose_nothing_and_get_no_second_try():
    first = desk()
    first.play(3, ["pass"])
    second = reopened()
    first.answer(1, 5)
    first.play(3, ["pass", "take"])
    second.answer(2, "Bo")
    with pytest.raises(TutorError, match="stands"):
        second.answer(1, 6)
    with pytest.raises(TutorError, match="those moves stand"):
        second.play(3, ["pass", "pass"])
    work = reopened().work
    assert [work.response(1).tries, work.response(2).tries] == [[5], ["Bo"]]
    assert work.response(3).moves == ["pass", "take"]


def test_practice_keeps_each_try_until_the_solution_is_shown():
    practice = desk(one_try=False)
    practice.answer(1, 5)
    practice.answer(1, 6)
    practice.solution_shown(1)
    practice.answer(1, 7)
    assert reopened().work.response(1).tries == [5, 6]


def test_learners_share_a_computer():
    for name in ("Ann Lee", "Ann Lee", "CON", "../x"):
        desk(name).answer(1, name)
    assert len(saved_work.find("a1", "Ann Lee")[0]) == 2
    assert reopened("../x").work.response(1).tries == ["../x"]
    assert saved_work.find("a2", "CON") == ([], [])


def test_a_damaged_file_is_kept_and_a_newer_one_is_left_alone(tutor_home):
    desk().answer(1, 5)
    (path,) = tutor_home.rglob("*.json")
    text = path.read_bytes()
    path.write_bytes(text.replace(b'"format": 2', b'"format": 3'))
    with pytest.raises(TutorError, match="upgrade"):
        saved_work.find("a1", "Ann Lee")
    path.write_bytes(text[:50])
    found, (news,) = saved_work.find("a1", "Ann Lee")
    assert found == [] and "damaged" in news
    assert path.with_suffix(".damaged").read_bytes() == text[:50]


def test_work_goes_on_when_it_cannot_be_saved(tutor_home):
    tutor_home.mkdir(exist_ok=True)
    (tutor_home / "assignments").write_bytes(b"in the way")
    unsaved = desk()
    unsaved.answer(1, 5)
    assert "cannot be written" in unsaved.trouble
    assert Work.loads(unsaved.work.dumps()).response(1).tries == [5]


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
