import random
from contextlib import suppress

import pytest

import tutor
from tests.course.samples import make
from tests.flows.questions.driving import click, offered, press, solve, source, words
from tests.flows.scheduling import ManualScheduler
from tutor.course.exercises import library
from tutor.course.final_test import paper
from tutor.flows.questions.drill import DrillRun
from tutor.flows.questions.final_test import FinalTestRun
from tutor.flows.questions.runs import ExerciseRun, ReviewRun


def started(flow, attempts=()):
    flow.resume(attempts)
    return flow


def lesson(*names, attempts=()):
    return started(ExerciseRun(ManualScheduler(), [*map(library.find, names)]), attempts)


def drill(topic="next-player", attempts=(), seed=987654):
    return started(DrillRun(ManualScheduler(), topic, seed=seed), attempts)


def final_test(attempts=()):
    return started(FinalTestRun(ManualScheduler(), paper("No Thanks!", 0)), attempts)


def test_exercises_go_in_turn_and_resume_where_they_were_left():
    names = "series-join", "match-pick", "ace-next"
    run = lesson(*names)
    press(run, "Skip")
    solve(run)
    assert "Exercise 2 of 3, solved" in source(run)
    again = lesson(*names, attempts=run.attempts)
    assert again.exercise.id == "ace-next"
    solve(again)
    assert "All solved" not in words(again)
    press(again, "Next")
    press(again, "Take")
    assert "All solved" in words(again)
    click(again, "go:1")
    assert again.exercise.id == "match-pick"


@pytest.mark.parametrize(
    "make_run", [lambda: lesson("ace-next", "ace-back", "two-draws"), final_test]
)
def test_a_doubled_skip_skips_one_question(make_run):
    once, twice = make_run(), make_run()
    stamp = twice.stamp()
    for run in (once, twice, twice):
        run.act("skip", stamp=stamp)
    assert twice.frame() == once.frame() != make_run().frame()


def test_a_step_of_the_last_answer_does_not_touch_the_next_question():
    clock = ManualScheduler()
    run = started(ExerciseRun(clock, [*map(library.find, ["chain-who-draws", "chain-answer"])]))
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
        while "Hint" in offered(run):
            press(run, "Hint")
        press(run, "Solution", "Try again")
        assert (run.exercise.question, run.exercise.position) != (
            asked[-1].question,
            asked[-1].position,
        )
        assert asked[0].rules[0] in run.exercise.rules
        asked.append(run.exercise)
    solve(run)
    assert lesson(name, attempts=run.attempts).solved == [True]


def test_a_wrong_answer_that_gives_nothing_away_is_tried_again():
    run = lesson("series-gap")
    run.answer(44)
    assert "28" not in words(run)
    press(run, "Try again")
    assert run.exercise.id == "series-gap"
    run.answer(45)
    assert "28" in words(run)
    press(run, "Try again")
    assert run.exercise.id == "series-gap~twin"


def test_somebodys_own_exercise_is_asked_again():
    own = make("predict: next player | then: You pass")
    run = started(ExerciseRun(ManualScheduler(), [own]))
    press(run, "Cy", "Try again", "Bo")
    assert [each.result for each in run.attempts] == ["wrong", "helped"]


def test_a_review_is_called_done_only_when_nothing_is_due():
    due = [library.find("series-join"), library.find("ace-next")]
    run = ReviewRun(
        ManualScheduler(),
        due[:1],
        more=lambda: due[:1],
        count_due=lambda: len(due),
        on_try=lambda made: due.remove(made.exercise),
    )
    solve(started(run))
    assert "whole review" not in words(run)
    assert "Still to look at again: 1 question" in words(run)
    press(run, "Go on")
    solve(run)
    assert "That is the whole review done" in words(run)


def test_a_drill_gets_harder_and_is_rebuilt_from_its_attempts():
    run = drill("series")
    for _ in range(3):
        solve(run)
        press(run, "Next")
    assert run.exercise.id.startswith("series/2/")
    assert "3 of 3 right" in words(run)
    assert drill("series", run.attempts).exercise == run.exercise
    assert "Level 2" in words(drill("series", run.attempts, seed=1))
    assert "987654" not in repr(run.frame())


def test_after_a_miss_a_drill_asks_a_new_question_on_that_rule():
    run = drill()
    for _ in range(6):
        missed = run.exercise
        run.answer("nobody")
        press(run, "Try again")
        assert run.exercise.id != missed.id
        assert missed.rules[0] in run.exercise.rules


def test_a_final_test_keeps_its_verdicts_to_the_end():
    run = final_test()
    press(run, "Skip")
    run = final_test(run.attempts)
    assert "Question 2 of 13" in words(run)
    for _ in range(12):
        solve(run)
        assert "Right" not in words(run)
        press(run, "Next")
    assert "You answered 12 of 13" in words(run) == words(final_test(run.attempts))
    assert source(run).count('scope="row"') == 1


def test_skipping_in_a_test_keeps_what_was_typed():
    run = started(FinalTestRun(ManualScheduler(), [library.find("series-gap")]))
    run.act("typed", "28")
    press(run, "Skip")
    assert "You answered 1 of 1" in words(run)


@pytest.mark.parametrize("make_run", [lambda: lesson("ace-next", "setup-goal"), drill, final_test])
def test_the_same_actions_rebuild_the_same_run(make_run, tutor_home):
    luck, first, second = random.Random(1), make_run(), make_run()
    for _ in range(50):
        key = luck.choice([*(each.key for each in first.frame().actions), "go:1", "junk"])
        for run in (first, second):
            with suppress(tutor.TutorError):
                run.act(key, "7")
    assert first.frame() == second.frame()
    assert first.attempts == second.attempts != []
    assert not list(tutor_home.iterdir())
