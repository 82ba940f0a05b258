import shutil
from functools import partial
from pathlib import Path

import pytest
from markupsafe import escape

import tutor
from tests.driving import StandInDoor, click, control, enter, labels, press, targets, text
from tutor.course.learner.store import home_store
from tutor.engine.errors import TutorError
from tutor.engine.game import timeline_of
from tutor.flows.memory import Remembered
from tutor.flows.real_table import following
from tutor.flows.real_table.scoring import ScoredTable

FIXTURES = Path(__file__).parents[1] / "fixtures" / "real-table"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def opened(game, name="Ann"):
    learner = home_store().named(name)
    kind = ScoredTable if game == "Last One" else following.FollowedTable
    make = partial(kind, StandInDoor(), learner, game)
    return Remembered(make, learner.place("at the real table", game))


def clickable(table):
    return [name for part in table.frame().walk() for name, _, _ in targets(part)]


def kept(name="Ann"):
    return home_store().named(name).games.all()


def finished():
    """A whole game, entered by clicking, and the game that it copies."""
    game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=4)
    while game.to_move:
        game.play(tutor.bot("casual")(game.view(game.to_move)))
    table = started("No Thanks!")
    for line in timeline_of(game).lines:
        if line.move:
            press(table, line.move.label)
        else:
            click(table, f"card {line.cards[0]}")
    return table, game


def correct_a_card(table):
    press(table, "Correct a card")
    for _ in ("the wrong card", "the right one"):
        click(table, next(name for name in clickable(table) if name.startswith("card ")))


def started(game, players="Ann, Bo, Cy"):
    table = opened(game)
    enter(table, "Players, with commas between", players)
    press(table, "Start")
    return table


def test_a_whole_game_is_entered_by_clicking_and_its_record_replays(tmp_path):
    table, game = finished()
    assert "Game over" in text(table)
    press(table, "Save the record")
    enter(table, "I am", "Bo")
    press(opened("No Thanks!"), "Save the record")
    (saved,) = tmp_path.glob("*.game")
    assert tutor.load(saved).scores == game.scores
    assert tutor.load(saved).winners == game.winners


def test_nothing_is_dealt_by_a_restart_or_a_save_and_undo_goes_line_by_line(tmp_path):
    table = started("No Thanks!")
    click(table, "card 33")
    press(table, "Take")
    again = opened("No Thanks!")
    assert "Which card was turned up?" in text(again)
    assert "card 33" not in clickable(again)
    press(again, "Save the record")
    assert next(tmp_path.glob("*.game")).read_text(encoding="utf-8").endswith("Ann takes\n")
    press(again, "Undo")
    assert "Ann decides" in text(again)
    press(again, "Undo")
    click(again, "card 34")
    assert "stands alone, so it adds 34" in text(again)
    press(again, "Hint")
    again.flow.door.settle()
    assert "chance of winning" in text(again)


def test_a_refusal_without_counters_is_explained():
    table = started("No Thanks!")
    click(table, "card 35")
    for _ in range(33):
        press(table, "No thanks!")
    with pytest.raises(TutorError, match="Ann has no counters, so must take the 35"):
        press(table, "No thanks!")
    assert table.flow.pad.timeline.state.pot == 33


def test_the_score_pad_comes_back_in_mid_round():
    table = started("Last One")
    click(table, "Bo", "joker, worth 40", "king, worth 10", "Cy", "two, worth 2", "ace, worth 15")
    click(table, "take back Cy's two")
    again = opened("Last One")
    press(again, "Score the round")
    assert again.flow.pad.state.totals == (0, 50, 15)
    assert "Round 2: Bo deals." in text(again)


def test_stored_games_open_for_ever(tutor_home):
    (tutor_home / "real-table").mkdir()
    shutil.copy(FIXTURES / "real-table-1.game", tutor_home / "real-table" / "no-thanks.game")
    shutil.copy(FIXTURES / "score-pad-1.json", tutor_home / "real-table" / "last-one.json")
    followed, pad = opened("No Thanks!"), opened("Last One")
    assert "Make it mine" in labels(opened("No Thanks!", "Bo"))
    press(followed, "Make it mine")
    press(pad, "Make it mine")
    assert "Bo turns up a card" in text(followed)
    assert control(followed, "I am").value == "Bo"
    assert "Round 2: Cy deals. Out of the game: Bo." in text(opened("Last One"))
    assert "Make it mine" not in labels(opened("No Thanks!", "Bo"))


def test_every_game_in_a_released_folder_can_be_claimed_and_gone_back_to(tutor_home):
    shutil.copytree(FIXTURES.parent / "homes/a879be9", tutor_home, dirs_exist_ok=True)
    released = {each.read_text("utf-8") for each in tutor_home.glob("real-table/*.game")}
    table, found = opened("No Thanks!"), set()
    for _ in released:
        press(table, "Make it mine")
        found.add(table.flow.pad.dumps())
        press(table, "New game")
    assert found == released
    assert len(control(table, "Earlier game").options) == len(released) - 1 > 0


@pytest.mark.parametrize("content", ["{", '{"format": 2}'], ids=len)
def test_an_unreadable_pad_is_reported_and_kept(content):
    place = home_store().nobody.place("real table", "Last One")
    place.put({"pad": content})
    table = opened("Last One")
    with pytest.raises(TutorError, match="score pad"):
        press(table, "Make it mine")
    press(table, "Start")
    assert place.get() == {"pad": content}


@pytest.mark.parametrize(
    ("game", "card", "entered"),
    [("No Thanks!", "card 11", "Ann decides"), ("Last One", "joker, worth 40", "40")],
)
def test_a_new_game_and_a_second_notebook_lose_nothing(game, card, entered):
    first = started(game)
    second = opened(game)
    click(first, card)
    shown = text(first)
    press(second, "New game")
    assert entered in text(second) == shown
    press(second, "New game")
    press(second, "Start")
    assert text(second) != shown
    press(second, "New game")
    press(second, "Go on with it")
    assert text(opened(game)) == shown
    assert labels(opened(game, "Bo"))[-1] == "Start"


def test_a_bad_table_is_refused_and_the_names_stay():
    with pytest.raises(TutorError, match="wo players are called"):
        started("No Thanks!", "Ann, ann, Bo")
    assert control(opened("No Thanks!"), "Players, with commas between").value == "Ann, ann, Bo"


def test_a_reload_does_not_change_what_undo_takes_back():
    table = started("No Thanks!")
    click(table, "card 23")
    press(table, "Take")
    before = text(table)
    correct_a_card(table)
    correct_a_card(table)
    for _ in range(2):
        press(opened("No Thanks!"), "Undo")
    assert text(opened("No Thanks!")) == before


def test_a_reload_does_not_change_whose_cards_are_being_entered():
    click(started("Last One"), "Bo", "king, worth 10", "Cy")
    again = opened("Last One")
    click(again, "two, worth 2")
    assert [len(hand) for hand in again.flow.pad.state.hands] == [0, 1, 1]


def test_a_finished_game_is_kept_once_however_it_is_corrected():
    finished()
    (first,) = kept()
    correct_a_card(opened("No Thanks!"))
    enter(opened("No Thanks!"), "I am", "Cy")
    for label in ("Undo", "Undo", "Take", "New game", "Start", "New game", "Go on with it"):
        press(opened("No Thanks!"), label)
    correct_a_card(table := opened("No Thanks!"))
    assert [(each.id, each.record) for each in kept()] == [(first.id, table.flow.pad.dumps())]
    assert kept("Bo") == []


def test_a_game_that_a_release_kept_is_not_kept_again_when_it_is_claimed_and_corrected():
    record = finished()[0].flow.pad.dumps()
    home_store().named("Bo").games.keep(tutor.loads(record))
    home_store().nobody.place("real table", "No Thanks!").put({"pad": record})
    press(table := opened("No Thanks!", "Bo"), "Make it mine")
    correct_a_card(table)
    assert [each.record for each in kept("Bo")] == [table.flow.pad.dumps()]


def test_a_finished_game_is_reviewed_and_the_way_back_leads_to_it():
    press(finished()[0], "Review")
    press(table := opened("No Thanks!"), "Back to the table")
    assert "Game over" in text(table)


def test_without_the_coach_there_is_no_hint_and_no_review(monkeypatch):
    monkeypatch.setattr(following, "has_coach", lambda: False)
    table, _ = finished()
    assert "Review" not in labels(table)
    press(table, "Undo")
    assert "Hint" not in text(table) + " ".join(labels(table))


def test_the_page_of_rulings_has_every_ruling_and_no_other_rule():
    page = tutor.rulings("Last One").flow.frame().paper[1]
    for rule in tutor.rules("Last One"):
        assert (escape(rule.ruling or rule.text) in page) == bool(rule.ruling)


def test_a_wrong_card_is_corrected_in_place_and_undo_takes_that_back():
    table = started("No Thanks!")
    for card in (23, 24):
        click(table, f"card {card}")
        press(table, "No thanks!")
        press(table, "Take")
    press(table, "Correct a card")
    assert "card 32" not in clickable(table)
    click(table, "card 23", "card 32")
    state = opened("No Thanks!").flow.pad.timeline.state
    assert (state.cards, state.counters) == (((), (32,), (24,)), (10, 11, 12))
    click(table, "card 23")
    press(table, "Undo")
    press(table, "Undo")
    assert table.flow.pad.timeline.state.cards == ((), (23,), (24,))


def test_each_game_opens_its_score_pad_and_no_thanks_can_be_followed_too():
    assert "Follow every move" not in labels(tutor.real_table("last one").flow)
    press(table := tutor.real_table("No Thanks!").flow, "Follow every move")
    press(table, "Start")
    click(table, "card 33")
    press(table, "Score pad")
    assert "A score pad for No Thanks!" in text(table)
    press(table, "Follow every move")
    assert "Ann decides" in text(table)


def test_the_page_shows_the_last_one_pad_that_was_being_kept():
    home_store().choose(home_store().named("Ann"))
    click(started("Last One"), "joker, worth 40")
    assert "40" in text(tutor.real_table("Last One").flow)
