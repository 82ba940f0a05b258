import shutil
from pathlib import Path

import pytest

from benchmarks.guessing import blind_players, knowing, ratings
from tutor.course.learner.store import Store
from tutor.course.progress.rating import FIRST_RATING, LOWEST_RATING, PuzzleResult, rating
from tutor.engine import catalogue

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_a_rating_settles_at_what_the_learner_can_solve():
    results = []
    for _ in range(200):
        difficulty = rating(results, "G")
        results.append(PuzzleResult("G", "", "", difficulty, difficulty < 1400, guess=35))
    assert rating(results, "G") == pytest.approx(1400, abs=30)
    assert rating(results, "another game") == FIRST_RATING


@pytest.mark.parametrize("game", catalogue.names())
def test_no_blind_player_rises_and_one_who_knows_does(game):
    blind = blind_players(game)
    for name, players in blind.items():
        assert max(max(ratings(game, None, it, 4)) for it in players[:8]) < FIRST_RATING, name
    assert min(ratings(game, None, knowing(1600, *blind["at random"]), 4)) > FIRST_RATING + 100


def test_a_lucky_half_of_hard_puzzles_earns_nothing():
    results = [PuzzleResult("G", "", "", 1700, bool(n % 2), guess=50) for n in range(200)]
    assert max(rating(results[:20], "G"), rating(results, "G")) <= FIRST_RATING


def test_misses_stop_at_the_lowest_rating_and_do_not_lift_an_earlier_one():
    earlier, miss = PuzzleResult("G", "", "", 300, False), PuzzleResult("G", "", "", 600, False, 50)
    assert rating([miss] * 50, "G") == LOWEST_RATING
    assert rating([earlier] * 50 + [miss], "G") == rating([earlier] * 50, "G") < LOWEST_RATING


def test_ratings_that_were_earned_with_the_release_stand(tutor_home):
    """The file was made by the release, which gave these ratings."""
    shutil.copy(FIXTURES / "course/progress-2-rated.sqlite", tutor_home / "progress.sqlite")
    for _ in ("upgraded", "opened again"):
        results = Store(tutor_home).named("Ann").puzzle_results()
        assert [rating(results, game) for game in ("No Thanks!", "Last One")] == [1289, 642]
