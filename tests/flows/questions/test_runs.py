import time

import pytest

from tests.course.samples import make
from tests.driving import StandInDoor, enter, labels, markup, press, text
from tests.flows.questions.answering import choose, show_solution, solve
from tests.flows.scheduling import ManualScheduler
from tutor.course.exercises import library
from tutor.course.exercises.checking import solution
from tutor.flows.memory import Remembered
from tutor.flows.questions.drill import DrillRun
from tutor.flows.questions.final_test import FinalTestRun
from tutor.flows.questions.runs import ExerciseRun, tries_in


def lesson(*names, learner=None):
    return ExerciseRun(ManualScheduler(), [*map(library.find, names)], learner)


def drill(learner, topic="next-player"):
    return DrillRun(ManualScheduler(), learner, topic)


def final_test(learner, place="test"):
    """Each call is another tab."""
    door = StandInDoor()
    return Remembered(lambda: FinalTestRun(door, learner, "No Thanks!"), learner.place(place))


def results(learner):
    return [each.result for each in learner.attempts()]


def test_with_no_place_exercises_open_where_the_attempts_leave_off(learner):
    names = "series-join", "match-pick", "ace-next"
    run = lesson(*names, learner=learner)
    press(run, "Skip")
    solve(run)
    assert "Exercise 2 of 3, solved" in markup(run)
    again = lesson(*names, learner=learner)
    assert again.exercise.id == "ace-next"
    solve(again)
    assert "All solved" not in text(again)
    press(again, "Next")
    press(again, "Take")
    assert "All solved" in text(again)
    choose(again, "go:1")
    assert again.exercise.id == "match-pick"


def test_a_typed_answer_is_found_again_on_coming_back():
    run = lesson("series-gap", "series-join")
    enter(run, "Your answer", "28")
    press(run, "Skip")
    (again := lesson("series-gap", "series-join")).recall(run.memory)
    choose(again, "go:0")
    press(again, "Check")
    assert "Right: 28" in text(again)


def test_a_step_of_the_last_answer_does_not_touch_the_next_question():
    clock = ManualScheduler()
    run = ExerciseRun(clock, [*map(library.find, ["chain-who-draws", "chain-answer"])])
    solve(run)
    late = clock.take()
    press(run, "Next")
    before = run.frame()
    for job in late * 2:
        job.deliver()
    assert late
    assert run.frame() == before


@pytest.mark.parametrize("name", library.ids())
def test_once_the_solution_is_shown_a_fresh_question_on_the_same_rule_is_asked(name):
    run = lesson(name)
    asked = [run.exercise]
    for _ in range(2):
        show_solution(run)
        press(run, "Try again")
        assert (run.exercise.question, run.exercise.position) != (
            asked[-1].question,
            asked[-1].position,
        )
        assert asked[0].rules[0] in run.exercise.rules
        asked.append(run.exercise)
    solve(run)
    (again := lesson(name)).recall(run.memory)
    assert (again.exercise, again.solved) == (asked[-1], [True])
    assert [each.exercise for each in tries_in(run.memory, asked[0])] == asked


def test_a_wrong_answer_that_gives_nothing_away_is_tried_again():
    run = lesson("series-gap")
    run.answer(44)
    assert "28" not in text(run)
    press(run, "Try again")
    assert run.exercise.id == "series-gap"
    run.answer(45)
    assert "28" in text(run)
    press(run, "Try again")
    assert run.exercise.id == "series-gap~twin"


def test_somebodys_own_exercise_is_asked_again():
    own = make("predict: next player | then: You pass")
    run = lesson(own)
    press(run, "Cy")
    press(run, "Try again")
    press(run, "Bo")
    assert [each.result for each in tries_in(run.memory, own)] == ["wrong", "helped"]


def test_without_a_learner_nothing_is_stored_and_the_tries_kept_are_few(tutor_home):
    run = lesson("series-join")
    for _ in range(60):
        press(run, "No thanks!")
        press(run, "Try again")
    press(run, "Take")
    tried = [each.result for each in tries_in(run.memory, run.exercise)]
    assert tried == [*["wrong"] * 49, "helped"]
    assert not list(tutor_home.iterdir())


def test_a_drill_gets_harder_and_its_score_is_that_of_the_day(learner, monkeypatch):
    run = drill(learner, "series")
    for _ in range(3):
        solve(run)
        press(run, "Next")
    assert run.exercise.id.startswith("series/2/")
    assert "3 of 3 right" in text(run)
    assert "98765" not in repr(run.frame())
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert "Level 2" in text(drill(learner, "series"))
    assert "3 of 3" not in text(drill(learner, "series"))


def test_after_a_miss_a_drill_asks_a_new_question_on_that_rule(learner):
    run = drill(learner)
    for _ in range(6):
        missed = run.exercise
        run.answer("nobody")
        press(run, "Try again")
        assert run.exercise.id != missed.id
        assert missed.rules[0] in run.exercise.rules


def test_a_final_test_survives_restarts_and_keeps_its_verdicts_to_the_end(learner):
    assert "Hint" not in labels(final_test(learner))
    press(final_test(learner), "Skip")
    for number in range(2, 14):
        assert f"Question {number} of 13" in text(final_test(learner))
        solve(final_test(learner).flow)
        run = final_test(learner)
        assert "Your answer is recorded" in text(run)
        assert "Right" not in text(run)
        press(run, "Next")
    assert "You answered 12 of 13" in text(run) == text(final_test(learner))
    assert markup(run).count('scope="row"') == 1
    assert 'href="no-thanks/02-set-up.ipynb"' in markup(run)
    press(run, "Take the test again")
    assert "Question 1 of 13" in text(final_test(learner))


def test_skipping_in_a_test_keeps_what_was_typed(learner):
    run = final_test(learner)
    while "Your answer" not in labels(run):
        press(run, "Skip")
    enter(run, "Your answer", solution(run.flow.exercise))
    press(final_test(learner), "Skip")
    assert results(learner)[-1] == "right"


@pytest.mark.parametrize("other_place", ["test", "the menu's"])
@pytest.mark.parametrize("late", ["skip", "answer"])
def test_two_tabs_double_neither_an_answer_nor_the_result(learner, other_place, late):
    one, other = final_test(learner), final_test(learner, other_place)
    for number in range(1, 14):
        other.refresh()
        assert f"Question {number} of 13" in text(other)
        press(one, "Skip")
        press(other, "Skip") if late == "skip" else solve(other.flow)
        assert results(learner) == ["wrong"] * number
    assert len(learner.final_results()) == 1
    assert "You answered 0 of 13" in text(other)


def test_a_test_that_was_finished_with_the_clock_ahead_can_be_taken_again(learner, monkeypatch):
    with monkeypatch.context() as ahead:
        ahead.setattr(time, "time", lambda: 4e9)
        run = final_test(learner)
        for _ in range(13):
            press(run, "Skip")
    press(final_test(learner), "Take the test again")
    press(final_test(learner), "Skip")
    assert "Question 2 of 13" in text(final_test(learner))


def test_two_tabs_on_a_lesson_give_one_answer(learner):
    one, other = (
        Remembered(lambda: lesson("series-join", learner=learner), learner.place("lesson"))
        for _ in range(2)
    )
    press(one, "No thanks!")
    press(other, "Take")
    assert results(learner) == ["wrong"]
    assert "Not quite" in text(other)
