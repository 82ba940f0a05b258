from dataclasses import replace
from pathlib import Path

import pytest

import tutor
from tutor.classroom.authoring.draft import ExerciseDraft
from tutor.classroom.authoring.layout import Layout
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.validation import wrong_answers
from tutor.engine.game import timeline_of
from tutor.engine.timeline import Timeline

FIXTURE = Path(__file__).parents[1] / "fixtures" / "editor" / "draft-1.json"


def stored():
    return ExerciseDraft.loads(FIXTURE.read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
def test_any_position_of_a_game_survives_being_laid_out(name):
    game = tutor.new_game(name, ["Ann", "Bo Jr", "Cy"], seed=3)
    timeline, compared = timeline_of(game), 0
    while game.to_move and compared < 150:
        if not game.legal_moves()[0].startswith("name"):
            laid = Timeline(Layout.of(timeline.setup, timeline.state).record().setup)
            write = timeline.rules.write_position
            assert write(laid.state) == write(timeline.state)
            compared += 1
        game.play(tutor.bot("beginner")(game.view(game.to_move)))
    assert compared > 40


def test_every_exercise_of_the_course_can_be_opened_and_saved_with_the_same_answers():
    for exercise in tutor.exercises():
        rewritten = ExerciseDraft.loads(ExerciseDraft.of(exercise).dumps()).exercise()
        assert replace(rewritten, id="", you="", answer="", goals=()) == replace(
            exercise, id="", you="", answer="", goals=()
        )
        assert check(rewritten, solution(exercise)).right
        if exercise.goals:
            assert wrong_answers(rewritten) == wrong_answers(exercise)


def test_a_card_is_in_one_place_and_there_are_two_jokers():
    layout = ExerciseDraft.blank("Last One").layout
    for card, place in [("4H", "seat 0"), ("4H", "seat 1"), ("9H", "top"), ("9C", "top")]:
        layout.put(card, place)
    for place in ("seat 0", "seat 1", "seat 2"):
        layout.put("JOKER", place)
    assert layout.cards == {
        "seat 0": [],
        "seat 1": ["4H", "JOKER"],
        "seat 2": ["JOKER"],
        "top": ["9C"],
    }


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda draft: draft.layout.remove("QC", "seat 2"), "Cy's hand is empty"),
        (lambda draft: draft.layout.remove("9H", "top"), "needs a card"),
        (lambda draft: draft.layout.values.update({"points 1": 100}), "Bo has reached the limit"),
        (lambda draft: draft.layout.values.update(aggressor=0, defender=1), "own card"),
        (lambda draft: draft.layout.put("5H", "seat 1"), "cannot be reached in 1 move"),
        (lambda draft: draft.mistakes.append(["play 4H", "No."]), "is not wrong"),
        (lambda draft: draft.mistakes.append(["play 9C", ""]), "write the feedback"),
        (lambda draft: setattr(draft, "question", " \n"), "write the question"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason_and_no_line_number(change, cause):
    draft = stored()
    change(draft)
    with pytest.raises(tutor.TutorError, match=cause) as refusal:
        draft.exercise()
    assert "line " not in str(refusal.value)


def test_typed_text_cannot_turn_into_lines_of_the_exercise():
    draft = stored()
    draft.question = "Why?\ngoal: cards drawn is 9 # (really)"
    assert draft.exercise().question == "Why? goal: cards drawn is 9 # (really)"


def test_format_1_opens_for_ever():
    exercise = stored().exercise()
    assert (exercise.title, solution(exercise)) == ("Zoë's attack", ["play 4H"])
    assert check(exercise, ["draw"]).feedback == "That attacks nobody."


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 3', "upgrade"),
        ('"4H"', '"4X"', "a card that Last One does not have"),
        ('"moves": 1', '"moves": "1"', "not a saved draft"),
        ('"draw",', "", "not a saved draft"),
        ("}", "", "not a saved draft"),
    ],
)
def test_a_newer_or_damaged_draft_is_refused(old, new, cause):
    with pytest.raises(tutor.TutorError, match=cause):
        ExerciseDraft.loads(FIXTURE.read_text(encoding="utf-8").replace(old, new))


def test_a_draft_of_format_2_opens_with_its_notes():
    draft = ExerciseDraft.loads(FIXTURE.with_stem("draft-2").read_text(encoding="utf-8"))
    assert draft.exercise().notes == ("author: Jo",)
    assert draft.exercise() == stored().exercise()
