"""Every exercise of the course, through the real checker."""

import json

import pytest

import tutor
from tutor.course import final_test
from tutor.course.exercises import library
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.exercise import Kind
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.course.exercises.validation import example_of, wrong_answers
from tutor.engine import catalogue


@pytest.mark.parametrize("name", library.ids())
def test_the_solution_is_right_and_each_foreseen_mistake_gets_its_own_message(name):
    exercise = library.find(name)
    assert check(exercise, json.loads(json.dumps(solution(exercise)))).right
    for mistake in exercise.mistakes:
        if mistake.answer:
            verdict = check(exercise, example_of(exercise, mistake))
            assert not verdict.right
            assert mistake.feedback in verdict.feedback
    wrong = wrong_answers(exercise)
    assert wrong, "it cannot be got wrong"
    assert all(check(exercise, answer).text for answer in wrong)
    assert read_exercise(write_exercise(exercise)) == exercise


def test_there_are_enough_exercises_of_every_kind():
    exercises = tutor.exercises()
    assert len({each.id for each in exercises}) == len(exercises) >= 60
    assert sum("nt.series" in each.rules for each in exercises) >= 8
    assert sum("lo.chain" in each.rules for each in exercises) >= 8
    assert {each.kind for each in exercises} >= {Kind.GOAL, Kind.PICK, Kind.PREDICT, Kind.WORK_OUT}
    assert any(each.moves > 1 for each in exercises)


@pytest.mark.parametrize("game", catalogue.names())
def test_every_rule_is_practised_and_has_its_own_question_in_the_test(game):
    rules = [rule.id for rule in tutor.rules(game)]
    assert {rule for each in tutor.exercises(game) for rule in each.rules} == set(rules)
    for seed in range(5):
        paper = final_test.paper(game, seed)
        assert len(set(paper)) == len(rules)
        assert all(rule in each.rules for rule, each in zip(rules, paper, strict=True))


def test_an_exercise_is_found_by_id_path_or_text(tmp_path):
    shipped = library.find("series-join")
    text = write_exercise(shipped).replace("id: series-join\n", "")
    path = tmp_path / "mine.exercise"
    path.write_text(text, encoding="utf-8")
    assert library.find(path).id == library.find(str(path)).id == "mine"
    assert library.find(text).id == library.find(text).id != "mine"
    assert library.find(text).goals == shipped.goals


@pytest.mark.parametrize(
    ("source", "message"),
    [("series-joim", 'did you mean "series-join"'), ("no.exercise", "no file"), (7, "not int")],
)
def test_a_bad_source_is_explained(source, message):
    with pytest.raises(tutor.TutorError, match=message):
        library.find(source)


@pytest.mark.parametrize("game", [[], {}, 3, "chess"])
def test_what_is_no_game_is_refused_in_words(game):
    with pytest.raises(tutor.TutorError, match="no game called"):
        tutor.exercises(game)
