import pytest
from markupsafe import escape

import tutor
from tests.lessons.reading import numbers, unsupported, wrong_sums
from tutor.course.lessons.reference import example, search
from tutor.drawing.summary import summary_page
from tutor.drawing.table import describe
from tutor.engine import catalogue

RULES = {rule.id: (game, rule) for game in catalogue.names() for rule in tutor.rules(game)}


@pytest.mark.parametrize(("game", "rule"), RULES.values(), ids=RULES)
def test_each_rule_has_a_small_example_that_uses_it(game, rule):
    frames = example(game, rule.id)
    assert 2 <= len(frames) <= 15
    assert rule.id in [frame.rule for frame in frames]
    assert frames[0].comment
    slips = [frame for frame in frames if "did not call" in frame.text]
    assert bool(slips) == (rule.id == "lo.call")


@pytest.mark.parametrize(("game", "rule"), RULES.values(), ids=RULES)
def test_the_numbers_in_its_comments_are_on_the_table(game, rule):
    frames = example(game, rule.id)
    comments = " ".join(frame.comment for frame in frames)
    shown = " ".join(f"{frame.text} {describe(frame.view)}" for frame in frames)
    beside = {"lo.deck": {13, 54}, "nt.hidden": {1}}.get(rule.id, set())
    assert wrong_sums(comments) == []
    assert unsupported(comments, numbers(f"{shown} {rule.text}")) <= beside


@pytest.mark.parametrize(
    ("game", "query", "first"),
    [
        ("No Thanks!", "SERIES", "nt.series"),
        ("No Thanks!", "chips", "nt.counters"),
        ("No Thanks!", "run out", "nt.forced"),
        ("No Thanks!", "tie", "nt.tie"),
        ("No Thanks!", "nt.again", "nt.again"),
        ("Last One", "What does a jack do?", "lo.jack"),
        ("Last One", "jokers", "lo.joker"),
        ("Last One", "8", "lo.eight"),
        ("Last One", "rever", "lo.ace"),
        ("Last One", "aggressee", "lo.four"),
        ("Last One", "who goes first", "lo.start"),
    ],
)
def test_a_search_puts_the_rule_that_is_meant_first(game, query, first):
    assert search(game, query)[0].id == first


def test_a_search_can_find_all_none_or_the_rulings():
    rules = tutor.rules("Last One")
    assert search("Last One", " ") == rules
    assert search("Last One", "trumps") == []
    assert search("Last One", "rulings") == [rule for rule in rules if rule.ruling]


@pytest.mark.parametrize("game", catalogue.names())
def test_the_summary_has_every_rule_once_with_rulings_marked(game):
    page = summary_page(game)
    for rule in tutor.rules(game):
        assert page.count(f"<b>{escape(rule.title)}.</b> {escape(rule.text)}") == 1
        assert (f"Ruling: {escape(rule.ruling)}<" in page) == bool(rule.ruling)
