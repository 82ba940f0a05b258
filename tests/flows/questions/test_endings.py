"""How a run ends, and the help that repeated misses bring."""

import re
import time
from dataclasses import replace

import pytest

from tests.classroom import simulated
from tests.course.samples import make
from tests.driving import StandInDoor, control, labels, markup, press, text
from tests.flows.questions.answering import main_button, miss, solve
from tutor.classroom.assignments.work import Work
from tutor.course import drills, follow_ups
from tutor.course.exercises import library
from tutor.course.exercises.answers import options_of
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.course.lessons.syllabus import lessons
from tutor.course.progress import revision
from tutor.course.progress.mastery import Mastery, drill_level, mastery, worked_through
from tutor.course.progress.standing import steps_of
from tutor.engine import catalogue
from tutor.flows.assignment.flow import AssignmentFlow
from tutor.flows.memory import Remembered
from tutor.flows.questions.drill import DrillRun
from tutor.flows.questions.review import ReviewRun
from tutor.flows.questions.runs import ExerciseRun

SERIES = lessons("No Thanks!")[3].exercises
FIRST_HALF, SECOND_HALF = SERIES[:5], SERIES[5:]
ON_EACH_RULE = [
    next(each for each in library.exercises(game) if each.rules[0] == rule.id)
    for game in catalogue.names()
    for rule in catalogue.rules(game)
]


def screen(learner, *sources):
    """Each call is a reload."""
    door, found = StandInDoor(), [*map(library.find, sources)]
    place = learner.place("exercises", " ".join(each.id for each in found))
    return Remembered(lambda: ExerciseRun(door, found, learner, door.address), place)


def go_through(run, *missing):
    while not run.has_ended:
        if run.exercise.id in missing:
            miss(run)
            press(run, "Try again")
        solve(run)
        press(run, "Next")


def test_a_lesson_ends_by_rule_with_the_start_pages_stars_and_the_next_lesson(learner):
    go_through(screen(learner, *FIRST_HALF).flow)
    assert "The lesson goes on below" in text(screen(learner, *FIRST_HALF))
    go_through(screen(learner, *SECOND_HALF).flow, "series-gap")
    run = screen(learner, *SECOND_HALF)
    assert "4 of 5 at the first try ◐ To look at again: Series 3 of 4" in text(run)
    assert "To look at again: A gap splits a series" in text(run)
    assert "✓ Right: The deck 1 of 1" in text(run)
    assert text(run).count("This is waiting for you in Practise") == 1
    assert [each.id for each in revision.session(learner, time.time())] == ["series-gap"]
    assert f"{steps_of('No Thanks!', learner)[4].stars} of 3 stars" in markup(run)
    assert 'href="no-thanks/06-scoring.ipynb">Next: The score' in markup(run)


def test_a_rule_that_was_worked_out_after_a_miss_gets_no_nought(learner):
    go_through((run := screen(learner, *FIRST_HALF[:2])).flow, *FIRST_HALF)
    assert "You worked out 2 of 2 ◐ To look at again: Series 2 of 2 worked out" in text(run)


def test_two_more_are_on_what_was_missed_and_change_no_first_try(learner):
    go_through(screen(learner, *SECOND_HALF).flow, "series-gap")
    press(screen(learner, *SECOND_HALF), "Two more on “Series”")
    asked = set()
    for number in (1, 2):
        run = screen(learner, *SECOND_HALF)
        assert f"Question {number} of 2" in text(run)
        assert "nt.series" in run.flow.exercise.rules
        asked.add(run.flow.exercise.id)
        solve(run.flow)
        press(run, "Next")
    assert len(asked - set(SERIES)) == 2
    assert "4 of 5 at the first try" in text(run)
    assert "both extra questions right" in text(run)


def test_a_sitting_is_not_credited_with_an_earlier_days_answers(learner, monkeypatch):
    go_through(screen(learner, *FIRST_HALF).flow)
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    go_through((run := screen(learner, *FIRST_HALF)).flow, "series-cost")
    assert "4 of 5 at the first try" in text(run)


def test_what_a_review_says_comes_back_tomorrow_does(learner):
    learner.add_attempt(library.find("series-gap"), "wrong")
    go_through(run := ReviewRun(StandInDoor(), learner, ["series-gap"]))
    assert "This comes back tomorrow" in text(run)
    assert not revision.count_due(learner, time.time())
    assert revision.count_due(learner, time.time() + 25 * 3600) == 1


def test_questions_without_their_answers_get_no_score(learner):
    run = screen(learner, *(library.find(each).without_answers() for each in FIRST_HALF[:2]))
    press(run, "Skip")
    assert not {"Next", "Skip"} & set(labels(run))


def miss_twice(reloaded):
    miss(reloaded().flow)
    press(reloaded(), "Try again")
    miss(reloaded().flow)
    assert main_button(reloaded()) == "Show me how"
    press(reloaded(), "Show me how")


def test_without_a_learner_an_example_has_its_answer_filled_in_and_is_not_asked_later():
    run = ExerciseRun(StandInDoor(), [*map(library.find, FIRST_HALF[:2])])
    for onward in ("Try again", "Show me how"):
        miss(run)
        press(run, onward)
    example = run.exercise
    assert control(run, "Your answer").value == str(solution(example))
    press(run, "Try an easier one")
    solve(run)
    press(run, "Next")
    go_through(run)
    press(run, "Two more on “Series”")
    assert run.exercise.id != example.id


@pytest.mark.parametrize("exercise", ON_EACH_RULE, ids=lambda each: each.rules[0])
def test_repeated_misses_bring_an_example_and_an_easier_question_that_prove_nothing(
    learner, exercise
):
    rule = exercise.rules[0]
    miss_twice(lambda: screen(learner, exercise))
    run = screen(learner, exercise)
    assert "Here is one worked out" in text(run)
    assert "The solution" in text(run)
    assert rule in run.flow.exercise.rules
    press(run, main_button(run))
    run = screen(learner, exercise)
    assert "Here is an easier one" in text(run)
    assert "Hint 1" in text(run)
    assert rule in run.flow.exercise.rules
    solve(run.flow)
    assert run.flow.solved == [True]
    levels = mastery(learner.attempts())
    assert levels[rule] is Mastery.MISSED
    assert set(levels.values()) <= {Mastery.MISSED, Mastery.NEW}
    assert [each.name for each in revision.waiting(learner)] == [exercise.id]


DRILLED = [drills.question(it.name, level, 1) for it in drills.topics() for level in (1, 3)]


@pytest.mark.parametrize("first", [*library.exercises(), *DRILLED], ids=lambda each: each.id)
def test_an_easier_question_has_one_right_choice_of_two_and_can_be_projected(first):
    easier = follow_ups.easier(first, ())
    for exercise in (easier, read_exercise(write_exercise(replace(easier, id="shown")))):
        assert sorted(check(exercise, it).right for it in options_of(exercise)) == [False, True]
    assert not re.search("click|type a|button|pick more", " ".join(easier.hints).lower())
    if easier.question.endswith("Pick every card that you could play now."):
        one, other = (re.split(", | and ", each) for each in easier.choices)
        assert [it for it in one if it in other] == [it for it in other if it in one]


@pytest.mark.parametrize("name", ["match-pick", "call-make"])
def test_an_easier_question_has_no_more_in_its_picture(learner, name):
    miss_twice(lambda: screen(learner, name))
    press(run := screen(learner, name), "Try an easier one")
    assert "pile" in text(run)
    assert "stock" not in text(run)


def test_an_example_that_was_shown_proves_nothing_when_it_is_asked_elsewhere(learner):
    miss_twice(lambda: screen(learner, "series-gap"))
    example = screen(learner, "series-gap").flow.exercise
    solve(screen(learner, example).flow)
    assert learner.attempts()[-1].result == "helped"


def test_somebodys_own_exercise_borrows_an_example_from_the_course(learner):
    own = make("predict: next player | then: You pass")
    miss_twice(lambda: screen(learner, own))
    example = screen(learner, own).flow.exercise
    assert example.rules[0] == own.rules[0]
    assert example.question != own.question
    assert not worked_through(learner.attempts())


def test_help_in_a_drill_does_not_lower_its_level_again(learner):
    for seed in range(6):
        learner.add_attempt(drills.question("series", 1, seed), "right", source="drill")

    def drill():
        return Remembered(lambda: DrillRun(StandInDoor(), learner, "series"), learner.place("it"))

    miss_twice(drill)
    level = drill_level("series", learner.attempts())
    press(drill(), "Try an easier one")
    solve(drill().flow)
    assert drill_level("series", learner.attempts()) == level == 3


def test_homework_ends_by_rule_once_it_is_handed_in():
    key = replace(simulated.assignment(), test=False)
    key = replace(key, questions=key.questions[:1])
    flow = AssignmentFlow(key.for_learners(), Work(key.id, key.title, "Ann"), StandInDoor())
    solve(flow.question)
    press(flow, "Hand in")
    assert "1 of 1 at the first try" in text(flow)
    flow.act("question:1")
    assert "first try" not in text(flow)
