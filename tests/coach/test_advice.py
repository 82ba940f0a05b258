import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import tutor
from tutor.coach.advice import warm
from tutor.coach.bots import LEVELS
from tutor.engine import catalogue

both_games = pytest.mark.parametrize("name", catalogue.names())


def choice(name, players=("Ann", "Bo", "Cy"), moves=12):
    """A game in which somebody has a choice, after some play."""
    game = tutor.new_game(name, players, seed=3)
    while moves > 0 or len(game.legal_moves()) < 2:
        game.play(tutor.bot("casual")(game.view(game.to_move)))
        moves -= 1
    return game


@both_games
def test_advice_is_the_hint_with_estimates(name):
    game = choice(name)
    view = game.view(game.to_move)
    advice, hint = tutor.advise(view), tutor.hint(view)
    assert [option.move for option in advice.options] == view.legal_moves()
    assert [(o.text, o.rules) for o in advice.options] == [(o.text, o.rules) for o in hint.options]
    assert all(0 <= option.win <= 1 and 0 < option.margin < 0.1 for option in advice.options)
    assert advice.option(advice.best).loss == 0
    assert advice.close == (sum(option.loss == 0 for option in advice.options) > 1)
    assert advice.win_label.startswith("chance of")
    assert advice.reason in repr(advice)
    assert view == game.view(game.to_move)


@both_games
def test_the_same_view_and_seed_give_the_same_advice_in_any_thread(name):
    game = choice(name)
    view = game.view(game.to_move)
    seeds = [1, -1, 10**30, 1, -1, 10**30]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(lambda seed: tutor.advise(view, seed), seeds))
    assert together[:3] == together[3:]
    assert together[0] == tutor.advise(pickle.loads(pickle.dumps(view)), 1) != together[1]


def test_the_cards_to_come_change_nothing():
    text = "game: No Thanks!\nplayers: Ann, Bo, Cy\nseed: {}\ncard 20\nAnn passes"
    one, other = (tutor.advise(tutor.loads(text.format(seed)).view("Bo")) for seed in (1, 2))
    assert one == other


def test_bad_requests_are_refused_with_the_cause():
    game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=1)
    with pytest.raises(tutor.TutorError, match="Bo has no decision"):
        tutor.advise(game.view("Bo"))
    with pytest.raises(tutor.TutorError, match="needs a view"):
        tutor.advise(game)
    with pytest.raises(tutor.TutorError, match="whole number"):
        tutor.advise(game.view("Ann"), seed="one")
    with pytest.raises(tutor.TutorError, match="not one of the moves"):
        tutor.advise(game.view("Ann")).option("draw")
    while game.to_move:
        game.play("take")
    with pytest.raises(tutor.TutorError, match="the game is over"):
        tutor.advise(game.view("Ann"))


def test_a_name_stays_text_in_a_notebook():
    game = tutor.new_game("No Thanks!", ["<i>Ann", "Bo", "Cy"], seed=1)
    html = tutor.advise(game.view("<i>Ann"))._repr_html_()
    assert "&lt;i&gt;Ann" in html
    assert "<i>" not in html


def test_warming_happens_once_and_leaves_the_kernel_ready():
    from tutor.games.no_thanks.rollouts.rollout import play_out

    assert warm("no thanks") is warm("No Thanks!")
    warm("No Thanks!").join()
    tutor.advise(choice("No Thanks!", moves=0).view("Ann"))
    assert len(play_out.signatures) == 1
    assert play_out.targetoptions["nogil"]


@both_games
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_survives_pickling_and_repeats_itself(name, level):
    game = choice(name)
    view, player = game.view(game.to_move), tutor.bot(level, seed=5)
    assert player(view) == pickle.loads(pickle.dumps(player))(view) == player(view)
    assert player(view) in view.legal_moves()


def test_only_advice_and_expert_load_the_compiler():
    program = """
import sys, tutor, tutor.coach.advice, tutor.coach.review
for name in ("No Thanks!", "Last One"):
    tutor.tournament(name, ["beginner", "casual", "careful"], games=1, progress=False)
print(sorted({"numba", "numpy", "matplotlib", "ipywidgets"} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.strip() == "[]", done.stderr
