"""The set-up form, files, and games that outlive their kernel."""

import random
from types import SimpleNamespace

import pytest

import tutor
from tests.lessons.reading import NOTEBOOKS
from tests.positions import NAMES, random_play
from tests.ui.driving import named, text
from tests.ui.table.seated import notice, offered, press, shown
from tutor.course.progress.store import Store
from tutor.course.progress.unfinished import Keeper, Shelf, reopen
from tutor.flows.table.seating import PERSON
from tutor.ui.learner import Learner
from tutor.ui.table.finished import _seat_of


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
    form.deal.value, form.names[1].value = "", "you\u200b"
    press(form, "Start")
    assert "Two players are called" in notice(form)
    assert form.names[1].value == "you\u200b"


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
    keeper = Keeper(game, Shelf("Ann"))
    for step in range(50):
        if step in (1, 20, 21):
            game.undo()
        else:
            game.play(luck.choice(game.legal_moves()))
        if game.to_move:
            keeper.keep({"step": step})
            kept = reopen(keeper.path)
            assert (tutor.dumps(kept.game), kept.memory) == (tutor.dumps(game), {"step": step})


def test_a_cell_with_its_own_game_offers_to_resume():
    first = tutor.play(tutor.new_game("No Thanks!", NAMES[:3], seed=7))
    press(first, "Take")
    second = tutor.play(tutor.new_game("No Thanks!", NAMES[:3], seed=7))
    assert "unfinished" in notice(second)
    second.notice.click("answer")
    assert shown(second, "table") == shown(first, "table")


def test_a_lessons_position_goes_on_by_itself_and_can_be_started_again():
    position = NOTEBOOKS / "no-thanks/positions/last-counter.game"
    first = tutor.play(position, you="You")
    opening = tutor.dumps(first.game)
    press(first, "Take")
    second = tutor.play(position, you="You")
    assert tutor.dumps(second.game) == tutor.dumps(first.game) != opening
    press(second, "Restart")
    assert tutor.dumps(second.game) == opening
    assert tutor.dumps(tutor.play(position, you="You").game) == opening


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
    press(lobby, "Take")
    assert "You can play on" in notice(lobby.guest)
    press(lobby, "Take")
    assert len(lobby.guest.game.view("You").cards[0]) == 2


def test_a_saved_game_can_be_loaded_and_played_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first = started()
    press(first, "Take", "Save", "Save in this folder")
    second = tutor.play()
    press(second, "Load")
    assert tutor.dumps(second.guest.game) == tutor.dumps(first.guest.game)
    assert "Take" in offered(second)


def kept_moves(learner="Guest"):
    return sorted(len(reopen(path).moves) for path in Shelf(learner).paths())


def choose(screen, name):
    Learner(screen, lambda: None).choose(name)


def test_starting_the_same_deal_again_leaves_the_unfinished_game_alone():
    press(started(), "Take", "Take", "Take")
    second = started()
    press(second, "Take")
    assert kept_moves() == [1, 3]
    while second.guest.game.to_move:
        press(second, "Take")
    assert kept_moves() == [3]


def test_a_game_resumed_in_two_tabs_is_kept_as_each_played_it():
    press(started(), "Take")
    first, second = tutor.play(), tutor.play()
    press(first, "Resume", "Take", "Take")
    press(second, "Resume", "Take")
    assert kept_moves() == [2, 3]


def test_running_a_cell_again_on_the_same_game_makes_no_twin():
    game = tutor.new_game("No Thanks!", NAMES[:3], seed=7)
    press(tutor.play(game, strict=True), "Take")
    again = tutor.play(game)
    press(again, "Take")
    assert (kept_moves(), again.flow.style.strict) == ([2], True)


def test_a_resumed_game_keeps_its_settings():
    first = started()
    press(first, "Take", "Settings")
    for name, value in {"Strict": True, "Seconds a move": "2", "Tutor mode": "0.07"}.items():
        named(first, name).value = value
    second = tutor.play()
    press(second, "Resume")
    assert second.guest.flow.style == first.guest.flow.style == (2, False, True, 0.07, False)
    assert named(second, "Strict").value


def test_a_game_kept_by_the_release_opens_and_is_saved_in_its_place(tutor_home):
    folder = tutor_home / "unfinished/84983c60f7daadc1"
    folder.mkdir(parents=True)
    (folder / "old.game").write_text(
        "game: No Thanks!\nplayers: You, Bo, Cy\nformat: 1\nseed: 7\n"
        "seats: person, casual, casual\n\ncard 9\nYou take\ncard 20\n"
    )
    lobby = tutor.play()
    press(lobby, "Resume", "Take")
    assert (lobby.guest.game.view("You").cards[0], kept_moves()) == ((9, 20), [2])


def test_a_table_goes_on_saving_for_the_learner_on_its_screen():
    Store().choose_learner("Eve")
    begun, untouched, form = started("7"), started("8"), tutor.play()
    press(begun, "Take")
    choose(form, "Fin")
    press(begun, "Take")
    press(untouched, "Take")
    assert ("Kept for Eve" in text(begun), "Kept for Fin" in text(untouched)) == (True, True)
    assert (kept_moves("Eve"), kept_moves("Fin")) == ([2], [1])
    choose(form, "Eve")
    assert "deal 7" in named(form, "Unfinished").label


def test_each_learner_has_their_own_place_in_a_guided_game():
    first = tutor.first_game("No Thanks!")
    press(first, "No thanks!", "29", "Continue")
    place = shown(first, "banner")
    choose(first, "Fin")
    assert "Do you want the 32" in shown(first, "banner")
    choose(first, "Guest")
    assert shown(first, "banner") == shown(tutor.first_game("No Thanks!"), "banner") == place
    assert "Resume" not in offered(tutor.play())


def test_a_game_among_friends_is_kept_for_a_learner_whose_name_another_keyboard_typed():
    game = tutor.new_game("No Thanks!", ["Bo", "D’Arcy", "Cy"], seed=7)
    finished = SimpleNamespace(game=game, players=[PERSON] * 3)
    assert _seat_of("D'Arcy", finished) == 1
