"""The set-up form, files, and games that outlive their kernel."""

import random

import pytest

import tutor
from tests.positions import NAMES, random_play
from tests.ui.table.seated import notice, offered, press, shown
from tutor.ui.table import unfinished


def started(deal="7"):
    lobby = tutor.play()
    lobby.guest.deal.value = deal
    press(lobby, "Start")
    return lobby


def test_the_form_starts_the_game_that_it_describes():
    lobby = tutor.play()
    form = lobby.guest
    form.game.value, form.size.value, form.deal.value = "Last One", 2, "12"
    form.kinds[1].value = "beginner"
    form.options["Last One"]["hand_size"].value = 4
    press(lobby, "Start")
    text = tutor.dumps(lobby.guest.game)
    assert "players: You, Bo\nformat: 1\nseed: 12\nhand size: 4\nseats: person, beginner" in text


def test_the_form_explains_a_bad_choice_and_keeps_what_was_typed():
    form = started("seven").guest
    assert "whole number" in notice(form)
    form.deal.value, form.names[1].value = "", "you"
    press(form, "Start")
    assert "Two players are called" in notice(form)
    assert form.names[1].value == "you"


def test_an_unfinished_game_comes_back_and_a_finished_one_does_not():
    first = started()
    press(first, "No thanks!", "Take")
    second = tutor.play()
    press(second, "Resume")
    assert tutor.dumps(second.guest.game) == tutor.dumps(first.guest.game)
    while second.guest.game.to_move:
        press(second, "Take")
    assert "Resume" not in offered(tutor.play())


@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
@pytest.mark.parametrize("comment", ["", "A note on the last line."])
def test_what_is_kept_is_the_record_through_moves_and_undoing(name, comment):
    game = tutor.new_game(name, NAMES[:3], seed=3)
    list(random_play(game, 0, 3))
    record = game.record
    record.entries[-1].comment = comment
    game, luck = tutor.Game(record), random.Random(1)
    keeper = unfinished.Keeper(game)
    for step in range(50):
        if step in (1, 20, 21):
            game.undo()
        else:
            game.play(luck.choice(game.legal_moves()))
        if game.to_move:
            keeper.keep()
            assert unfinished.place_for(game).read_text(encoding="utf-8") == tutor.dumps(game)


def test_a_cell_with_its_own_game_offers_to_resume():
    first = tutor.play(tutor.new_game("No Thanks!", NAMES[:3], seed=7))
    press(first, "Take")
    second = tutor.play(tutor.new_game("No Thanks!", NAMES[:3], seed=7))
    assert "unfinished" in notice(second)
    second.notice.click("answer")
    assert shown(second, "table") == shown(first, "table")


def test_a_damaged_unfinished_game_is_set_aside(tutor_home):
    press(started(), "Take")
    (path,) = tutor_home.rglob("*.game")
    path.write_text("game: No Th")
    assert "could not be opened" in notice(tutor.play().guest)
    assert path.with_suffix(".unreadable").read_text() == "game: No Th"


def test_play_goes_on_when_the_home_folder_cannot_be_written(tutor_home, monkeypatch):
    (tutor_home / "file").touch()
    monkeypatch.setenv("CARD_TUTOR_HOME", str(tutor_home / "file"))
    lobby = started()
    press(lobby, "Take", "Take")
    assert "You can play on" in notice(lobby.guest)
    assert len(lobby.guest.game.view("You").cards[0]) == 2


def test_a_saved_game_can_be_loaded_and_played_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first = started()
    press(first, "Take", "Save", "Save in this folder")
    second = tutor.play()
    press(second, "Load")
    assert tutor.dumps(second.guest.game) == tutor.dumps(first.guest.game)
    assert "Take" in offered(second)
