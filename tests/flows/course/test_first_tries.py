"""An answer that was just seen is no first try, however the learner comes back to it."""

import time

import pytest

from tests.driving import StandInDoor, labels, press
from tests.flows.course.test_home import home, stars
from tests.flows.questions.answering import choose, show_solution, solve
from tutor.course.exercises.library import find
from tutor.course.lessons.syllabus import lessons
from tutor.course.progress.mastery import Mastery, mastery
from tutor.flows.course.progress import Progress
from tutor.flows.memory import Remembered
from tutor.flows.questions.runs import ExerciseRun

SERIES = [*map(find, lessons("No Thanks!")[3].exercises)]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [time.mktime((2027, 3, 1, 9, 0, 0, 0, 0, -1))]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def series(learner, notebook="lesson"):
    return Remembered(lambda: ExerciseRun(StandInDoor(), SERIES, learner), learner.place(notebook))


def go_through(run, deed):
    for index in range(len(SERIES)):
        choose(run, f"go:{index}")
        deed(run.flow)


def results(learner):
    return {each.result for each in learner.attempts()}


@pytest.mark.parametrize("hours_later", [0, 8])
@pytest.mark.parametrize("way_back", ["the dots", "a reload", "an open tab", "another notebook"])
def test_copied_solutions_earn_two_stars(learner, clock, way_back, hours_later):
    run, open_tab = series(learner), series(learner, "elsewhere")
    go_through(run, show_solution)
    clock[0] += hours_later * 3600
    ways = {"the dots": run, "a reload": series(learner), "an open tab": open_tab}
    go_through(ways.get(way_back) or series(learner, "new"), solve)
    assert results(learner) == {"shown", "helped"}
    assert stars(home(learner), "Series") == 2


def test_solutions_copied_into_a_review_earn_two_stars(learner):
    go_through(series(learner), show_solution)
    press(progress := Progress(StandInDoor(), learner), "Start review")
    solve(progress.guest)
    while "Next" in labels(progress):
        press(progress, "Next")
        solve(progress.guest)
    assert stars(home(learner), "Series") == 2
    assert mastery(learner.attempts())["nt.series"] is Mastery.MISSED


def test_copied_answers_that_the_release_stored_as_right_earn_two_stars(learner):
    for result in ("shown", "right"):
        for exercise in SERIES:
            learner.add_attempt(exercise, result)
    assert stars(home(learner), "Series") == 2


def test_on_another_day_only_the_solution_that_was_left_on_show_is_no_first_try(learner, clock):
    go_through(series(learner), show_solution)
    clock[0] += 24 * 3600
    go_through(series(learner), solve)
    assert [each.result for each in learner.attempts()[10:]] == [*["right"] * 9, "helped"]
    assert stars(home(learner), "Series") == 2
    clock[0] += 48 * 3600
    go_through(series(learner, "elsewhere"), solve)
    assert stars(home(learner), "Series") == 3


def test_hints_and_another_learners_misses_cost_no_star(learner, store):
    go_through(series(store.named("Bo")), show_solution)
    go_through(series(learner), lambda run: (press(run, "Hint"), solve(run)))
    assert stars(home(learner), "Series") == 3
