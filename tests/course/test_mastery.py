"""Mastery, drill levels and the review schedule, from lists of attempts."""

import time
from datetime import datetime

import pytest

from tutor.course.exercises import library
from tutor.course.learner.store import home_store
from tutor.course.lessons.syllabus import lessons
from tutor.course.progress import revision
from tutor.course.progress.days import days_between
from tutor.course.progress.mastery import Mastery, drill_level, mastery
from tutor.course.progress.revision import schedule
from tutor.course.progress.standing import steps_of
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


@pytest.fixture(params=["EST5EDT,M3.2.0,M11.1.0", "NZST-12NZDT,M9.5.0,M4.1.0/3", "UTC0"])
def far_away(request):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be changed here")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


def at(day, hour, result, source="review"):
    when = datetime.fromisoformat(f"2024-{day}T{hour}").timestamp()
    return Attempt(when, "No Thanks!", "a", ("nt.series",), source, result)


@pytest.mark.parametrize("hour", ["00:10", "08:00", "23:50"])
@pytest.mark.parametrize("day", ["03-09", "03-10", "11-03", "04-07", "09-29", "06-03"])
def test_tomorrows_review_is_due_at_midnight_even_if_the_clocks_change(far_away, day, hour):
    passed = at(day, hour, "right")
    (item,) = schedule([at(day, "00:05", "wrong"), passed])
    due = datetime.fromtimestamp(item.due)
    assert (days_between(passed.time, item.due), f"{due:%H:%M}") == (1, "00:00")


@pytest.mark.parametrize(
    ("first", "second", "level"),
    [
        (("06-03", "00:10", "right"), ("06-03", "23:50", "right"), Mastery.LEARNING),
        (("06-03", "20:00", "right"), ("06-04", "08:00", "right"), Mastery.MASTERED),
        (("06-03", "08:00", "shown"), ("06-03", "20:00", "right"), Mastery.MISSED),
        (("06-03", "23:50", "shown"), ("06-04", "00:10", "right"), Mastery.MISSED),
        (("06-03", "20:00", "shown"), ("06-04", "08:00", "right"), Mastery.LEARNING),
    ],
)
def test_another_day_is_the_learners_own(far_away, first, second, level):
    assert mastery([at(*first), at(*second)])["nt.series"] is level


@pytest.mark.parametrize("source", ["exercise", "review"])
def test_copied_answers_earn_the_third_star_only_on_another_day(monkeypatch, source):
    learner, lesson, stars = home_store().chosen, lessons("No Thanks!")[0], []
    for when, result in [(NOON, "shown"), (NOON + 7200, "right"), (NOON + DAY, "right")]:
        monkeypatch.setattr(time, "time", lambda when=when: when)
        for name in lesson.exercises:
            learner.add_attempt(library.find(name), result, source=source)
        stars += [each.stars for each in steps_of("No Thanks!", learner) if each.lesson == lesson]
    assert stars == [0, 2, 3]


def test_a_right_answer_is_held_against_only_the_reviews_that_it_can_pass(monkeypatch):
    asked, real = [], revision.RevisionItem.is_due_for
    monkeypatch.setattr(
        revision.RevisionItem, "is_due_for", lambda *both: asked.append(1) or real(*both)
    )
    story = ", ".join(f"q{n} {result}" for result in ("wrong", "right") for n in range(200))
    assert [item.reviews for item in schedule(attempts(story))] == [1] * 200
    assert len(asked) == 200


def test_a_missed_drill_is_passed_by_an_exercise_on_its_rule_but_not_by_another_drill():
    for name, reviews in [("series-join", 1), ("counters/1/6", 0)]:
        assert schedule(attempts(f"series/1/5 wrong, {name} right"))[0].reviews == reviews
