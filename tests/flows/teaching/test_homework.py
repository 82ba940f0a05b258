"""An assignment on a computer that pupils share, in several tabs and over restarts."""

import shutil

import pytest

import tutor
from tests.classroom import simulated
from tests.classroom.simulated import RIGHT_SUM, WRONG_SUM
from tests.classroom.test_builder import packed
from tests.classroom.test_stored_assignments import FIXTURES, notebook
from tests.driving import StandInDoor, click, control, enter, labels, press, targets, text
from tests.ui import driving as widgets
from tutor.classroom.assignments.work import Work
from tutor.course.learner.store import Store
from tutor.flows.assignment.sign_in import SignIn
from tutor.storage.folders import home
from tutor.storage.sqlite import Database


def opened(name, key=None):
    """In a kernel of its own."""
    key = key or simulated.assignment().for_learners()
    flow = SignIn(StandInDoor(), Store(home()).nobody, key)
    sign_in(flow, name)
    return flow


def sign_in(flow, name):
    enter(flow, "Your first and last name", name)
    press(flow, "Start")


def offers(flow):
    return [name for name, _, _ in targets(flow.frame()) if name.startswith("Carry on")]


def reopened(name, key=None):
    flow = opened(name, key)
    click(flow, *offers(flow))
    return flow


def answer(flow, number):
    enter(flow, "Your answer", number)
    press(flow, "Check")


def test_work_outlasts_the_notebook_and_is_offered_under_another_spelling(tmp_path):
    answer(opened("Zoë Müller"), RIGHT_SUM)
    assert "Carry on as Zoë Müller" in text(opened("Mueller, Zoe"))
    flow = reopened("Zoe Muller")
    press(flow, "Hand in")
    assert "Still to do: questions 2 and 3" in flow.door.said
    (copy,) = tmp_path.glob("*.handin")
    piece = Work.loads(flow.door.downloads[copy.name])
    assert (piece.name, piece.response(1).tries) == ("Zoë Müller", [RIGHT_SUM])
    assert "Handed in." in text(reopened("ZOË MÜLLER"))


def test_whoever_opens_it_next_is_asked_and_sees_nothing_of_the_last():
    key = packed(simulated.assignment().for_learners())
    first = tutor.assignment(key).flow
    sign_in(first, "Annika")
    enter(first, "Your answer", "1234")
    second = tutor.assignment(key).flow
    assert control(second, "Your first and last name").value == "" and "Annika" not in text(second)
    sign_in(second, "Bo")
    first.refresh()
    assert [control(each, "Your answer").value for each in (first, second)] == ["1234", ""]


def test_a_second_notebook_gives_no_second_try_and_loses_nothing():
    first = opened("Ann")
    enter(first, "Your answer", "1")
    second = reopened("ann")
    answer(first, WRONG_SUM)
    second.act("work/" + control(second.doing, "Check").key)
    assert "Your answer is recorded" in text(second)
    click(second, "Question 2: to do")
    second.doing.question.answer(simulated.RIGHT_MOVES)
    first.refresh()
    for flow in (first, reopened("Ann")):
        assert (flow.doing.work.response(1).tries, flow.doing.to_do) == ([WRONG_SUM], [3])


def test_a_reload_keeps_the_question_and_its_hints():
    key = simulated.assignment(test=False)
    flow = opened("Ann", key)
    click(flow, "Question 2: to do")
    press(flow, "Hint")
    assert text(reopened("Ann", key)) == text(flow)


def test_the_next_learner_starts_afresh_even_with_the_same_name():
    flow = opened("Ann")
    answer(flow, RIGHT_SUM)
    first = flow.doing.work
    press(flow, "Change learner")
    with pytest.raises(tutor.TutorError, match="type your name first"):
        press(flow, "Start")
    sign_in(flow, "ann")
    click(flow, "I am somebody else with this name")
    assert flow.doing.to_do == [1, 2, 3]
    assert flow.doing.work.start == 2 and flow.doing.work.key != first.key
    answer(flow, WRONG_SUM)
    assert len(offers(opened("Ann"))) == 2


def test_work_is_found_by_its_name_and_its_assignment_alone():
    for name in ("CON", "../x"):
        answer(opened(name), len(name))
    assert reopened("../x").doing.work.response(1).tries == [4]
    assert offers(opened("Bo")) == offers(opened("CON", simulated.assignment(test=False))) == []


def change_what_is_saved(change):
    nobody = Store(home()).nobody
    (saved,) = nobody.places("work")
    nobody.place("work", saved.name).put(change(saved.memory))
    return nobody.place("work", saved.name)


def test_work_from_a_newer_release_stops_only_its_owner():
    answer(opened("Ann"), 5)
    change_what_is_saved(lambda x: {"work": x["work"].replace('"format": ', '"format": 9')})
    with pytest.raises(tutor.TutorError, match="upgrade"):
        opened("Ann")
    assert "Hand in" in labels(opened("Bo"))


def test_damaged_work_is_told_of_and_kept():
    answer(opened("Ann"), 5)
    place = change_what_is_saved(lambda memory: {"work": memory["work"][:50]})
    flow = opened("Ann")
    assert "damaged" in text(flow)
    click(flow, "Start again")
    answer(flow, 6)
    assert len(place.get()["work"]) == 50


def test_answers_stand_when_the_rest_of_a_memory_is_unreadable():
    answer(opened("Ann"), 5)
    change_what_is_saved(lambda memory: memory | {"question": {"moves": ["no move"]}})
    flow = reopened("Ann")
    assert "could not be opened" in text(flow) and flow.doing.work.response(1).tries == [5]


def test_work_that_cannot_be_saved_goes_on_and_must_be_handed_in(monkeypatch):
    def full(*_arguments, **_how):
        raise tutor.TutorError("the disk is full")

    flow = opened("Ann")
    monkeypatch.setattr(Database, "write", full)
    answer(flow, RIGHT_SUM)
    assert "hand it in before you close" in text(flow)
    with pytest.raises(tutor.TutorError, match="click Hand in first"):
        press(flow, "Change learner")
    press(flow, "Hand in")
    assert Work.loads(*flow.door.downloads.values()).response(1).tries == [RIGHT_SUM]
    press(flow, "Change learner")
    assert "Start" in labels(flow)


def test_work_that_the_release_saved_is_carried_on(tutor_home):
    shutil.copytree(FIXTURES / "home-1", tutor_home, dirs_exist_ok=True)
    doing = reopened("bob ek", notebook()).doing
    assert len(doing.work.response(1).tries) == 1 and doing.number == doing.to_do[0] > 1
    assert notebook().questions[8].deal.outcome(doing.work.response(9).moves).finished is False


def test_moving_about_leaves_no_widgets_behind():
    screen = tutor.assignment(packed(simulated.assignment().for_learners()))
    sign_in(screen.flow, "Ann")
    counts = []
    for _ in range(3):
        for number in (3, 2, 1):
            screen.flow.doing.go_to(number)
        counts.append(widgets.live_widgets())
    assert counts[1] == counts[2]
