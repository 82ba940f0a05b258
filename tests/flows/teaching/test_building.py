"""What a teacher types or picks in the builder is written, and never dropped."""

import json
from functools import partial
from pathlib import Path

import pytest

import tutor
from tests.classroom import simulated
from tests.driving import StandInDoor, actions, click, control, enter, labels, press, text, upload
from tests.ui import driving as widgets
from tutor.classroom import formats
from tutor.classroom.assignments.assignment import Assignment
from tutor.course.learner.store import home_store
from tutor.flows.building.flow import BuilderFlow
from tutor.flows.memory import Remembered


def builder():
    door, nobody = StandInDoor(), home_store().nobody
    return Remembered(partial(BuilderFlow, door, nobody), nobody.place("builder")), door


def choose(flow, label, index):
    enter(flow, label, control(flow, label).options[index][0])


def written(flow, door):
    press(flow, "Write the assignment")
    press(flow, "Download the key, for me alone")
    return door.downloads.popitem()


def test_the_builder_writes_what_was_chosen():
    Path("mine.exercise").write_text(simulated.MOVES, encoding="utf-8")
    flow, door = builder()
    enter(flow, "Game", "Last One")
    for key in ("remove:1", "remove:1", "remove:1", "longer:0", "more:1", "up:1", "preview:0"):
        flow.act(key)
    assert "The table at the start" in text(flow)
    press(flow, "Add exercise")
    files = ("a.exercise", simulated.SUM.encode()), ("b.txt", b"Dear Bo")
    with pytest.raises(tutor.TutorError, match=r'b\.txt" was not added'):
        upload(flow, "Upload my own", *files)
    assert "A <i>sum" in text(flow)
    press(flow, "Write the assignment")
    assert door.downloads == {}
    press(flow, "Download the notebook")
    assert list(door.downloads) == ["Last One.ipynb"]
    key = Assignment.loads(written(flow, door)[1], formats.KEY)
    assert [each.points for each in key.questions] == [3, 1, 1, 1, 1, 1]
    assert key.questions[0].deal.game == "Last One"
    press(flow, "Add game")
    assert "Download the notebook" not in labels(flow)


def test_the_builder_comes_back_as_it_was_left():
    flow, _ = builder()
    press(flow, "Add exercise")
    enter(flow, "Game", "Last One")
    for label in ("Kind", "Drill questions", "Drill topic", "Exercise", "Players", "Length"):
        choose(flow, label, 1)
    enter(flow, "Title", "Week 3 <b>")
    press(flow, "Add game")
    upload(flow, "Upload my own", ("a.exercise", simulated.SUM.encode()))
    enter(flow, "How many", 7)
    enter(flow, "Deal number", 99)
    press(flow, "Preview drill")
    again, door = builder()
    assert again.flow.items == flow.flow.items
    assert (text(again), actions(again)) == (text(flow), actions(flow))
    assert "Your last draft is back" in door.said


def test_a_memory_holds_none_of_the_tutors_words():
    flow, _ = builder()
    for label in ("Kind", "Drill topic", "Exercise"):
        choose(flow, label, 1)
    press(flow, "Add exercise")
    memory = json.dumps(flow.flow.memory)
    assert not any(item.title in memory for item in flow.flow.items)
    assert not any(label in memory for label in ("Drill topic", "no hints"))


def test_a_written_assignment_is_not_doubled_by_a_reload_nor_its_questions_used_again():
    name, key = written(*builder())
    flow, door = builder()
    assert "that you wrote last" in door.said
    assert written(flow, door) == (name, key)
    enter(flow, "Title", "Next week")
    first, later = (Assignment.loads(x, formats.KEY) for x in (key, written(flow, door)[1]))
    assert [x.exercise(0) for x in first.questions[:8]] != [
        x.exercise(0) for x in later.questions[:8]
    ]


def test_a_new_assignment_asks_before_it_discards_a_draft():
    flow, door = builder()
    enter(flow, "Title", "Mine")
    press(flow, "New assignment")
    assert control(builder()[0], "Title").value == "Mine"
    door.answer()
    assert control(builder()[0], "Title").value == "No Thanks!"


def test_looking_for_exercises_again_keeps_the_pick_unless_one_is_new():
    flow, _ = builder()
    enter(flow, "Game", "Last One")
    choose(flow, "Exercise", 3)
    picked = control(flow, "Exercise").value
    press(flow, "Look again for my own")
    assert control(flow, "Exercise").value == picked
    Path("mine.exercise").write_text(simulated.MOVES, encoding="utf-8")
    press(flow, "Look again for my own")
    press(flow, "Add exercise")
    assert flow.flow.items[-1].task.id == "mine"


def test_an_upload_is_offered_in_its_latest_version_until_a_new_assignment():
    def uploaded():
        return [label for _, label in control(flow, "Exercise").options if "(uploaded)" in label]

    flow, door = builder()
    for hint in ("Add.", "Add up."):
        upload(flow, "Upload my own", ("a.exercise", f"hint: {hint}\n{simulated.SUM}".encode()))
    assert len(uploaded()) == 1
    press(flow, "New assignment")
    door.answer()
    assert uploaded() == [] and "Add up." not in json.dumps(flow.flow.memory)


def test_a_line_that_learners_will_not_see_is_pointed_out():
    flow, door = builder()
    upload(flow, "Upload my own", ("a.exercise", f"jump in: yes\n{simulated.SUM}".encode()))
    assert "jump in" in door.said


@pytest.mark.parametrize("typed", ["", "0", "21", "two"])
def test_a_number_out_of_range_adds_nothing(typed):
    flow, _ = builder()
    enter(flow, "How many", typed)
    with pytest.raises(tutor.TutorError, match="“How many” must be a whole number from 1 to 20"):
        press(flow, "Add drill")
    assert "9 questions" in text(flow)


def test_a_draft_that_cannot_be_read_is_reported_and_kept():
    place = home_store().nobody.place("builder")
    place.put(draft := {"items": [{"points": 1, "topic": "gone", "level": 1, "count": 1}]})
    flow, _ = builder()
    assert "starts afresh" in text(flow)
    click(flow, "More points: Series scoring")
    assert place.get()["unread"] == draft


def test_the_draft_is_the_computers_whoever_is_chosen():
    enter(tutor.make_assignment().flow, "Title", "Mine")
    home_store().choose(home_store().named("Bo"))
    assert widgets.named(tutor.make_assignment(), "Title").value == "Mine"
