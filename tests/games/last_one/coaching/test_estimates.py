"""Chances, points and the ranking of Last One's moves."""

from itertools import islice

import numpy as np
import pytest

import tutor
from benchmarks._last_one import assumed_player, outcome
from tests.games.last_one.coaching.plays import position, view_of, views_from_play
from tutor.coach.estimates import is_close
from tutor.games.last_one import coaching
from tutor.games.last_one.coaching import simulation
from tutor.games.last_one.coaching.outlook import strengths
from tutor.games.last_one.coaching.penalties import cost_of_slip
from tutor.games.last_one.hints import goes_out
from tutor.games.last_one.reasons import CHAIN_LOST, KNOCKED_OUT
from tutor.games.last_one.rules.moves import action
from tutor.games.last_one.rules.notation import parse_move


def estimates(*lines, players=2, header=""):
    view = view_of(position(*lines, "Ann to move", players=players, header=header))
    return {each.move: each for each in coaching.estimate(view, 0)}


def test_every_legal_move_is_estimated_once_and_a_seed_repeats():
    for view in islice(views_from_play(3, 5), 0, 90, 3):
        ranked = coaching.estimate(view, 7, quick=True)
        assert sorted(each.move for each in ranked) == sorted(view.moves)
        assert ranked == coaching.estimate(view, 7, quick=True)
        assert [each.loss for each in ranked[2:]] == sorted(each.loss for each in ranked[2:])
        assert ranked[0].loss == 0
        assert all(0 <= each.win <= 1 for each in ranked)
        assert all((each.margin == 0) == goes_out(view, each.move) for each in ranked)


def test_hidden_cards_change_nothing():
    one = estimates("Ann holds 4H 9H 8C", "Bo holds 5H JOKER", "pile 10H")
    assert one == estimates("Ann holds 4H 9H 8C", "Bo holds 2C 6S", "pile 10H")


def test_a_chance_that_can_be_worked_out():
    # Bo's only card wins if it answers the 4♥. Of the 51 unseen, the 5♥ and two jokers do.
    # Otherwise Bo draws, Ann follows with the 9♥, and goes out.
    attack = estimates("Ann holds 4H 9H", "Bo holds 2C", "pile 10H")["play 4H last one"]
    assert attack.win == pytest.approx(1 - 3 / 51, abs=attack.margin + 0.005)
    assert attack.points == pytest.approx(9 * (1 - attack.win), abs=0.1)


def test_the_chance_of_losing_a_chain_is_counted():
    lines = ["Ann holds 5H 9C KD", "Bo holds 2C 3C 7S", "pile 4H", "Bo attacks Ann"]
    found = estimates(*lines)
    assert found["pass"].facts[CHAIN_LOST] == 1
    assert 0.1 < found["play 5H"].facts[CHAIN_LOST] < 0.2  # The 6♥ or a joker: 3 cards of 50.


def test_near_the_limit_shedding_points_outranks_going_out():
    lines = ["Ann holds 5C 7H 8S", "Bo holds 2C", "pile 9H"]
    found = estimates(*lines, "Ann has 75 points", "Bo has 75 points")
    best, keep = next(iter(found.values())), found["play 7H"]
    assert best.move.card == "8S"
    assert keep.loss > 0.05
    assert best.win < keep.win
    assert best.facts[KNOCKED_OUT] < keep.facts[KNOCKED_OUT]
    # With no room for any card at all, only going out will do.
    assert next(iter(estimates(*lines, "Ann has 99 points", "Bo has 75 points"))) == "play 7H"


def test_a_jokers_equivalent_choices_do_not_make_a_close_call():
    lines = [
        "Ann holds JOKER 8C",
        "Bo holds 2C",
        "pile 3H",
        "Ann has 99 points",
        "Bo has 99 points",
    ]
    ranked = coaching.estimate(view_of(position(*lines, "Ann to add")), 0)
    by_move = {each.move.removesuffix(" last one"): each for each in ranked}
    assert len(ranked) == 52 + 4 + 1
    assert ranked[0].move.named.rank in (2, 3, 11)
    assert ranked[0].win == 1
    assert by_move["play JOKER as 3C"].value == by_move["play JOKER as 3S"].value
    assert by_move["play JOKER as 9D"].samples < ranked[0].samples

    lines = ["Ann holds JOKER KC QS AD", "Bo holds 2C", "Cy holds 5C", "Di holds 6C", "pile 3H"]
    ranked = coaching.estimate(view_of(position(*lines, "Ann to move", players=4)), 0)
    assert [each.move.named.rank for each in ranked if not each.loss] == [3, 3, 3, 3]
    assert not is_close(ranked)


def test_a_large_hand_gets_no_more_work_than_is_allowed(monkeypatch):
    made, play_out = [], simulation.playouts.play_out
    monkeypatch.setattr(
        simulation.playouts, "play_out", lambda *given: made.append(play_out(*given)) or made[-1]
    )
    cards = " ".join(f"{rank}{suit}" for rank in "A245689JQ" for suit in "CDS")
    found = estimates(f"Ann holds JOKER JOKER {cards}", "Bo holds 2H 5H 6H 7H", "pile 9H")
    assert len(found) > 30
    assert 0.2 < sum(made) / simulation.ADVICE.work < 1.2


def test_going_out_is_never_a_mistake():
    found = estimates("Ann holds 3C JOKER", "Bo holds 2C 5S 6S 7D 9D", "pile 9C")
    assert next(iter(found)).named.rank == 4  # An attack first is worth more.
    assert (found["play 3C last one"].win, found["play 3C last one"].loss) == (1, 0)
    assert next(iter(estimates("Ann holds JOKER", "Bo holds 2C 5S 6S", "pile 9C"))) == "play JOKER"


@pytest.mark.parametrize("limit", [1, 10**4, 10**30])
def test_any_limit_gives_a_ranking(limit):
    lines = ["Ann holds KH 5C 6C", "Bo holds 2C 5S", "pile 9H"]
    found = estimates(*lines, header=f"limit: {limit}")
    assert next(iter(found)) == "play KH"
    assert found["draw"].loss > 0


@pytest.mark.parametrize("totals", [(0, 0), (99, 0, 50), (0, 990, 500, 10)])
def test_more_points_always_lower_the_outlook(totals):
    limit = 100 if max(totals) < 100 else 1000
    for total, row in zip(totals, strengths(totals, limit), strict=True):
        room = limit - total
        assert (np.diff(row[:room]) < 0).all()
        assert (row[:room] > 0).all()
        assert not row[room:].any()


@pytest.mark.parametrize("stock", ["", "stock empty"])
def test_a_slip_has_a_cost(stock):
    lines = ["Ann holds 8C 7H", "Bo holds 2C 5S", "pile 9H", stock, "Ann to move"]
    view = view_of(position(*lines))
    assert cost_of_slip(view, parse_move("play 7H"), 0) > 0.005
    view = view_of(position("Ann holds 8C 7C", *lines[1:]))
    assert cost_of_slip(view, action("misplay", view.hand[0]), 0) > 0.005


def test_the_outcome_is_known_once_the_round_is_over():
    game = position("Ann holds 3H 7C", "Bo holds 2C 5S", "pile 9H", "Ann to move")
    before = [game.view(name) for name in game.players]
    game.play("play 3H last one")
    assert outcome(before[0], game.view("Ann")) is None
    game.play("play 7C")
    assert [outcome(view, game.view(view.you)) for view in before] == [1, 0]


def test_the_assumed_rivals_finish_a_game():
    game = tutor.new_game("Last One", list("ABCDEF"), seed=1)
    rivals = {name: assumed_player(seed) for seed, name in enumerate(game.players, 3)}
    while game.to_move:
        move = rivals[game.to_move](view_of(game))
        assert move in game.legal_moves()
        game.play(move)
    assert len(game.winners) == 1
