"""Play: what is picked is what is dealt, and what waits is listed as it stands."""

import time
from functools import partial

import pytest

import tutor
from tests.driving import StandInDoor, control, enter, labels, markup, text
from tests.flows.playing.sitting import OPTIONS, Sitting, lobby, started
from tests.positions import last_one, no_thanks
from tutor.course.learner.store import home_store
from tutor.engine.game import header_of, timeline_of
from tutor.flows.playing import routes
from tutor.flows.playing.lobby import Lobby
from tutor.flows.table.settings import Style

FRIENDS = "Friends at this screen"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def against(form, level):
    return form.do(next(name for name in form.clickable if name.startswith(level)))


def seats(table):
    return header_of(table.game)["seats"]


def leave_waiting(game, *labels):
    play_on = partial(routes.play_on, record=tutor.dumps(game), you="Ann", level=None)
    return Sitting(play_on, tutor.dumps(game)).do(*labels)


def test_at_first_there_is_one_button_to_press_and_nothing_to_fill_in():
    form = lobby()
    assert labels(form) == ["Start", FRIENDS, "Class deal", OPTIONS, "Open a saved game"]
    assert (form.do("Start").game.name, seats(form)) == ("No Thanks!", "person, casual, casual")


def test_what_is_picked_outlasts_a_reload_and_is_what_is_dealt():
    against(lobby().do("Last One", "4 players", "To 50 points"), "careful")
    table = lobby().do("Start")
    assert (table.game.name, seats(table)) == ("Last One", "person, careful, careful, careful")
    assert timeline_of(table.game).setup.options["limit"] == 50


def test_the_options_start_the_game_that_they_describe_even_when_they_are_put_away():
    form = lobby().do("Last One", "2 players", OPTIONS)
    for label, value in {"Deal number": 12, "Cards dealt": 4, "Out at": 70}.items():
        enter(form, label, value)
    enter(form, "played by", "beginner", index=1)
    assert "Deal number" not in labels(form.do("Done"))
    assert "Deal 12 · Cards dealt: 4 · Out at: 70" in text(form)
    kept = tutor.dumps(form.do("Start").game)
    assert "seed: 12\nhand size: 4\nlimit: 70\nseats: person, beginner" in kept


@pytest.mark.parametrize(
    ("label", "typed", "cause"),
    [
        ("Deal number", "seven", "whole number"),
        ("Name 2", "you\u200b", "two players are called"),
        ("Out at", "many", "“Out at” must be a whole number"),
        ("Out at", "0", "at least 1"),
    ],
)
def test_a_bad_choice_is_explained_and_shown_as_it_was_typed(label, typed, cause):
    enter(lobby().do("Last One", OPTIONS), label, typed)
    with pytest.raises(tutor.TutorError, match=cause):
        lobby().do("Done", "Start")
    assert control(lobby(), label).value == typed


def test_the_number_of_players_is_as_near_as_the_other_game_allows():
    assert len(lobby().do("7 players", "Last One", "Start").game.players) == 6
    assert len(lobby("other").do("Last One", "2 players", "No Thanks!", "Start").game.players) == 3


def test_friends_get_names_and_may_share_the_table_with_a_computer():
    enter(form := lobby(), FRIENDS, True)
    enter(form, "Name 2", "<b>Ida")
    enter(form, "played by", "expert", index=2)
    assert "<b>Ida" not in markup(form)
    assert (form.do("Start").game.players[1], seats(form)) == ("<b>Ida", "person, person, expert")
    against(form.do("Settings", "New game"), "beginner")
    assert not control(form, FRIENDS).value
    assert seats(form.do("Start")) == "person, beginner, beginner"


def test_friends_are_invited_only_where_there_can_be_a_room(monkeypatch):
    assert "Invite friends" not in labels(lobby())
    door, opened = StandInDoor(), []
    door.screens = {**door.screens, "friends": "flows.playing.routes:play"}
    form = lobby(door=door)
    monkeypatch.setattr(form.flow, "host", lambda *route, back: opened.append(route))
    form.do("Three, added up", "Invite friends")
    ((screen, record, games),) = opened
    assert (screen, games) == ("friends", 3)
    assert "seats: person, casual, casual" in record


def test_each_level_has_the_learners_own_results_in_that_game():
    def keep(learner, seed, place, *rivals, whole=True):
        game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=seed)
        while game.to_move:
            game.play("take")  # so Ann has every card, and the others share the win
        home_store().named(learner).games.keep(
            game, "Ann" if place > 1 else "Bo", rivals, whole=whole
        )

    for seed, place in enumerate((1, 3, 3)):
        keep("Guest", seed, place, "casual")
    keep("Guest", 4, 1, "expert", whole=False)
    keep("Guest", 5, 1, "careful", "Ida")
    keep("Fin", 6, 1, "beginner")
    results = [name.split(" ", 2)[::2] for name in lobby().clickable if "●" in name]
    assert {level: said for level, said in results if said != "Not played yet"} == {
        "casual": "You won 1 of 3"
    }
    assert "You won" not in text(lobby().do("Last One"))


def test_an_unfinished_game_tells_how_it_stands_but_not_of_hidden_counters(monkeypatch):
    leave_waiting(no_thanks("Ann owns 20 21; offer 30 with 4 counters; Ann to move"), "Take")
    listed = text(lobby())
    assert "Cards cost: Ann 50 · Bo 0 · Cy 0 Today · From a position" in listed
    monkeypatch.setattr(time, "time", partial(float, time.time() + 3 * 86_400))
    assert "3 days ago" in text(lobby())


def test_an_unfinished_last_one_has_its_round_and_totals():
    game = last_one("Ann holds KH; Bo holds 6C; Cy holds 7S; pile 9H; Ann to move")
    leave_waiting(game).use("card:KH")
    assert "round 2 Points: Ann 0 · Bo 6 · Cy 7" in text(lobby())


def test_three_games_added_up_wait_between_two_of_them_with_their_totals():
    table = lobby().do("Three, added up", "Start").take_to_the_end()
    you, bo, cy = (str(score).replace("-", "−") for score in table.game.scores.values())
    assert f"game 2 of 3 Points: You {you} · Bo {bo} · Cy {cy}" in text(lobby("other"))


def test_a_number_of_games_from_the_call_is_offered_and_picked():
    form = Sitting(partial(Lobby, game=None, style=Style(), games=5))
    assert {"One game", "Three, added up", "5, added up"} <= set(form.clickable)
    assert form.do("Start").flow.kept_table.memory["games"] == 5


def test_only_a_few_games_are_listed_at_first_and_whole_ones_before_positions():
    for deal in range(5):
        started(str(deal)).do("Take", "Settings", "New game")
    leave_waiting(no_thanks("offer 30; Ann to move"), "Take")
    form = lobby()
    assert (text(form).count("Continue"), "position" in text(form)) == (4, False)
    assert text(form.do("Earlier games (2)")).count("Continue") == 6
    assert form.do("Continue").game.seed == 4


def test_the_class_deal_is_reached_from_here_and_is_the_same_for_everybody():
    form = lobby().do("Last One", "Class deal")
    with pytest.raises(tutor.TutorError, match="the deal number first"):
        form.do("Start")
    enter(form, "Deal number", "nine")
    with pytest.raises(tutor.TutorError, match="deal number must be a whole number"):
        form.do("Start")
    enter(form, "Deal number", 9)
    form.do("Start")
    direct = tutor.class_deal("Last One", deal=9).flow
    direct.act("start")
    dealt = [each.kept_table.game.record for each in (lobby().flow.guest, direct)]
    assert dealt[0].setup == dealt[1].setup
    assert "Hint" not in labels(lobby())
    assert FRIENDS in labels(lobby().do("Settings", "New game", "Back to Play"))


@pytest.mark.parametrize("way", [OPTIONS, "Class deal"])
def test_on_another_day_it_opens_on_the_choice_and_the_game_waits(way, monkeypatch):
    enter(form := lobby().do(way), "Deal number", 7)
    table = form.do("Start", "Take").shown("table")
    assert lobby().shown("table") == table
    monkeypatch.setattr(time, "time", partial(float, time.time() + 2 * 86_400))
    assert "Class deal" in labels(lobby())
    lobby().do("Continue")
    form = lobby()
    assert form.shown("table") == table
    while "Review" not in labels(form):
        form.do("Take")
    assert ("Download my game" in labels(form)) == (way == "Class deal")


@pytest.mark.parametrize("length", ["One game", "Three, added up"])
def test_a_new_game_is_offered_with_the_last_ending(length):
    table = lobby().do(length, "Start")
    while "Next game" in labels(table.take_to_the_end()):
        assert control(table, "New game").row != control(table, "Review").row
        table.do("Next game")
    assert labels(table).count("New game") == 1
    assert control(table, "New game").row == control(table, "Review").row
    assert FRIENDS in labels(table.do("New game"))
