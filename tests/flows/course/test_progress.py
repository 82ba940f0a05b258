import time

import pytest

import tutor
from tests.course.samples import NO_THANKS
from tests.driving import StandInDoor, labels, markup, press, text
from tests.flows.questions.answering import solve
from tutor.course.exercises import library
from tutor.course.exercises.validation import wrong_answers
from tutor.course.progress import revision
from tutor.flows.course import routes
from tutor.flows.course.progress import Progress
from tutor.flows.memory import Remembered
from tutor.flows.questions.drill import DrillRun


def progress(learner):
    return Remembered(lambda: Progress(StandInDoor(), learner), learner.place("progress"))


def review(learner, questions):
    """With a reload before every click."""
    press(progress(learner), "Start review")
    for number in range(questions):
        if number:
            press(progress(learner), "Next")
        solve(progress(learner).flow.guest)
    return progress(learner)


def test_misses_in_a_drill_come_back_that_day_on_the_rules_that_were_missed(learner):
    missed = set()
    for topic in ("next-player", "chains", "playable", "nt-turns"):
        run = DrillRun(StandInDoor(), learner, topic)
        for _ in range(2):
            run.answer(wrong_answers(run.exercise)[0])
            missed.add(run.verdict.rule)
            press(run, "Skip")
            solve(run)
            press(run, "Next")
    due = revision.session(learner, time.time())
    assert missed <= {rule for each in due for rule in each.rules}
    assert "That is the whole review done" in text(review(learner, len(due)))


def test_a_long_review_goes_on_until_nothing_is_due(learner):
    for exercise in tutor.exercises()[:12]:
        learner.add_attempt(exercise, "wrong")
    flow = review(learner, 10)
    assert "whole review" not in text(flow)
    assert "Still to look at again: 2 questions" in text(flow)
    press(flow, "Go on")
    assert "Exercise 2 of 2" in markup(progress(learner))


def test_a_miss_in_a_review_outlasts_a_reload_and_is_asked_in_the_next_round(learner):
    learner.add_attempt(library.find("series-join"), "wrong")
    for label in ("Start review", "No thanks!", "Try again", "Take", "Go on", "Take"):
        press(progress(learner), label)
    assert [each.result for each in learner.attempts()] == ["wrong", "wrong", "helped", "right"]
    assert "That is the whole review done" in text(progress(learner))


@pytest.mark.parametrize("result", ["wrong", "right"])
def test_an_attempt_with_the_clock_a_year_ahead_freezes_nothing(learner, monkeypatch, result):
    exercise, now = library.find("series-join"), time.time()
    learner.add_attempt(exercise, "wrong")
    with monkeypatch.context() as ahead:
        ahead.setattr(time, "time", lambda: now + 365 * 24 * 3600)
        learner.add_attempt(exercise, result, source="review")
    assert revision.session(learner, now + 25 * 3600) == [exercise]


def test_a_review_brings_back_what_was_missed_even_from_a_text(learner):
    own = f"question: Mine?\naccept: take\n{NO_THANKS}"
    press(routes.exercises(StandInDoor(), learner, own), "No thanks!")
    DrillRun(StandInDoor(), learner, "series").answer(-99)
    assert "2 questions to look at again" in text(progress(learner))
    assert "Series ✗ to revisit" in text(progress(learner))
    press(flow := review(learner, 2), "Back to progress")
    assert "next review is in 1 day" in text(flow)


def test_a_review_that_was_left_open_is_not_opened_on_another_day(learner, monkeypatch):
    learner.add_attempt(library.find("series-join"), "wrong")
    review(learner, 1)
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert "1 question to look at again" in text(progress(learner))
    assert "Start review" in labels(progress(learner))


def test_it_gives_the_score_of_the_latest_test(learner):
    learner.add_sitting("No Thanks!", 12, 13, [])
    assert "You scored 12 of 13" in text(progress(learner))


def test_a_question_that_is_tried_out_saves_nothing(learner):
    flow = routes.question(StandInDoor(), learner, f"question: Mine?\naccept: take\n{NO_THANKS}")
    press(flow, "No thanks!")
    assert "Not quite" in text(flow)
    assert learner.attempts() == []
