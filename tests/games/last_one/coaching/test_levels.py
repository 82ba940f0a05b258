"""The levels `careful` and `expert`."""

import subprocess
import sys
from dataclasses import replace

import pytest

import tutor
from tests.games.last_one.coaching.plays import position, view_of
from tutor.games.last_one import coaching
from tutor.games.last_one.rules.events import Reshuffled

BO = "Bo holds 2C 5S 6S"


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (["Ann holds KH 5H 8C JOKER", BO], "play KH"),
        (["Ann holds 3H 2H KC QC", BO], "play 2H"),
        (["Ann holds 3H 3S KH", BO], "play 3H"),
        (["Ann holds 8C JOKER KD QD 4S", BO], "play 8C naming D"),
        (["Ann holds KH 8C JOKER 5D", "Bo holds 2C"], "play JOKER as 3H"),
        (["Ann holds 4H 6H 7H KC", BO], "play 4H"),
        (["Ann holds 4H 7H 10H KC", BO], "play 10H"),
        (["Ann holds KC QD", BO], "draw"),
    ],
)
def test_carefuls_habits(lines, move):
    game = position(*lines, "Cy holds 7D 7S 7C", "pile 9H", "Ann to move", players=3)
    assert tutor.bot("careful")(view_of(game)) == move


@pytest.mark.parametrize(
    ("attack", "move"), [("Cy attacks Ann", "play 5H"), ("Bo attacks Cy", "pass")]
)
def test_careful_answers_only_as_defender(attack, move):
    lines = ["Ann holds 5H KC QD", BO, "Cy holds 7D 7S", "pile 4H", attack, "Ann to move"]
    assert tutor.bot("careful")(view_of(position(*lines, players=3))) == move


def test_careful_needs_no_compiler():
    script = (
        "import sys, tutor; game = tutor.new_game('Last One', ['A', 'B'], seed=1)\n"
        "while game.to_move: game.play(tutor.bot('careful')(game.view(game.to_move)))\n"
        "assert not {'numpy', 'numba'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(("stock", "draws"), [("", True), ("stock empty", False)])
def test_expert_will_not_draw_by_choice_once_the_stock_has_run_out(stock, draws, monkeypatch):
    view = view_of(position("Ann holds KH 5C", BO, "pile 9H", stock, "Ann to move"))
    play, draw = coaching.estimate(view, 0)
    drawing_first = [replace(draw, behind=0), replace(play, behind=0.5)]
    monkeypatch.setattr(coaching, "estimate", lambda *_, **__: drawing_first)
    assert (tutor.bot("expert")(view) == "draw") == draws


@pytest.mark.parametrize("players", [2, 5])
def test_experts_finish_a_game_and_draw_by_choice_only_from_the_first_stock(players):
    game = tutor.new_game("Last One", list("ABCDE")[:players], seed=2, hand_size=9, limit=40)
    for _ in range(1500):
        if not game.to_move:
            break
        view = view_of(game)
        move = tutor.bot("expert")(view)
        assert move in view.moves
        if move == "draw" and len(view.moves) > 1:
            assert view.stock_size
            assert all(not isinstance(event, Reshuffled) for event in view.history)
        game.play(move)
    assert game.winners
