import re

import pytest

import tutor
from tests.positions import moments_of
from tests.ui.table.seated import make_move, offered, press, shown
from tutor.drawing.table import describe
from tutor.engine import catalogue
from tutor.engine.timeline import Timeline
from tutor.ui.table.guide import Guide

every_game = pytest.mark.parametrize("name", catalogue.names())


def read_on(table, taught):
    while "Continue" in offered(table):
        taught += re.findall(r"New rule: (.*?)\.", shown(table, "banner"))
        press(table, "Continue")


@every_game
def test_following_the_guide_teaches_each_main_rule_once(name):
    table, guide, taught = tutor.first_game(name), Guide(name), []
    for entry in guide.script.entries:
        if entry.line.seat == 0 and entry.line.move:
            read_on(table, taught)
            assert entry.ask
            assert entry.ask in shown(table, "banner")
            make_move(table, entry.line.move)
    read_on(table, taught)
    script = [entry.line for entry in guide.script.entries]
    assert table.sitting.timeline.lines[: len(script)] == script
    while "Take" in offered(table):
        press(table, "Take")
        read_on(table, taught)
    assert sorted(taught) == sorted(catalogue.rule(rule).title for rule in guide.rules)


@every_game
def test_every_card_and_number_that_the_guide_states_is_true(name):
    script = Guide(name).script
    timeline = Timeline.of(script)
    for entry, moment in zip(script.entries, moments_of(timeline), strict=False):
        view = timeline.view(0, moment, all_open=True)
        if name == "No Thanks!":
            for card in re.findall(r"(?:[Tt]he|your) (\d+)", entry.ask):
                between = {int(card) - 1, int(card) + 1} <= {view.offered, *view.cards[0]}
                assert between or int(card) in (view.offered, *view.cards[0])
            for whose, number in re.findall(r"(Cy has )?(\d+) counter", entry.ask):
                assert int(number) == (view.counted[2] if whose else view.pot)
        else:
            known = describe(view).split(" (total")[0] + view.history[-1].text
            for card in re.findall(r"\w+[♣♦♥♠]", entry.ask):
                assert card in known or card == view.top.face
            for number in re.findall(r"(\d+) cards", entry.ask):
                assert f"{number} cards at stake" in view.history[-1].text


def test_a_learner_who_insists_leaves_the_script_and_can_come_back_later():
    table = tutor.first_game("No Thanks!")
    read_on(table, [])
    press(table, "Take")
    assert "try this first" in shown(table, "banner")
    press(table, "Take")
    assert "New rule: Taking" in shown(table, "banner")
    assert tutor.dumps(tutor.first_game("No Thanks!").game) == tutor.dumps(table.game)
