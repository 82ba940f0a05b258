import shutil
from pathlib import Path
from random import Random

import pytest
from markupsafe import escape

import tutor
from tests.ui.driving import click, live_widgets, monkey, named, press, targets, text
from tutor.engine.game import timeline_of

FIXTURES = Path(__file__).parents[1] / "fixtures" / "real-table"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def started(game, players="Ann, Bo, Cy"):
    screen = tutor.real_table(game)
    named(screen, "Players, with commas between").value = players
    press(screen, "Start")
    return screen


def test_a_whole_game_is_entered_by_clicking_and_its_record_replays(tmp_path):
    game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=4)
    while game.to_move:
        game.play(tutor.bot("casual")(game.view(game.to_move)))
    screen = started("No Thanks!")
    for line in timeline_of(game).lines:
        if line.move:
            press(screen, line.move.label)
        else:
            click(screen, f"card {line.cards[0]}")
    assert "Game over" in text(screen)
    press(screen, "Save the record")
    press(screen, "Save the record")
    (saved,) = tmp_path.glob("*.game")
    assert tutor.load(saved).scores == game.scores
    assert tutor.load(saved).winners == game.winners


def test_nothing_is_dealt_by_a_restart_or_a_save_and_undo_goes_line_by_line(tmp_path):
    screen = started("No Thanks!")
    click(screen, "card 33")
    press(screen, "Take")
    again = tutor.real_table("No Thanks!")
    assert "Which card was turned up?" in text(again)
    assert "card 33" not in [name for _, name, _ in targets(again)]
    press(again, "Save the record")
    assert next(tmp_path.glob("*.game")).read_text(encoding="utf-8").endswith("Ann takes\n")
    press(again, "Undo")
    assert "Ann decides" in text(again)
    press(again, "Undo")
    click(again, "card 34")
    assert "stands alone, so it adds 34" in text(again)
    press(again, "Hint")
    assert "chance of winning" in text(again)


def test_a_refusal_without_counters_is_explained():
    screen = started("No Thanks!")
    click(screen, "card 35")
    for _ in range(34):
        press(screen, "No thanks!")
    assert "Ann has no counters, so must take the 35" in text(screen.guest.notice)
    assert screen.pad.timeline.state.pot == 33


def test_the_score_pad_comes_back_in_mid_round():
    screen = started("Last One")
    click(screen, "Bo", "joker, worth 40", "king, worth 10", "Cy", "two, worth 2", "ace, worth 15")
    click(screen, "take back Cy's two")
    again = tutor.real_table("Last One")
    press(again, "Score the round")
    assert again.pad.state.totals == (0, 50, 15)
    assert "Round 2: Bo deals." in text(again)


def test_stored_games_open_for_ever(tutor_home):
    (tutor_home / "real-table").mkdir()
    shutil.copy(FIXTURES / "real-table-1.game", tutor_home / "real-table" / "no-thanks.game")
    shutil.copy(FIXTURES / "score-pad-1.json", tutor_home / "real-table" / "last-one.json")
    followed = tutor.real_table("No Thanks!")
    assert "Bo turns up a card" in text(followed)
    assert named(followed, "I am").value == "Bo"
    assert "Round 2: Cy deals. Out of the game: Bo." in text(tutor.real_table("Last One"))


@pytest.mark.parametrize("content", [b"{", b'{"format": 2}', b"x" * (2 << 20)], ids=len)
def test_an_unreadable_pad_is_reported_and_kept(tutor_home, content):
    folder = tutor_home / "real-table"
    folder.mkdir()
    (folder / "last-one.json").write_bytes(content)
    screen = tutor.real_table("Last One")
    assert "last-one.json" in text(screen)
    press(screen, "Start")
    assert (folder / "last-one earlier.json").read_bytes() == content


def test_a_new_game_and_a_second_notebook_lose_nothing(tutor_home):
    first = started("No Thanks!")
    second = tutor.real_table("No Thanks!")
    click(first, "card 11")
    click(second, "card 22")
    press(second, "New game")
    press(second, "Start")
    kept = [path.read_text(encoding="utf-8") for path in (tutor_home / "real-table").iterdir()]
    assert [sum(line in each for each in kept) for line in ("card 11", "card 22")] == [1, 1]


def test_play_goes_on_where_nothing_can_be_saved(tutor_home):
    (tutor_home / "real-table").write_text("a file, not a folder", encoding="utf-8")
    screen = started("No Thanks!")
    click(screen, "card 11")
    assert "will not outlast this notebook" in text(screen)
    assert "Ann decides" in text(screen)


def test_a_bad_table_is_refused_and_the_names_stay():
    screen = started("No Thanks!", "Ann, ann, Bo")
    assert "Two players are called" in text(screen)
    assert named(screen, "Players, with commas between").value == "Ann, ann, Bo"


@pytest.mark.parametrize("game", ["No Thanks!", "Last One"])
def test_random_clicks_break_nothing_and_leak_nothing(game):
    before = live_widgets()
    screen = started(game, "A, B, <i>C</i>")
    monkey(screen, Random(1), 200, skip=("Hint", "Review"))
    screen.close()
    assert live_widgets() == before


def test_the_page_of_rulings_has_every_ruling_and_no_other_rule():
    page = tutor.rulings("Last One").html
    for rule in tutor.rules("Last One"):
        assert (escape(rule.ruling or rule.text) in page) == bool(rule.ruling)


def test_a_wrong_card_is_corrected_in_place_and_undo_takes_that_back():
    screen = started("No Thanks!")
    for card in (23, 24):
        click(screen, f"card {card}")
        press(screen, "No thanks!")
        press(screen, "Take")
    press(screen, "Correct a card")
    assert "card 32" not in [name for _, name, _ in targets(screen)]
    click(screen, "card 23", "card 32")
    state = tutor.real_table("No Thanks!").pad.timeline.state
    assert (state.cards, state.counters) == (((), (32,), (24,)), (10, 11, 12))
    click(screen, "card 23")
    press(screen, "Undo")
    press(screen, "Undo")
    assert screen.pad.timeline.state.cards == ((), (23,), (24,))
