import random

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances

import tutor
from tests.course.samples import NO_THANKS
from tests.ui.course.driving import buttons, click, press, solve, source, type_in, visible, words
from tutor.course.progress.store import Store


def results():
    return [(each.exercise, each.result) for each in Store().attempts()]


def test_each_attempt_is_saved_and_a_shown_solution_proves_nothing():
    screen = tutor.exercise("series-join")
    press(screen, "No thanks!", "Hint", "Hint", "Solution", "Try again", "Take")
    assert [result for _, result in results()] == ["wrong", "shown", "helped"]
    press(tutor.exercise("series-join"), "Take")
    assert "Series✗ to revisit" in words(tutor.progress())


def test_several_exercises_go_in_turn_and_reopen_at_the_first_unsolved():
    screen = tutor.exercise("series-join", "match-pick")
    press(screen, "Take", "Next")
    assert "Exercise 1 of 2, solved" in source(screen)
    again = tutor.exercise(["series-join", "match-pick"])
    assert again.exercise.id == "match-pick"
    solve(again)
    assert "All solved" in words(again)
    click(again, "go:0")
    assert again.exercise.id == "series-join"


def test_a_drill_gets_harder_and_remembers_its_level():
    screen = tutor.drill("series")
    for _ in range(3):
        solve(screen)
        press(screen, "Next")
    assert screen.exercise.id.startswith("series/2/")
    assert "3 of 3 right" in words(screen)
    assert "Level 2" in words(tutor.drill("series"))


def test_a_review_brings_back_what_was_missed_even_from_a_text():
    press(tutor.exercise(f"question: Mine?\naccept: take\n{NO_THANKS}"), "No thanks!")
    tutor.drill("series").answer(-99)
    progress = tutor.progress()
    assert "2 questions to look at again" in words(progress)
    press(progress, "Start review")
    assert "Mine?" in words(progress)
    press(progress, "Take", "Next")
    solve(progress.guest)
    press(progress, "Back to progress")
    assert "next review is in 1 day" in words(progress)


def test_learners_are_added_and_switched():
    tutor.exercise("series-join").answer(["pass"])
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
    press(screen, "Take the test again")
    assert "Question 1 of 13" in words(screen)


def test_play_goes_on_when_nothing_can_be_saved(tutor_home, monkeypatch):
    (tutor_home / "file").touch()
    monkeypatch.setenv("CARD_TUTOR_HOME", str(tutor_home / "file"))
    screen = tutor.exercise("series-join")
    press(screen, "Take")
    assert "Progress is not being saved" in words(screen)
    assert "✓ Right" in words(screen)


@pytest.mark.parametrize("name", ["exercise", "drill", "final_test", "progress"])
def test_random_clicks_raise_nothing_and_leave_no_widget_behind(name, caplog):
    tutor.exercise("series-join", "match-pick").answer(["pass"])
    before, luck = set(_instances), random.Random(1)
    screen = getattr(tutor, name)()
    for _ in range(70):
        press(screen, luck.choice(list(buttons(screen))))
    screen.close()
    assert not caplog.records
    assert [_instances[key] for key in set(_instances) - before] == []
