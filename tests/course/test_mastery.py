"""Mastery, drill levels and the review schedule, from lists of attempts."""

from datetime import datetime

import pytest

from tutor.course.lessons.syllabus import Lesson
from tutor.course.progress.days import days_between
from tutor.course.progress.mastery import Mastery, drill_level, mastery, next_lesson
from tutor.course.progress.revision import schedule
from tutor.course.progress.tries import Attempt, OwnExercise

DAY = 24 * 60 * 60
NOON = datetime(2024, 6, 3, 12).timestamp()


def attempts(story, source="review"):
    """ "a wrong, a right 2" misses exercise a, and gets it right on day 2."""
    found = []
    for minute, step in enumerate(filter(None, story.split(", "))):
        name, result, day = [*step.split(), 0][:3]
        when = NOON + float(day) * DAY + minute * 60
        found.append(Attempt(when, "No Thanks!", name, ("nt.series",), source, result))
    return found


@pytest.mark.parametrize(
    ("story", "level"),
    [
        ("", Mastery.NEW),
        ("a right", Mastery.LEARNING),
        ("a right, b right", Mastery.MASTERED),
        ("a right, a right", Mastery.LEARNING),
        ("a right, a right 1", Mastery.MASTERED),
        ("a right, b right, c wrong", Mastery.MISSED),
        ("a shown, a helped, b shown, b helped", Mastery.MISSED),
        ("a shown, b shown, a right, b right", Mastery.MISSED),
        ("a shown, b shown, a right 1, b right 1", Mastery.MASTERED),
        ("a right, b right, decision-1 wrong", Mastery.MASTERED),
    ],
)
def test_mastery(story, level):
    assert mastery(attempts(story))["nt.series"] is level


def test_a_miss_comes_back_at_growing_intervals_and_is_then_done():
    story, day, gaps = "a wrong", 0, []
    while items := schedule(attempts(story)):
        gaps.append(days_between(NOON, items[0].due) - day)
        day += gaps[-1]
        story += f", a right {day}"
    assert gaps == [0, 1, 3, 7, 21]


@pytest.mark.parametrize(
    ("story", "reviews"),
    [
        ("a right", []),
        ("a wrong, a helped", [0]),
        ("a shown, a right, a right, a right", [1]),
        ("a wrong, a right, a right 1, a wrong 4", [0]),
        ("series/1/5 wrong, series/1/6 wrong", [0]),
    ],
)
def test_only_an_unaided_answer_that_was_due_moves_a_review_on(story, reviews):
    assert [item.reviews for item in schedule(attempts(story))] == reviews


def test_a_right_answer_outside_a_review_counts_only_on_a_later_day():
    story = "series/1/5 wrong, series/1/6 right"
    assert [item.reviews for item in schedule(attempts(story, "drill"))] == [0]
    assert [item.reviews for item in schedule(attempts(f"{story} 1", "drill"))] == [1]


def test_a_decision_from_a_game_is_due_at_once():
    assert schedule([], [OwnExercise(NOON, "No Thanks!", "decision-1", "")])[0].due == NOON


@pytest.mark.parametrize(
    ("results", "level"),
    [("rr", 1), ("rrr", 2), ("rrwr", 1), ("rrrrr", 2), ("r" * 12, 3), ("rrrw", 2), ("rrrww", 1)],
)
def test_a_drill_gets_harder_with_success(results, level):
    words = {"r": "right", "w": "wrong"}
    story = ", ".join(f"series/1/{n} {words[each]}" for n, each in enumerate(results))
    assert drill_level("series", attempts(story)) == level


def test_the_next_lesson_is_the_first_with_an_exercise_to_do():
    one, two = Lesson("1.ipynb", "One", (), ("a", "b")), Lesson("2.ipynb", "Two", (), ("c",))
    assert next_lesson([one, two], attempts("a right, b wrong, c right")) is one
    assert next_lesson([one, two], attempts("a right, b helped")) is two
    assert next_lesson([one, two], attempts("a right, b shown, c right")) is None
