import pytest
from ipywidgets.widgets.widget import _instances

import tutor
from tests.positions import NAMES, last_one, no_thanks, record, sizes
from tests.ui.driving import named
from tests.ui.table.seated import click, make_move, notice, offered, press, shown

OTHERS = "Bo holds 6C 7C KC; Cy holds 6S 7S KS"


def table_with(cards, pile="9H", **settings):
    return tutor.play(
        last_one(f"Ann holds {cards}; {OTHERS}; pile {pile}; Ann to move"), **settings
    )


def moves(table):
    return [entry.line.move for entry in table.game.record.entries if entry.line.move]


@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
@pytest.mark.parametrize("step", [False, True])
def test_a_whole_game_by_clicking(name, step):
    table = tutor.play(tutor.new_game(name, NAMES[:3], seed=4), step=step)
    while "Game over" not in shown(table, "banner"):
        onward = {"Next step", "Next round"} & set(offered(table))
        if onward:
            press(table, *onward)
        else:
            make_move(table, tutor.bot("casual")(table.game.view("Ann")))
        assert not notice(table)
    assert table.game.winners[0] in shown(table, "banner")
    assert "Review" in offered(table)


@pytest.mark.parametrize("start", ["AH", "2H", "3H", "4H", "8H", "JH", "JOKER"])
@pytest.mark.parametrize("you", NAMES[:3])
def test_a_round_can_start_on_each_special_card_from_every_seat(start, you):
    deal = "Cy deals; Ann holds 5C 6C 7C 9C; Bo holds 5D 6D 7D 9D; Cy holds 5S 6S 7S 9S"
    game = tutor.loads(record("Last One", f"{deal}; start {start}", hand_size=4))
    table = tutor.play(game, you, step=True)
    while "Next step" in offered(table):
        press(table, "Next step")
    made = len(moves(table))
    make_move(table, game.legal_moves()[0])
    assert (len(moves(table)), notice(table)) == (made + 1, "")


def test_step_mode_shows_the_set_up_and_a_chain_as_they_happen():
    table = tutor.play(tutor.new_game("No Thanks!", NAMES[:3], seed=1), step=True)
    assert "33cards left" in shown(table, "table")
    press(table, "Next step")
    assert "24cards left" in shown(table, "table")
    assert "11 counters" not in shown(table, "table")
    press(table, "Next step")
    assert "11 counters" in shown(table, "table")

    table = table_with("4H KD QD", step=True)
    click(table, "card:4H")
    assert "at stake" not in shown(table, "table")
    press(table, "Next step")
    assert "4 cards at stake" in shown(table, "table")
    press(table, *["Next step"] * 3)
    assert "Bo must draw 4 cards" in shown(table, "banner")
    assert "7 cards" not in shown(table, "table")
    press(table, "Next step")
    assert "7 cards" in shown(table, "table")


def test_coached_play_refuses_and_warns_at_no_cost():
    table = table_with("KH 5D")
    click(table, "card:5D")
    assert "does not match" in shown(table, "banner")
    click(table, "card:KH")
    assert "Last one!" in shown(table, "banner")
    assert moves(table) == []
    named(table, "Last one!").value = True
    click(table, "card:KH")
    assert moves(table)[0] == "play KH last one"
    assert not named(table, "Last one!").value


def test_strict_play_applies_the_penalties_and_gives_no_help():
    table = table_with("KH 5D", strict=True)
    assert "playable" not in table.view.surface.regions["table"]
    click(table, "card:5D")
    assert (moves(table), sizes(table.game)[0]) == (["misplay 5D"], 3)
    press(table, "Undo")
    click(table, "card:KH")
    assert (moves(table)[0], sizes(table.game)[0]) == ("play KH", 2)


def test_a_chooser_can_be_cancelled_and_works_with_the_call():
    table = table_with("8D 5D")
    click(table, "card:8D", "cancel", "choose:play 8D naming S last one")
    assert (moves(table), shown(table, "overlay")) == ([], "")
    click(table, "card:8D")
    named(table, "Last one!").value = True
    click(table, "choose:play 8D naming S last one")
    assert moves(table)[0] == "play 8D naming S last one"


def test_the_table_passes_for_a_lone_learner_and_undo_skips_that():
    game = last_one("Ann holds KH 5D 6D; Bo holds 4H 2C 2D; Cy holds 6S 7S; pile 9H; Ann to move")
    table = tutor.play(game)
    click(table, "card:KH", "tab:history")
    assert "so the table passes for you" in shown(table, "panel")
    press(table, "Undo")
    assert moves(table) == []


def test_several_people_are_all_asked_behind_a_cover():
    table = table_with("4H KD QD", you=["Ann", "Bo"])
    assert "of hearts, playable" not in str(table.view.surface.frame)
    press(table, "I am ready")
    click(table, "card:4H")
    assert "Bo is next" in shown(table, "banner")
    for secret in ("of clubs", "of diamonds", "♣", "♦"):
        assert secret not in str(table.view.surface.frame) + table.still()
    press(table, "I am ready")
    assert "six of clubs" in table.view.surface.regions["table"]
    assert "Pass" in offered(table)


def test_restart_deals_the_same_cards_and_can_be_undone():
    table = tutor.play(tutor.new_game("No Thanks!", NAMES[:3], seed=1))
    fresh = tutor.dumps(table.game)
    press(table, "No thanks!", "Take")
    played = tutor.dumps(table.game)
    press(table, "Restart")
    assert tutor.dumps(table.game) == fresh
    press(table, "Undo")
    assert tutor.dumps(table.game) == played


def test_a_learner_who_is_out_can_watch_or_skip():
    facts = "Ann holds KC; Ann has 95 points; Bo holds 9D; Cy holds 2S; pile 9H; Bo to move"
    table = tutor.play(last_one(facts))
    assert "95 + 10 = 105, out" in shown(table, "table")
    press(table, "Next round")
    press(table, "Skip to the end")
    assert "Game over" in shown(table, "banner")


def test_there_is_no_verdict_until_the_learner_asks():
    table = tutor.play(no_thanks("Ann owns 13 15; offer 14 with 6 counters; Ann to move"))
    assert "joins" in shown(table, "panel")
    assert "chance of winning" not in shown(table, "panel")
    press(table, "Hint")
    assert "chance of winning" in shown(table, "panel")


def test_tutor_mode_stops_a_costly_move():
    table = tutor.play(no_thanks("offer 35; Ann to move"))
    press(table, "Settings")
    named(table, "Tutor mode").value = "0.03"
    press(table, "Take", "Think again", "Take", "Show me")
    assert moves(table) == []
    assert "Refuse it" in shown(table, "panel")
    press(table, "Take", "Play on")
    assert moves(table) == ["take"]


def test_a_failing_player_is_a_message_and_play_goes_on(caplog):
    table = tutor.play(no_thanks("offer 35; Ann to move"), opponents=lambda view: 1 / 0)
    press(table, "No thanks!")
    assert "ZeroDivisionError" in notice(table)
    caplog.clear()
    press(table, "Undo", "Take")
    assert moves(table) == ["take"]


def test_a_move_made_in_another_cell_is_not_played_over():
    table = tutor.play(no_thanks("offer 35; Ann to move"))
    table.game.play("take")
    press(table, "Take")
    assert moves(table) == ["take"]
    assert "cards cost 35" in shown(table, "table")


def test_closing_a_table_closes_all_of_its_widgets():
    before = set(_instances)
    lobby = tutor.play("Last One")
    press(lobby, "Start", "Save", "New game", "Start")
    lobby.close()
    assert set(_instances) <= before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [({"you": "Zed"}, "nobody"), ({"opponents": "hard"}, "no level"), ({"pace": -1}, "seconds")],
)
def test_bad_arguments(arguments, words):
    with pytest.raises(tutor.TutorError, match=words):
        tutor.play(tutor.new_game("No Thanks!", NAMES[:3]), **arguments)


def test_a_viewer_without_widgets_gets_a_picture_and_words():
    bundle = table_with("4H KD QD")._repr_mimebundle_()
    assert "K♦" in bundle["text/html"]
    assert "The top card is" in bundle["text/plain"]
