import json
from statistics import fmean

import pytest

import tutor
from benchmarks.accuracy import RECORD, REFUSER, Trial, known
from tutor.coach.accuracy import Accuracy, accuracy_of, comparison, level_accuracies
from tutor.coach.bots import LEVELS
from tutor.coach.judgement import Observation, judge
from tutor.engine import catalogue

MEASURED = json.loads(RECORD.read_text(encoding="utf-8"))
TABLES = [(game, seats) for game in catalogue.names() for seats in catalogue.ruleset(game).seats]


def right(move, stake):
    return Observation(0, move, move, 0.0, "", {"theme": stake} if stake else {})


def wrong(loss):
    return Observation(0, "take", "pass", loss, "theme", {"theme": loss})


GAME = [right("pass", 0.1), wrong(0.1), right("pass", 0.1), right("take", 0.1), wrong(0.1)]


def test_accuracy_is_the_share_that_was_saved():
    assert accuracy_of(GAME) == Accuracy(60, 5)
    assert accuracy_of(GAME[1:]) is None


def test_neither_many_refusals_nor_a_lost_game_raise_it():
    assert accuracy_of([right("pass", 0.1)] * 30 + GAME).percent == 60
    assert accuracy_of(GAME + [right("pass", 0), right("take", 0)] * 30) == Accuracy(60, 5)


def test_one_move_neither_makes_nor_ruins_it():
    assert accuracy_of([*GAME, right("take", 1)]).percent == 69
    assert accuracy_of([*GAME, wrong(1)]).percent == 38


def test_keeping_to_the_rules_earns_nothing():
    position = "position\nAnn holds 9H 9C\nBo holds 5S 7D KC\npile 10H\nAnn to move\n"
    game = tutor.loads(
        f"game: Last One\nplayers: Ann, Bo\nseed: 1\n{position}Ann plays 9H last one"
    )
    seen = judge(game).decisions[0].observation
    assert {"forgets-the-call", "misplays-cards"} < set(seen.stakes)
    del seen.stakes["draws-needlessly"]
    assert seen.at_stake == 0


@pytest.mark.parametrize(
    ("percent", "choices", "words"),
    [
        (20, 30, "On the way to the first level, beginner"),
        (52, 30, "As good as beginner"),
        (75, 30, "Between casual and careful"),
        (100, 30, "As good as expert"),
        (100, 6, "As good as expert (a rough figure, from 6 choices)"),
    ],
)
def test_it_is_set_among_the_levels(percent, choices, words):
    levels = dict(zip(LEVELS, (50, 70, 80, 96), strict=True))
    assert comparison(Accuracy(percent, choices), levels) == words


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_the_levels_figures_are_the_benchmarks_and_in_order(game, seats):
    means = [round(fmean(known(MEASURED, game, seats, level))) for level in LEVELS]
    assert list(level_accuracies(game, seats).values()) == means == sorted(set(means))


def test_always_refusing_is_well_below_casual():
    def mean(level):
        tables = (table for table in TABLES if table[0] == "No Thanks!")
        return fmean(fmean(known(MEASURED, *table, level)) for table in tables)

    assert mean(REFUSER) < mean("casual") - 5


@pytest.mark.parametrize("game", catalogue.names())
@pytest.mark.parametrize(("seats", "level"), [(3, "beginner"), (4, "casual"), (5, "careful")])
def test_the_benchmarks_record_is_of_todays_coach(game, seats, level):
    """If this fails, run `python -m benchmarks.accuracy`, and copy its means to levels.py."""
    trial = Trial(game, seats, level, number=1)
    assert trial.accuracy() == pytest.approx(MEASURED[trial.row][1], abs=1)
