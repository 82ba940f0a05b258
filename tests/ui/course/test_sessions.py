import random
import time

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances

import tutor
from tests.course.samples import NO_THANKS
from tests.ui.course.driving import buttons, press, solve, source, type_in, visible, words
from tutor.course.exercises import library
from tutor.course.exercises.validation import wrong_answers
from tutor.course.progress import revision
from tutor.course.progress.store import Store
from tutor.ui.screen import Screen


def results():
    return [(each.exercise, each.result) for each in Store().attempts()]


def test_each_attempt_is_saved_and_a_shown_solution_proves_nothing():
    screen = tutor.exercise("series-join")
    press(screen, "No thanks!", "Hint", "Hint", "Solution")
    assert [result for _, result in results()] == ["wrong", "shown"]
    press(tutor.exercise("series-join"), "Take")
    assert "Series✗ to revisit" in words(tutor.progress())


def test_exercises_and_drills_reopen_where_they_were_left():
    press(tutor.exercise("series-join", "match-pick"), "Take")
    assert tutor.exercise(["series-join", "match-pick"]).flow.exercise.id == "match-pick"
    solve(drill := tutor.drill("series"))
    press(drill, "Next")
    assert words(tutor.drill("series")) == words(drill)


def test_an_answer_belongs_to_the_name_on_its_screen_until_the_screen_follows():
    Store().choose_learner("Eve")
    lesson, test = tutor.exercise("series-join", "match-pick"), tutor.final_test("No Thanks!")
    Store().choose_learner("Fin")  # in another kernel
    assert "Learner: Eve" in words(lesson)
    press(lesson, "Take")
    press(test, "Skip")
    assert results() == []
    tutor.progress().learner.choose("Fin")
    assert all("Learner: Fin" in words(screen) for screen in (lesson, test))
    assert "solved" not in source(lesson)
    assert "Question 1 of" in words(test)
    Store().choose_learner("Eve")
    assert len(results()) == 2


def test_a_screen_notices_a_choice_made_in_another_kernel(monkeypatch):
    timers = []
    monkeypatch.setattr(Screen, "keeps_time", True)
    monkeypatch.setattr(Screen, "later", lambda _screen, _seconds, call: timers.append(call))
    lesson = tutor.exercise("series-join")
    for name in ("Eve", "Fin"):
        Store().choose_learner(name)
        timers.pop()()
        assert f"Learner: {name}" in words(lesson)


def test_misses_in_a_drill_come_back_that_day_on_the_rules_that_were_missed():
    missed = set()
    for topic in ("next-player", "chains", "playable", "nt-turns"):
        screen = tutor.drill(topic)
        for _ in range(2):
            screen.flow.answer(wrong_answers(screen.flow.exercise)[0])
            missed.add(screen.flow.verdict.rule)
            press(screen, "Skip")
            solve(screen)
            press(screen, "Next")
    due = revision.session(Store(), time.time())
    assert missed <= {rule for each in due for rule in each.rules}
    press(progress := tutor.progress(), "Start review")
    for number in range(len(due)):
        press(progress, *["Next"] * bool(number))
        solve(progress.guest)
    assert "That is the whole review done" in words(progress)


def test_a_long_review_goes_on_until_nothing_is_due():
    for exercise in tutor.exercises()[:12]:
        Store().add_attempt(exercise, "wrong")
    press(progress := tutor.progress(), "Start review")
    for number in range(10):
        press(progress, *["Next"] * bool(number))
        solve(progress.guest)
    assert "Still to look at again: 2 questions" in words(progress)
    press(progress, "Go on")
    assert "Exercise 2 of 2" in source(progress)


@pytest.mark.parametrize("result", ["wrong", "right"])
def test_an_attempt_with_the_clock_a_year_ahead_freezes_nothing(monkeypatch, result):
    exercise, now = library.find("series-join"), time.time()
    Store().add_attempt(exercise, "wrong")
    with monkeypatch.context() as ahead:
        ahead.setattr(time, "time", lambda: now + 365 * 24 * 3600)
        Store().add_attempt(exercise, result, source="review")
    assert revision.session(Store(), now + 24 * 3600) == [exercise]


def test_a_review_brings_back_what_was_missed_even_from_a_text():
    press(tutor.exercise(f"question: Mine?\naccept: take\n{NO_THANKS}"), "No thanks!")
    tutor.drill("series").flow.answer(-99)
    progress = tutor.progress()
    assert "2 questions to look at again" in words(progress)
    press(progress, "Start review")
    assert "Mine?" in words(progress)
    press(progress, "Take", "Next")
    solve(progress.guest)
    press(progress, "Back to progress")
    assert "next review is in 1 day" in words(progress)


def test_learners_are_added_and_switched():
    tutor.exercise("series-join").flow.answer(["pass"])
    progress = tutor.progress()
    type_in(progress, "Ann")
    press(progress, "Add learner")
    assert "to revisit" not in words(progress)
    assert "Learner: Ann" in words(tutor.exercise("series-join"))
    next(w for w in visible(progress) if isinstance(w, ipywidgets.Dropdown)).value = "Guest"
    assert "to revisit" in words(progress)


def test_the_final_test_survives_a_restart_and_says_what_to_revisit():
    first = tutor.final_test("No Thanks!")
    assert "Hint" not in buttons(first)
    press(first, "Skip")
    screen = tutor.final_test("no thanks")
    assert "Question 2 of 13" in words(screen)
    for _ in range(12):
        solve(screen)
        assert "Right" not in words(screen)
        press(screen, "Next")
    assert "You answered 12 of 13" in words(screen)
    assert source(screen).count('scope="row"') == 1
    assert "The goal" in words(screen)
    assert "You scored 12 of 13" in words(tutor.progress())
    assert "You answered 12 of 13" in words(tutor.final_test("No Thanks!"))
    press(screen, "Take the test again")
    assert "Question 1 of 13" in words(screen)


def test_a_test_that_was_finished_with_the_clock_ahead_can_be_taken_again(monkeypatch):
    with monkeypatch.context() as ahead:
        ahead.setattr(time, "time", lambda: 4e9)
        press(tutor.final_test("No Thanks!"), *["Skip"] * 13)
    press(tutor.final_test("No Thanks!"), "Take the test again", "Skip")
    assert "Question 2 of 13" in words(tutor.final_test("No Thanks!"))


def test_a_test_in_two_tabs_counts_the_first_answer():
    one, other = tutor.final_test("No Thanks!"), tutor.final_test("No Thanks!")
    press(one, "Skip")
    solve(other)
    assert [result for _, result in results()] == ["wrong"]
    assert "Question 2 of 13" in words(other)


def test_play_goes_on_when_nothing_can_be_saved(tutor_home, monkeypatch):
    (tutor_home / "file").touch()
    monkeypatch.setenv("CARD_TUTOR_HOME", str(tutor_home / "file"))
    screen = tutor.exercise("series-join")
    press(screen, "Take")
    assert "Progress is not being saved" in words(screen)
    assert "✓ Right" in words(screen)


@pytest.mark.parametrize("name", ["exercise", "drill", "final_test", "progress"])
def test_random_clicks_raise_nothing_and_leave_no_widget_behind(name, caplog):
    tutor.exercise("series-join", "match-pick").flow.answer(["pass"])
    before, luck = set(_instances), random.Random(1)
    screen = getattr(tutor, name)()
    for _ in range(70):
        press(screen, luck.choice(list(buttons(screen))))
    screen.close()
    assert not caplog.records
    assert [_instances[key] for key in set(_instances) - before] == []
