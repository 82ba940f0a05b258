"""Play at a table, with time and background work in the test's hands."""

import random
import subprocess
import sys

import pytest

import tutor
from tests.driving import labels, press
from tests.flows.scheduling import ManualScheduler
from tests.flows.table.playing import (
    make_move,
    moves,
    press_all,
    random_action,
    shown,
    started,
    table_for,
)
from tests.positions import NAMES, last_one, no_thanks
from tutor.flows.table.flow import TableFlow
from tutor.flows.table.origins import Origin
from tutor.flows.table.screens import ONLOOKER
from tutor.flows.table.seating import PERSON
from tutor.flows.table.settings import Features, Style

HANDS = "Ann holds KH 5D 6D; Bo holds 6C 7C KC; Cy holds 6S 7S KS; pile 9H; Ann to move"


def fresh(name="No Thanks!", seed=1, **options):
    return tutor.new_game(name, NAMES[:3], seed=seed, **options)


def next_work(flow):
    """Let timers run until a computer's move is waiting, and hand that over."""
    while (job := flow.clock.jobs.pop(0)).seconds or job.cancelled:
        job.deliver()
    return job


def play_out(flow):
    while flow.clock.settle() or flow.game.to_move:
        press(flow, "Take")


@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
def test_results_that_are_late_doubled_cancelled_or_shuffled_make_no_wrong_move(name):
    flow, luck, jobs = table_for(fresh(name), style=Style(pace=1)), random.Random(2), []
    for _ in range(300):
        jobs = jobs[-5:] + flow.clock.take()  # none is ever used up
        if flow.waiting_for and luck.random() < 0.7:
            flow.move_for(0)
        elif "Undo" in labels(flow) and luck.random() < 0.05:
            press(flow, "Undo")
        elif jobs:
            luck.choice(jobs).deliver()
    assert len(moves(flow)) > 10
    again, player = fresh(name), tutor.bot("casual", seed=1)
    for move in moves(flow):
        assert move == player(again.view(again.to_move))
        again.play(move)


def test_a_computers_move_for_a_position_that_was_taken_back_is_dropped():
    flow = table_for(fresh())
    press(flow, "No thanks!")
    late = next_work(flow)
    press_all(flow, "Undo", "No thanks!")
    late.deliver()
    assert moves(flow) == ["pass"]
    work = next_work(flow)
    work.deliver()
    work.deliver()
    assert len(moves(flow)) == 2


def test_advice_that_comes_after_the_move_is_not_shown_for_the_next():
    flow = table_for(no_thanks("offer 35; Ann to move"))
    press(flow, "Hint")
    (advice,) = flow.clock.take()
    press(flow, "Take")
    flow.clock.settle()
    before = flow.frame()
    advice.deliver()
    assert flow.frame() == before


def test_a_verdict_of_tutor_mode_that_comes_after_undo_makes_no_move():
    flow = table_for(no_thanks("offer 35; Ann to move"), style=Style(threshold=0.15))
    make_move(flow, flow.game.legal_moves()[1])
    flow.clock.settle()
    flow.clock.take()
    press_all(flow, "Undo", "No thanks!")
    assert "checking" in shown(flow, "reply")
    (verdict,) = flow.clock.take()
    flow.move_for(0, "take")
    verdict.deliver()
    assert moves(flow) == ["take"]


def test_a_click_on_an_earlier_frame_and_a_closed_table_change_nothing():
    flow = table_for(fresh(), style=Style(pace=0))
    stamp = flow.frame().stamp
    flow.act("decide:take", stamp=stamp)
    flow.act("decide:take", stamp=stamp)
    press(flow, "No thanks!")
    flow.close()
    for job in flow.clock.take():
        job.deliver()
    assert (moves(flow), flow.clock.jobs) == (["take", "pass"], [])


def test_closing_a_table_leaves_its_memory_as_it_was():
    flow = table_for(no_thanks("offer 35; Ann to move"))
    press(flow, "Hint")
    before = flow.memory
    flow.close()
    for job in flow.clock.take():
        job.deliver()
    assert flow.memory == before


def test_each_person_has_a_screen_and_acts_only_for_their_own_seat():
    flow = table_for(last_one(HANDS), people=(0, 1), style=Style(pace=0))
    assert "Waiting for Ann" in shown(flow, seat=1)
    for seat in (1, 2, ONLOOKER, 99):
        for key in ("card:KH", "card:KC", "decide:draw", "restart", "set:strict"):
            flow.act(key, "on", seat=seat)
    assert (moves(flow), flow.style) == ([], Style(pace=0))
    flow.act("card:KH", seat=0)
    assert flow.waiting_for == [1]
    assert "Undo" in labels(flow, 0)
    assert "Undo" not in labels(flow, 1)
    flow.act("card:6C", seat=1)
    assert "does not match" in shown(flow, "reply", seat=1)
    assert "6♣" not in str(flow.frame(0)) + str(flow.frame(ONLOOKER))


def test_the_next_round_waits_for_everybody_and_can_be_called_from_outside():
    game = last_one("Ann holds KH; Bo holds 6C; Cy holds 6S; pile 9H; Ann to move")
    flow = table_for(game, people=(0, 1), style=Style(pace=0))
    flow.act("card:KH")
    press(flow, "Next round")
    assert (flow.waiting_for, "Waiting for Bo" in shown(flow)) == ([1], True)
    flow.move_for(1)
    assert "Round 2" in shown(flow, "table")


def test_hints_undo_and_the_deal_number_can_each_be_switched_off():
    def seen(**features):
        flow = table_for(
            fresh(seed=987654), features=Features(deal_number=True)._replace(**features)
        )
        press(flow, "Take")
        flow.clock.settle()
        return {word for word in ("Hint", "Undo", "987654") if word in str(flow.frame())}

    assert seen(hints=False) == {"Undo", "987654"}
    assert seen(undo=False) == {"Hint", "987654"}
    assert seen(deal_number=False) == {"Hint", "Undo"}


def test_what_is_not_offered_does_nothing():
    flow = table_for(fresh(), features=Features(False, False, False, False))
    press(flow, "Take")
    flow.clock.settle()
    before = flow.frame()
    for key in ("hint", "undo", "restart", "set:strict", "set:pace", "skip", "round", "", ":"):
        flow.act(key, "on")
    assert (flow.frame(), flow.clock.jobs) == (before, [])


def test_decisions_that_were_helped_are_not_the_learners_own_even_after_a_resume():
    game = fresh()
    flow = table_for(game, one_screen=True, style=Style(pace=0))
    press_all(flow, "Take", "Take", "Undo", "Take", "Hint")
    flow.clock.settle()
    press(flow, "Take")
    flow.move_for(0, "take")
    press_all(flow, "Hint", "Take")  # the advice never came
    press_all(flow, "Restart", "Undo")

    memory, clock = flow.memory, ManualScheduler()
    resumed = TableFlow(tutor.loads(tutor.dumps(game)), [PERSON, "casual", "casual"], clock)
    play_out(started(resumed, clock, memory))
    origins = resumed.runner.origins.by_line()
    helped = [Origin.REMADE, Origin.ADVISED, Origin.STAND_IN]
    assert list(origins.values()) == [Origin.OWN, *helped, *[Origin.OWN] * 20]
    assert [line for line in origins if origins[line] is Origin.OWN][:2] == [1, 9]


def test_moves_made_before_the_table_opened_or_played_again_are_not_own():
    game = fresh()
    game.play("take")
    flow = table_for(game, one_screen=True, style=Style(pace=0))
    press_all(flow, "Take", "Restart")
    play_out(flow)
    assert flow.runner.origins.by_line()[3] is Origin.REMADE
    loaded = fresh()
    loaded.play("take")
    flow = table_for(loaded)
    play_out(flow)
    assert len(flow.runner.origins.by_line()) == 23


def test_random_actions_from_every_screen_never_fail():
    flow, luck = table_for(fresh("Last One", limit=40), people=(0, 2)), random.Random(3)
    for _ in range(400):
        seat = luck.choice([0, 1, 2, ONLOOKER])
        key, value = random_action(flow, luck, seat)
        if key != "hint":
            flow.act(key, value, seat=seat)
        flow.clock.settle()
    assert len(moves(flow)) > 5


def test_the_flows_load_no_widgets():
    code = "import sys, tutor.flows.guided.flow; assert 'ipywidgets' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
