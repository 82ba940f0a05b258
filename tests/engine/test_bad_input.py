import pytest

import tutor
from tests.positions import NAMES

THREE = NAMES[:3]


@pytest.mark.parametrize(
    ("game", "players", "options", "words"),
    [
        ("Chess", THREE, {}, 'choose "No Thanks!" or "Last One"'),
        (None, THREE, {}, "no game called"),
        ("No Thanks!", [*NAMES, "Hal"], {}, "3 to 7 players, not 8"),
        ("Last One", ["Ann"], {}, "2 to 6 players, not 1"),
        ("Last One", "Ann, Bo", {}, "list of names"),
        ("Last One", 3, {}, "list of names"),
        ("Last One", ["Ann", "ANN"], {}, "more than letter case"),
        ("Last One", ["Zoë", "Zoe\u0308"], {}, "two players are called"),
        ("Last One", ["Ann", " "], {}, "1 to 40"),
        ("Last One", ["Ann", "B" * 41], {}, "41 characters"),
        ("Last One", ["Ann", "Bo (2)"], {}, "cannot have"),
        ("Last One", ["Ann", "Bo\n"], {}, "control character"),
        ("Last One", ["Ann", 7], {}, "must be text"),
        ("Last One", THREE, {"hand_sise": 4}, "its options are hand_size, limit and two_draws"),
        ("Last One", THREE, {"hand_size": 10}, "from 4 to 9"),
        ("Last One", THREE, {"limit": 0}, "at least 1"),
        ("Last One", THREE, {"limit": True}, "whole number"),
        ("Last One", THREE, {"limit": 9.5}, "whole number"),
        ("Last One", THREE, {"seed": "7"}, "whole number"),
        ("Last One", NAMES[:6], {"hand_size": 9}, "at most 8"),
        ("No Thanks!", THREE, {"tactical": "no"}, "True or False"),
    ],
)
def test_a_bad_set_up_names_the_cause_and_what_would_be_right(game, players, options, words):
    with pytest.raises(tutor.TutorError, match=words) as error:
        tutor.new_game(game, players, **options)
    assert not isinstance(error.value, tutor.IllegalMove)


@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
@pytest.mark.parametrize(
    "move", ["", "fold", "play 1X", "play 4H 5H", "take it", None, 3, ["draw"]]
)
def test_a_garbled_move_is_not_an_illegal_one_and_changes_nothing(name, move):
    game = tutor.new_game(name, THREE, seed=1)
    before = tutor.dumps(game)
    with pytest.raises(tutor.TutorError, match="You could play") as error:
        game.play(move)
    assert not isinstance(error.value, tutor.IllegalMove)
    assert tutor.dumps(game) == before


def test_a_move_out_of_turn_says_whose_turn_it_is():
    game = tutor.new_game("No Thanks!", THREE)
    with pytest.raises(tutor.IllegalMove, match="it is Ann's turn") as error:
        game.play("Bo takes")
    assert error.value.rule == "nt.first"
    assert game.view("Bo").legal_moves() == []
    assert game.play("Ann passes")[0].rule == "nt.pass"


def test_other_slips():
    game = tutor.new_game("No Thanks!", THREE)
    for slip, words in [
        (game.undo, "nothing to undo"),
        (lambda: game.view("Di"), "the players are Ann, Bo and Cy"),
        (lambda: tutor.hint(game), "needs a view"),
        (lambda: tutor.bot("genius"), "choose beginner"),
        (lambda: tutor.bot("casual")(game.view("Bo")), "no decision"),
        (lambda: tutor.dumps("text"), "only a game"),
    ]:
        with pytest.raises(tutor.TutorError, match=words):
            slip()


@pytest.mark.parametrize("move", ["play JOKER as JOKER", "play JOKER as 8H naming S"])
def test_a_readable_move_that_a_rule_forbids_is_illegal(move):
    with pytest.raises(tutor.IllegalMove) as error:
        tutor.new_game("Last One", THREE, seed=1).play(move)
    assert error.value.rule == "lo.joker"
