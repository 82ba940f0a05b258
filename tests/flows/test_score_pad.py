"""The No Thanks! score pad."""

from functools import partial
from pathlib import Path

import pytest

import tutor
from tests.driving import StandInDoor, actions, click, control, enter, labels, press, text
from tutor.course.learner.store import home_store
from tutor.engine.errors import TutorError
from tutor.engine.game import timeline_of
from tutor.flows.memory import Remembered
from tutor.flows.real_table.scoring import ScoredTable
from tutor.games.no_thanks.table.score_pad import ScorePad, read_cards

SAMPLE = Path(__file__).parents[1] / "fixtures" / "real-table" / "no-thanks-pad-1.json"


def opened(name="Ann"):
    learner = home_store().named(name)
    make = partial(ScoredTable, StandInDoor(), learner, "No Thanks!")
    return Remembered(make, learner.place("at the score pad", "No Thanks!"))


def started(players="Ann, Bo, Cy"):
    enter(pad := opened(), "Players, with commas between", players)
    press(pad, "Start")
    return pad


def answer(pad, *typed):
    for each in typed:
        enter(pad, actions(pad)[0].label, each)
        press(pad, "Next")
    return pad


def with_scores(*games):
    press(pad := started(), "Just the score")
    for number, scores in enumerate(games):
        if number:
            press(pad, "Next game")
        answer(pad, *scores)
    return pad


@pytest.mark.parametrize("size", [3, 6, 7])
def test_a_real_game_scores_as_the_engine_does_with_nothing_to_point_out(size):
    game = tutor.new_game("No Thanks!", list("ABCDEFG")[:size], seed=size)
    while game.to_move:
        game.play(tutor.bot("casual")(game.view(game.to_move)))
    pad, state = started(", ".join(game.players)), timeline_of(game).state
    for cards, counters in zip(state.cards, state.counters, strict=True):
        answer(pad, " ".join(map(str, cards)) or "0", counters)
    assert pad.flow.pad.totals.sums == list(game.scores.values())
    assert "Game 1 is added up." in text(pad)


@pytest.mark.parametrize(
    "typed",
    ["3 10 11 12 13 20", "20,3, 10-13.", "3 13 – 10 20", "３，１０－１３　２０", "3+10-13+20"],
)
def test_cards_are_read_as_people_type_them(typed):
    assert sorted(read_cards(typed)) == [3, 10, 11, 12, 13, 20]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("12", "There is only one 12, and Ann has it."),
        ("5 4-6", "The 5 is typed twice"),
        ("36", "There is no 36: the cards run from 3 to 35."),
        ("30-9999999999", "There is no 9999999999"),
        ("0 5", "There is no 0"),
        ("five", "is not a card"),
        ("-5", "is not a card"),
        ("", "Type the cards first"),
    ],
)
def test_wrong_cards_are_refused_and_stay_in_the_field(typed, said):
    answer(started(), "3 10-13 20", 5, typed)
    assert said in text(pad := opened())
    assert "3 + 10 + 20 − 5 = 28" in text(pad)
    assert control(pad, "Cards").value == typed


@pytest.mark.parametrize("typed", ["", "-1", "34", "2.5"])
def test_impossible_counters_are_refused(typed):
    pad = answer(started(), "3", typed)
    assert pad.flow.pad.objection
    assert pad.flow.pad.games[0][0].counters is None


def test_counters_and_cards_that_do_not_add_up_are_pointed_out_until_corrected():
    pad = answer(started(), "3-10", 11, "11-18", 11, "19-25", 10)
    assert "A game has 24 cards, and this one has 23." in text(pad)
    assert "The counters add up to 32, but there are 33." in text(pad)
    press(pad, "Next game")
    assert "Game 1: A game has 24 cards" in text(pad)
    click(pad, "Game 1", "Cy")
    assert control(pad, "Cards").value == "19–25"
    answer(pad, "19-26", 11)
    assert "add up to" not in text(pad)
    assert "Game 2: Ann." in text(pad)
    assert pad.flow.pad.totals.sums == [-8, 0, 8]


def test_the_ending_has_ties_and_follows_a_correction():
    pad = with_scores((10, 20, 30), (15, 5, -4))
    assert "Ann and Bo share the lead, with a total of 25." in text(pad)
    press(pad, "Next game")
    press(pad, "Finish")
    assert "Ann and Bo share the overall win, with a total of 25." in text(opened())
    click(pad, "Game 1", "Cy")
    assert "Cy wins overall, with a total of −1." in text(answer(pad, 3))
    press(pad, "One more game")
    assert "Game 3: Ann." in text(pad)


def test_a_game_that_is_half_entered_is_in_no_total_and_cannot_end_it():
    pad = with_scores((10, 20, 30), (15,))
    assert pad.flow.pad.totals.sums == [10, 20, 30]
    assert "Finish" not in labels(pad)


def test_a_draft_outlasts_a_reload_and_another_player_and_undo_asks_again():
    enter(pad := started(), "Cards", "7 8")
    click(pad, "Bo")
    assert control(pad, "Cards").value == ""
    click(opened(), "Ann")
    press(pad := opened(), "Next")
    press(pad, "Undo")
    assert (control(pad, "Cards").value, pad.flow.pad.steps) == ("7 8", [])
    assert "Start" in labels(opened("Bo"))


def test_a_new_pad_keeps_the_old_one():
    shown = text(pad := with_scores((1, 2, 3)))
    for label in ("New game", "Start", "New game", "Go on with it"):
        press(pad, label)
    assert text(pad) == shown


def test_a_stored_pad_opens_for_ever_and_a_damaged_one_is_refused():
    stored = SAMPLE.read_text(encoding="utf-8")
    assert ScorePad.loads(stored).totals.sums == [38, 15, 12]
    for old, new in (('"score", 1', '"score", 9'), ('"next"', '"dance"'), ("[3, ", "[2, ")):
        with pytest.raises(TutorError):
            ScorePad.loads(stored.replace(old, new))


def test_games_that_a_release_left_are_pointed_to():
    left = SAMPLE.with_name("real-table-1.game").read_text(encoding="utf-8")
    home_store().nobody.place("real table", "No Thanks!").put({"pad": left})
    pad = opened()
    assert "Games that were left here" in text(pad)
    press(pad, "Follow every move")
    press(pad, "Make it mine")
    assert "Bo turns up a card" in text(opened())
