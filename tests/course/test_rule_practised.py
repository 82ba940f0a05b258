"""The rule that the tutor chooses for an exercise whose author named none."""

from dataclasses import replace

import pytest

import tutor
from tutor.course.exercises.checking import hints_of
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.course.exercises.quantities import quantities
from tutor.engine import catalogue

POSITION = "game: No Thanks!\nplayers: You, Bo, Cy\nposition\nYou own 13 14\noffer 20\nYou to move"


@pytest.mark.parametrize(
    ("task", "rule"),
    [
        ("work out: card points of You", "nt.series"),
        ("work out: score of You", "nt.score"),
        ("work out: cards left", "nt.deck"),
        ("predict: next player\nthen: You pass", "nt.pass"),
        ("predict: next player\nthen: You take", "nt.again"),
        ("goal: counters of You is 10", "nt.pass"),
        ("accept: take", "nt.take"),
    ],
)
def test_it_is_the_rule_behind_the_answer(task, rule):
    exercise = read_exercise(f"question: Well?\n{task}\n{POSITION}")
    assert exercise.rules == (rule,)
    assert hints_of(exercise)[0].startswith(catalogue.rule(rule).text)


def test_nine_times_in_ten_it_is_one_that_the_courses_own_exercise_names():
    tasks = [each for each in tutor.exercises() if each.kind not in ("choice", "pick")]
    chosen = [read_exercise(write_exercise(replace(each, rules=()))).rules[0] for each in tasks]
    agreed = sum(rule in each.rules for rule, each in zip(chosen, tasks, strict=True))
    assert agreed >= 0.9 * len(tasks)


@pytest.mark.parametrize("game", catalogue.names())
def test_every_quantity_names_a_rule_of_its_game_or_the_events_that_do(game):
    known = {rule.id for rule in tutor.rules(game)}
    assert all(each.rule in known if each.rule else each.caused_by for each in quantities(game))


def test_an_exercise_keeps_the_id_that_released_progress_is_filed_under():
    by_its_sum = f"question: Well?\nwork out: card points of You\n{POSITION}"
    from_a_phone = (
        "question: Well?\naccept: play 7H\nwrong play 9♠\ufe0f: No.\ngame: Last One\n"
        "players: You, Bo\nposition\nYou hold 7H 9S 5C\nBo holds 9C\npile 9H\nYou to move"
    )
    ids = [read_exercise(text).id for text in (by_its_sum, from_a_phone)]
    assert ids == ["own-359ba2bfa850", "own-b7737736d467"]
