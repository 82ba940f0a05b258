"""Several games at a learner's table, with the scores added up."""

from functools import partial

import pytest

import tutor
from tests.driving import control, enter, labels, text
from tests.flows.playing.sitting import Sitting, lobby
from tutor.drawing.totals import standing
from tutor.engine.errors import TutorError
from tutor.engine.totals import Totals
from tutor.flows.playing.host import OneGame, TableHost
from tutor.flows.playing.unfinished import unfinished_games
from tutor.flows.table.seating import players_for
from tutor.flows.table.settings import Style

NAMES = ("Ann", "Bo", "Cy")
SCOPE = "this game alone, not the total"


def table(games=3, cell="", you="Ann", **how):
    game = tutor.new_game("No Thanks!", NAMES, seed=7)
    players_for(game, you)
    return Sitting(partial(OneGame, game=game, style=Style(pace=0), games=games), cell, **how)


def play_all(sitting):
    while "Next game" in labels(sitting.take_to_the_end()):
        sitting.do("Next game")
    return [each.played for each in sitting.learner.games.all()]


def test_each_game_is_kept_by_itself_and_the_lowest_total_wins():
    games = play_all(sitting := table())
    assert len({game.seed for game in games}) == 3
    for game in games:
        first = tutor.new_game(game.name, NAMES, game.seed)
        assert tutor.dumps(game).startswith(tutor.dumps(first).partition("\n\n")[0].rstrip())
    sums = {name: sum(game.scores[name] for game in games) for name in NAMES}
    assert sums["Ann"] > sums["Bo"] == sums["Cy"] == -33  # as Ann takes every card
    ending = "After game 3 of 3 Bo and Cy share the overall win, with a total of −33."
    assert sitting.shown("reply") == ending
    assert "A shared win!" in sitting.shown("table")
    assert unfinished_games(sitting.learner) == []


def test_a_deal_number_gives_the_same_deals_again():
    first, second = play_all(table(learner="Ann")), play_all(table(learner="Bo"))
    assert list(map(tutor.dumps, first)) == list(map(tutor.dumps, second))
    assert [game.seed for game in first] == [7, 771009, 425539]


def test_the_totals_are_on_the_seats_and_the_first_player_starts_again():
    sitting = table().take_to_the_end()
    scores = sitting.game.scores
    assert "After game 1 of 3" in sitting.shown("reply")
    assert "wins" not in sitting.shown("table")
    sitting.do("Next game")
    assert sitting.game.to_move == "Ann"
    assert "game 2 of 3" in sitting.shown("table")
    assert f"total {scores['Ann']}" in sitting.shown("table")
    assert "Deal 7, game 2" in sitting.shown("caption")
    assert not control(sitting, "Undo").enabled


def test_undo_takes_a_game_out_of_the_totals_and_it_counts_once():
    sitting = table().take_to_the_end().do("Undo")
    assert sitting.table.totals.scores == ()
    sitting.do("No thanks!").take_to_the_end()
    scores = tuple(sitting.game.scores.values())
    assert sitting.do("Next game").table.totals.scores == (scores,)
    assert len(sitting.learner.games.all()) == 1


def test_a_second_tab_follows_and_cannot_deal_twice():
    first = table().take_to_the_end()
    second = table()
    assert text(second) == text(first)
    first.do("Next game")
    second.do("Next game")
    assert text(second) == text(first) == text(table())
    assert second.table.totals.coming == 2


@pytest.mark.parametrize("onward", [(), ("Next game",), ("Next game", "Take")])
def test_it_can_be_gone_on_with_between_games_too(onward):
    left = table().take_to_the_end().do(*onward)
    (kept,) = unfinished_games(left.learner)
    assert (kept.totals, kept.totals.coming) == (left.table.totals, 2)
    elsewhere = Sitting(partial(TableHost, style=Style()), "elsewhere")
    elsewhere.flow.resume(kept)
    assert elsewhere.shown("table") == left.shown("table")
    assert len(play_all(elsewhere)) == 3


def test_a_single_game_on_the_same_deal_is_another_game():
    table().do("Take")
    single = table(1, "single")
    assert not single.door.said
    assert single.table.totals is None


def test_settings_carry_over_and_friends_share_the_screen():
    sitting = table(you=NAMES)
    enter(sitting, "Fair play", True)
    while sitting.game.to_move:
        sitting.do("Take" if "Take" in labels(sitting) else "I am ready")
    sitting.do("Next game")
    assert "I am ready" in labels(sitting)
    assert sitting.table.style.fair
    assert "deal" not in sitting.shown("caption").lower()


@pytest.mark.parametrize("games", [1, 2])
def test_the_coach_says_what_it_advises_for(games):
    sitting = table(games).do("Hint", "Settings")
    said = [sitting.shown("panel"), sitting.shown("reply")]
    enter(sitting, "Tutor mode", "0.03")
    while "Play on" not in labels(sitting):
        sitting.do("Take")
    said.append(sitting.shown("reply"))
    enter(sitting, "Tutor mode", "0")
    said.append(text(sitting.take_to_the_end().do("Review")))
    assert [SCOPE in each for each in said] == [games > 1] * 4


def test_ties_share_and_a_missed_game_wins_nothing():
    totals = Totals("No Thanks!", ("You", "Bo", "Cy"), 2).after([5, 9, None])
    assert (standing(totals), totals.winners) == ("You lead, with a total of 5.", [])
    totals = totals.after([-7, -11, -20])
    assert standing(totals) == "You and Bo share the overall win, with a total of −2."


def test_play_starts_three_games_and_goes_on_with_them():
    started = lobby().do("Three, added up", "Start").take_to_the_end()
    other = lobby("other")
    assert "game 2 of 3" in text(other)
    assert other.do("Continue").table.totals == started.table.totals


def test_play_takes_a_number_of_games():
    game = tutor.new_game("No Thanks!", NAMES, seed=7)
    assert tutor.play(game, you="Bo", games=4).table.totals.games == 4
    for wrong in (0, 11, 2.5, True, "3"):
        with pytest.raises(TutorError, match="games must be a whole number from 1 to 10"):
            tutor.play(game, games=wrong)
    for last_one in ("Last One", tutor.new_game("Last One", NAMES)):
        with pytest.raises(TutorError, match="adds up its own rounds"):
            tutor.play(last_one, games=2)
