import time

import pytest

from tests.course.samples import make
from tests.driving import StandInDoor, enter, labels, markup, press, text
from tests.flows.questions.answering import choose, main_button, miss, show_solution, solve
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
    press(again, "Next")
    assert "2 of 3 at the first try" in text(again)
    press(again, "Finish the rest")
    press(again, "Take")
    press(again, "Next")
    assert "3 of 3 at the first try" in text(again)
    press(again, "Back to the questions")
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
    first = run.exercise
    show_solution(run)
    press(run, "Try again")
    asked = [first, run.exercise]
    assert (run.exercise.question, run.exercise.position) != (first.question, first.position)
    assert first.rules[0] in run.exercise.rules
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
        miss(run)
        while run.is_answered:
            press(run, main_button(run))
    solve(run)
    tried = [each.result for each in tries_in(run.memory, run.exercise)]
    assert tried == [*["wrong"] * 49, "helped"]
    assert not list(tutor_home.iterdir())


def test_a_drill_gets_harder_and_ends_after_five(learner):
    run = drill(learner, "series")
    for number in range(1, 6):
        assert f"Question {number} of 5" in text(run)
        assert run.exercise.id.startswith("series/2/" if number > 3 else "series/1/")
        solve(run)
        assert "in a row" not in text(run)
        assert "98765" not in repr(run.frame())
        press(run, "Next")
    assert "5 of 5 at the first try" in text(run)
    assert "ready for harder ones" in text(run)
    press(run, "Five new questions")
    assert "Question 1 of 5" in text(run)
    assert run.solved == [False]


@pytest.mark.parametrize("onward", ["Try again", "Skip"])
def test_after_a_miss_a_drill_asks_a_new_question_on_that_rule(learner, onward):
    for _ in range(6):
        run = drill(learner)
        missed = run.exercise
        run.answer("nobody")
        press(run, onward)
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
    assert markup(run).count("ct-sign-missed") == 1
    assert "2 of 3 stars" in markup(run)
    assert "This is waiting for you in Practise" in text(run)
    assert "Next: Using counters" in text(run)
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
