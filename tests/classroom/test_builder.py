import json
from dataclasses import replace

import nbformat
import pytest

from tests.classroom import simulated
from tutor import TutorError
from tutor.classroom import formats
from tutor.classroom.assignments.assignment import SetQuestion
from tutor.classroom.assignments.builder import DrillTask, Item, build, suggested, write_assignment
from tutor.classroom.assignments.notebook import unpacked, write_notebook
from tutor.classroom.assignments.sources import source_of
from tutor.course import drills
from tutor.course.exercises.library import exercises
from tutor.engine import catalogue


def packed(assignment):
    return json.loads(write_notebook(assignment))["cells"][1]["source"].split('"""')[1]


def drilled(*, varied, secret="s"):
    item = Item(DrillTask(drills.topic("series"), 3, 2), 4)
    return build("Drills", [item], test=False, varied=varied, secret=secret)


def test_a_practice_notebook_is_valid_and_carries_everything():
    key = simulated.assignment(test=False)
    nbformat.validate(nbformat.reads(write_notebook(key), 4))
    assert unpacked(packed(key)).dumps(formats.KEY) == key.dumps(formats.KEY)


def test_the_notebook_of_a_test_holds_no_answers():
    key = simulated.assignment()
    learners = unpacked(packed(key))
    for giveaway in ("SECRET", "goal: cards", "wrong 39", "hint:"):
        assert giveaway in key.dumps(formats.KEY)
        assert giveaway not in learners.dumps(formats.ASSIGNMENT)
    assert learners.exercise(1, "Ann").question == "What is your score?"


def test_every_exercise_of_the_course_can_be_set_in_a_test():
    for exercise in exercises():
        bare = SetQuestion.of([exercise], 1, source_of(exercise)).without_answers().exercise(0)
        assert (bare.question, bare.has_answers) == (exercise.question, False)


def test_names_get_different_questions_whatever_their_case_and_spacing():
    key = drilled(varied=True)

    def questions(name):
        return tuple(key.exercise(number, name).position for number in (1, 2))

    assert questions("Zoë Lee") == questions(" ZOE\u0308  lee") == questions("ZoëLee")
    assert len({questions(f"Learner {number}") for number in range(30)}) >= 25
    assert not set(key.questions[0].versions) & set(key.questions[1].versions)


def test_otherwise_everybody_gets_the_same():
    key = drilled(varied=False)
    assert len({key.exercise(1, name) for name in "ABCDEF"}) == 1
    assert key.points == 8


def test_the_notebook_does_not_say_how_to_generate_its_questions():
    text = drilled(varied=False, secret="hush").for_learners().dumps(formats.ASSIGNMENT)
    assert "hush" not in text


@pytest.mark.parametrize("game", catalogue.names())
def test_the_suggestion_is_ready_to_write(game):
    key = build(game, suggested(game, 1), test=True, varied=False, secret="s")
    assert len(unpacked(packed(key)).questions) == 9


def test_the_key_lies_apart_and_is_never_replaced(tmp_path):
    key = simulated.assignment(title="CON")
    first = write_assignment(key, tmp_path)
    assert write_assignment(key, tmp_path) == first
    second = write_assignment(simulated.assignment(title="CON", test=False), tmp_path)
    assert first.key.read_text(encoding="utf-8") == key.dumps(formats.KEY)
    assert second.key != first.key
    assert sorted(each.name for each in first.notebook.parent.iterdir()) == [
        "_CON 2.ipynb",
        "_CON.ipynb",
    ]


@pytest.mark.parametrize(
    ("title", "items", "cause"),
    [
        (" ", [Item(simulated.DEAL)], "title"),
        ("T", [], "1 to 60 questions"),
        ("T", [Item(simulated.DEAL)] * 61, "this has 61"),
        ("T", [Item(simulated.DEAL, 0)], "1 to 100 points"),
    ],
)
def test_refusals(title, items, cause):
    with pytest.raises(TutorError, match=cause):
        build(title, items, test=False, varied=False, secret="s")


def test_only_levels_that_can_be_recomputed_are_allowed():
    with pytest.raises(TutorError, match="beginner, casual or careful"):
        replace(simulated.DEAL, level="expert")


@pytest.mark.parametrize("damage", [lambda text: text[:-40], lambda _: "é", lambda _: None])
def test_a_damaged_notebook_says_what_to_do(damage):
    with pytest.raises(TutorError, match="Ask your teacher for a new copy"):
        unpacked(damage(packed(simulated.assignment())))


def test_a_newer_notebook_asks_for_an_upgrade(monkeypatch):
    with monkeypatch.context() as newer:
        newer.setitem(formats.VERSIONS, formats.ASSIGNMENT, 3)
        text = packed(simulated.assignment())
    with pytest.raises(TutorError, match="upgrade"):
        unpacked(text)


def test_a_handed_out_notebook_that_the_teacher_changed_is_set_aside(tmp_path):
    key = simulated.assignment()
    notebook = write_assignment(key, tmp_path).notebook
    notebook.write_text("with my own instructions", encoding="utf-8")
    assert '"Friday earlier.ipynb"' in write_assignment(key, tmp_path).news
    assert notebook.with_stem("Friday earlier").read_bytes() == b"with my own instructions"
    assert notebook.read_text(encoding="utf-8") == write_notebook(key)
