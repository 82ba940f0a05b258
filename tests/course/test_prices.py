"""Puzzles that ask for a card's price."""

from statistics import fmean

import pytest

import tutor
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.exercise import NEVER
from tutor.course.exercises.playing import Run
from tutor.course.training.decisions import sensible_prices
from tutor.course.training.dilemmas import themes
from tutor.course.training.kept import read_kept
from tutor.course.training.price_hunting import holds
from tutor.course.training.puzzles import on_theme, price_stock, view_at
from tutor.drawing.price import FairPrice

GAME = "No Thanks!"
STOCK = price_stock(GAME)


def priced(price):
    return next(each for each in STOCK if each.price.fair.price == price)


@pytest.mark.parametrize(
    ("limits", "sensible"),
    [
        ((0, 0, 0), (0, 1)),
        ((3, 3, 3), (2, 4)),
        ((7, 8, 8), (6, 10)),
        ((5, 8, 11), (5, 11)),
        ((16, 16, 17), (13, 19)),
        ((19, 20, None), (17, None)),
        ((None, None, None), (21, None)),
    ],
)
def test_answers_near_the_price_are_right_and_so_are_all_that_lead_to_no_mistake(limits, sensible):
    assert sensible_prices(FairPrice(30, 0, 20, *limits)) == sensible


def test_a_wrong_price_is_told_which_way_to_go_and_the_reason_is_kept_apart():
    exercise = priced(8).exercise()
    few, near, many, never = (check(exercise, each) for each in (2, 7, 14, NEVER))
    assert [each.right for each in (few, near, many, never)] == [False, True, False, False]
    assert ("too few" in few.feedback, "Refuse it" in few.detail) == (True, True)
    assert ("too many" in many.feedback, "Take it" in many.detail) == (True, True)
    assert not any(letter.isdigit() for letter in few.feedback + many.feedback + never.feedback)


def test_where_no_price_is_within_reach_never_is_right_and_so_is_any_number_beyond_reach():
    puzzle = priced(None)
    exercise, most = puzzle.exercise(), puzzle.price.fair.most
    assert solution(exercise) == NEVER
    answers = (0, most, most + 1, NEVER)
    assert [check(exercise, each).right for each in answers] == [False, False, True, True]


@pytest.mark.parametrize("answer", [-1, True, None, "0", [0], "take", 0.0])
def test_what_is_no_number_of_counters_is_wrong(answer):
    assert not check(priced(0).exercise(), answer).right


def test_the_table_gives_nothing_away_and_shows_the_counters_that_it_says_were_counted():
    for puzzle in STOCK:
        exercise = puzzle.exercise()
        view = Run(exercise).view()
        assert (view.pot, all(view.counters_shown)) == (0, True)
        assert "counted for you" in exercise.question
        assert sum(view_at(puzzle.position).counters_shown) == 1  # as it is played out
        verdict = check(exercise, solution(exercise))
        assert (verdict.right, "%" in verdict.text, "coach" in verdict.detail) == (
            True,
            False,
            True,
        )
        assert read_kept(exercise.facts) == exercise
        assert not all(check(exercise, n).right for n in range(puzzle.price.fair.most + 1))


@pytest.mark.parametrize("theme", themes(GAME))
def test_no_one_answer_solves_half_of_a_theme(theme):
    exercises = [each.exercise() for each in on_theme(STOCK, GAME, theme)]
    assert len({each.id for each in exercises}) == len(exercises) >= 24
    for answer in (*range(30), NEVER):
        assert fmean(check(each, answer).right for each in exercises) < 0.5


def test_the_stock_has_the_prices_of_the_present_coach():
    """If this fails, run scripts/puzzle_stock.py."""
    for puzzle in STOCK[::20]:
        view = view_at(puzzle.position)
        assert tutor.price(view) == puzzle.price.fair.price
        assert holds(view, puzzle.price.fair, 2, 2048)
