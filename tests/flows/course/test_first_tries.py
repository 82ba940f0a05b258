"""An answer that was just seen is no first try, however the learner comes back to it."""

import time
from functools import partial

import pytest

from tests.driving import StandInDoor, control, enter, labels, press
from tests.flows.course.test_home import home, stars
from tests.flows.questions.answering import choose, give, show_solution, solve
from tutor.course.exercises.library import find
from tutor.course.lessons.syllabus import lessons
from tutor.course.progress.mastery import Mastery, mastery
from tutor.flows.course.progress import Progress
from tutor.flows.memory import Remembered
from tutor.flows.questions.drill import DrillRun
from tutor.flows.questions.puzzles import PuzzleRun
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


def test_on_another_day_every_question_counts_again(learner, clock):
    go_through(series(learner), show_solution)
    clock[0] += 24 * 3600
    assert not series(learner).flow.gave_away
    go_through(series(learner), solve)
    assert stars(home(learner), "Series") == 3


def test_hints_and_another_learners_misses_cost_no_star(learner, store):
    go_through(series(store.named("Bo")), show_solution)
    go_through(series(learner), lambda run: (press(run, "Hint"), solve(run)))
    assert stars(home(learner), "Series") == 3


def come_back(way_back, run, make):
    """A screen that was left open is refreshed as the hours pass."""
    if way_back == "a reload":
        return make()
    run.refresh()
    return run


@pytest.mark.parametrize("way_back", ["a reload", "an open tab"])
@pytest.mark.parametrize("left_at", ["the miss", "an empty box", "the second try"])
def test_a_miss_that_was_left_on_show_costs_nothing_the_next_day(learner, clock, way_back, left_at):
    def lesson():
        make = partial(ExerciseRun, StandInDoor(), [find("series-gap")], learner)
        return Remembered(make, learner.place("lesson"))

    run = lesson()
    give(run.flow, 5)
    if left_at != "the miss":
        press(run, "Try again")
    if left_at == "the second try":
        solve(run.flow)
    clock[0] += 24 * 3600
    run = come_back(way_back, run, lesson)
    assert not run.flow.is_answered
    solve(run.flow)
    assert learner.attempts()[-1].result == "right"


@pytest.mark.parametrize("way_back", ["a reload", "an open tab"])
@pytest.mark.parametrize(
    "flow",
    [partial(ExerciseRun, exercises=SERIES), partial(DrillRun, topic="series"), PuzzleRun],
    ids=["a lesson", "a drill", "puzzles"],
)
def test_yesterdays_right_answer_is_not_there_to_copy_for_mastery(learner, clock, way_back, flow):
    def screen():
        return Remembered(lambda: flow(StandInDoor(), learner=learner), learner.place("screen"))

    run = screen()
    solve(run.flow)
    answered = run.flow.exercise.id
    clock[0] += 8 * 3600
    run = come_back(way_back, run, screen)
    assert run.flow.is_answered
    clock[0] += 16 * 3600
    run = come_back(way_back, run, screen)
    assert not run.flow.is_answered and run.flow.exercise.id != answered


def test_a_typed_answer_waits_for_another_day(learner, clock):
    choose(run := series(learner), f"go:{SERIES.index(find('series-gap'))}")
    enter(run, "Your answer", "2")
    clock[0] += 24 * 3600
    assert control(series(learner), "Your answer").value == "2"


def test_a_lessons_puzzles_are_on_its_theme_again_the_next_day(learner, clock):
    def lesson():
        make = partial(PuzzleRun, StandInDoor(), learner, theme="gaps")
        return Remembered(make, learner.place("lesson"))

    enter(lesson(), "Puzzles on", "Last One/")
    assert control(lesson(), "Puzzles on").value == "Last One/"
    clock[0] += 24 * 3600
    assert control(lesson(), "Puzzles on").value == "No Thanks!/gaps"
