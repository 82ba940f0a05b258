import numpy as np
import pytest

from tutor.coach.estimates import is_close
from tutor.coach.intervals import share_interval
from tutor.coach.race import Budget, race
from tutor.engine.words import percent


def coins(chances, seed=0, *, shared=False):
    """Moves that win with known chances. With `shared`, one draw settles them all."""
    draws = np.random.default_rng(seed).random((len(chances), 8192))

    def play_out(indices, first, count):
        wins = np.array(
            [draws[0 if shared else i, first : first + count] < chances[i] for i in indices]
        )
        return np.stack([wins, wins, 10 * wins, 1 - wins], axis=2).astype(float)

    return play_out


def test_a_clear_loser_is_dropped_early_and_a_near_rival_is_played_to_the_end():
    ranked = race(["poor", "good", "twin"], coins([0.1, 0.6, 0.6], shared=True), Budget(256, 3000))
    assert [(each.move, each.samples) for each in ranked] == [
        ("good", 3000),
        ("twin", 3000),
        ("poor", 256),
    ]
    assert is_close(ranked)
    assert ranked[2].loss == pytest.approx(0.5, abs=0.08)
    assert ranked[0].points == pytest.approx(10 * ranked[0].win)
    assert ranked[0].facts == pytest.approx((1 - ranked[0].win,))


def test_shared_samples_tell_apart_moves_whose_margins_overlap():
    best, other = race(["a", "b"], coins([0.50, 0.52], shared=True), Budget(1024, 1024))
    assert best.win - other.win < best.margin + other.margin
    assert (best.move, other.loss > 0) == ("b", True)


def test_margins_cover_the_truth_and_equal_moves_are_called_close():
    races = [race(["a", "b"], coins([0.3, 0.3], seed), Budget(512, 2048)) for seed in range(300)]
    covered = [abs(each.win - 0.3) <= each.margin for ranked in races for each in ranked]
    assert 0.92 < np.mean(covered) < 0.98
    assert 0.90 < np.mean([is_close(ranked) for ranked in races]) < 0.99


def test_a_single_move_is_estimated_and_is_no_close_call():
    ranked = race(["only"], coins([0.0]), Budget(256, 8192))
    assert (ranked[0].win, ranked[0].samples, is_close(ranked)) == (0, 256, False)
    assert ranked[0].margin > 0


def test_wilsons_interval():
    assert share_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert share_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert share_interval(0, 0) == (0, 1)


def test_rounding_makes_no_certainties():
    shown = [percent(share) for share in (0, 0.001, 0.456, 0.999, 1)]
    assert shown == ["0%", "under 1%", "46%", "over 99%", "100%"]
