"""Whole games by clicking, in each style of play."""

from functools import partial
from uuid import uuid4

import pytest

import tutor
from tests.driving import control, enter, labels, markup
from tests.flows.playing.sitting import Sitting
from tests.positions import NAMES, last_one, no_thanks, record, sizes
from tutor.flows.playing.lent_game import LentGame, Loan
from tutor.flows.table.seating import players_for
from tutor.flows.table.settings import Style

OTHERS = "Bo holds 6C 7C KC; Cy holds 6S 7S KS"


def play(game, you=None, **style):
    players_for(game, you)
    make = partial(LentGame, game=game, loan=Loan(), style=Style(**style), seating=players_for)
    return Sitting(make, cell=uuid4().hex)


def table_with(cards, pile="9H", **settings):
    return play(last_one(f"Ann holds {cards}; {OTHERS}; pile {pile}; Ann to move"), **settings)


def moves(table):
    return [entry.line.move for entry in table.game.record.entries if entry.line.move]


@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
@pytest.mark.parametrize("step", [False, True])
def test_a_whole_game_by_clicking(name, step):
    table = play(tutor.new_game(name, NAMES[:3], seed=4), step=step)
    while "Game over" not in table.shown("banner"):
        onward = {"Next step", "Next round"} & set(labels(table))
        if onward:
            table.do(*onward)
        else:
            table.make_move(tutor.bot("casual")(table.game.view("Ann")))
        assert not table.door.said
    assert table.game.winners[0] in table.shown("banner")
    assert "Review" in labels(table)


@pytest.mark.parametrize("start", ["AH", "2H", "3H", "4H", "8H", "JH", "JOKER"])
@pytest.mark.parametrize("you", NAMES[:3])
def test_a_round_can_start_on_each_special_card_from_every_seat(start, you):
    deal = "Cy deals; Ann holds 5C 6C 7C 9C; Bo holds 5D 6D 7D 9D; Cy holds 5S 6S 7S 9S"
    game = tutor.loads(record("Last One", f"{deal}; start {start}", hand_size=4))
    table = play(game, you, step=True)
    while "Next step" in labels(table):
        table.do("Next step")
    made = len(moves(table))
    table.make_move(game.legal_moves()[0])
    assert (len(moves(table)), table.door.said) == (made + 1, "")


def test_step_mode_shows_the_set_up_and_a_chain_as_they_happen():
    table = play(tutor.new_game("No Thanks!", NAMES[:3], seed=1), step=True)
    assert "33 cards left" in table.shown("table")
    table.do("Next step")
    assert "24 cards left" in table.shown("table")
    assert "11 counters" not in table.shown("table")
    table.do("Next step")
    assert "11 counters" in table.shown("table")

    table = table_with("4H KD QD", step=True)
    table.use("card:4H")
    assert "at stake" not in table.shown("table")
    table.do("Next step")
    assert "4 cards at stake" in table.shown("table")
    table.do(*["Next step"] * 3)
    assert "Bo must draw 4 cards" in table.shown("banner")
    assert "7 cards" not in table.shown("table")
    table.do("Next step")
    assert "7 cards" in table.shown("table")


def test_coached_play_refuses_and_warns_at_no_cost():
    table = table_with("KH 5D")
    table.use("card:5D")
    assert "does not match" in table.shown("reply")
    table.use("card:KH")
    assert "Last one!" in table.shown("reply")
    assert moves(table) == []
    enter(table, "Last one!", True)
    table.use("card:KH")
    assert moves(table)[0] == "play KH last one"
    assert not control(table, "Last one!").value


def test_strict_play_applies_the_penalties_and_gives_no_help():
    table = table_with("KH 5D", strict=True)
    assert "playable" not in str(table.table.frame().regions["table"])
    table.use("card:5D")
    assert (moves(table), sizes(table.game)[0]) == (["misplay 5D"], 3)
    table.do("Undo")
    table.use("card:KH")
    assert (moves(table)[0], sizes(table.game)[0]) == ("play KH", 2)


def test_a_chooser_can_be_cancelled_and_works_with_the_call():
    table = table_with("8D 5D")
    table.use("card:8D", "cancel", "choose:play 8D naming S last one")
    assert (moves(table), table.shown("overlay")) == ([], "")
    table.use("card:8D")
    enter(table, "Last one!", True)
    table.use("choose:play 8D naming S last one")
    assert moves(table)[0] == "play 8D naming S last one"


def test_the_table_passes_for_a_lone_learner_and_undo_skips_that():
    game = last_one("Ann holds KH 5D 6D; Bo holds 4H 2C 2D; Cy holds 6S 7S; pile 9H; Ann to move")
    table = play(game)
    table.use("card:KH", "tab:history")
    assert "so the table passes for you" in table.shown("panel")
    table.do("Undo")
    assert moves(table) == []


def test_several_people_are_all_asked_behind_a_cover():
    table = table_with("4H KD QD", you=["Ann", "Bo"])
    assert "of hearts, playable" not in markup(table)
    table.do("I am ready")
    table.use("card:4H")
    assert "Bo is next" in table.shown("banner")
    for secret in ("of clubs", "of diamonds", "♣", "♦"):
        assert secret not in markup(table) + table.still()
    table.do("I am ready")
    assert "six of clubs" in str(table.table.frame().regions["table"])
    assert "Pass" in labels(table)


def test_restart_deals_the_same_cards_and_can_be_undone():
    table = play(tutor.new_game("No Thanks!", NAMES[:3], seed=1))
    fresh = tutor.dumps(table.game)
    table.do("No thanks!", "Take")
    played = tutor.dumps(table.game)
    table.do("Restart")
    assert tutor.dumps(table.game) == fresh
    table.do("Undo")
    assert tutor.dumps(table.game) == played


def test_a_learner_who_is_out_can_watch_or_skip():
    facts = "Ann holds KC; Ann has 95 points; Bo holds 9D; Cy holds 2S; pile 9H; Bo to move"
    table = play(last_one(facts))
    assert "95 + 10 = 105, out" in table.shown("table")
    table.do("Next round")
    table.do("Skip to the end")
    assert "Game over" in table.shown("banner")


def test_there_is_no_verdict_until_the_learner_asks():
    table = play(no_thanks("Ann owns 13 15; offer 14 with 6 counters; Ann to move"))
    assert "joins" in table.shown("panel")
    assert "chance of winning" not in table.shown("panel")
    table.do("Hint")
    assert "chance of winning" in table.shown("panel")


def test_tutor_mode_stops_a_costly_move():
    table = play(no_thanks("offer 35; Ann to move"))
    table.do("Settings")
    enter(table, "Tutor mode", "0.03")
    table.do("Take", "Think again", "Take", "Show me")
    assert moves(table) == []
    assert "Refuse it" in table.shown("panel")
    table.do("Take", "Play on")
    assert moves(table) == ["take"]
