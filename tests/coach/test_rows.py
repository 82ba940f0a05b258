"""Games as rows for pandas and polars."""

import pandas as pd
import polars as pl
import pytest

import tutor
from tests.positions import last_one, no_thanks, play
from tutor.coach.themes import themes_of

PLAIN = {int, float, str, bool}


@pytest.fixture(scope="module", params=["No Thanks!", "Last One"])
def results(request):
    options = {"limit": 20} if request.param == "Last One" else {}
    return tutor.tournament(request.param, ["beginner", "casual", "careful"], games=3, **options)


def test_a_row_for_each_seat_of_each_game(results):
    rows = results.rows()
    assert len(rows) == 3 * len(results)
    for row in rows:
        game = results.game(row["game"])
        assert (game.players[row["seat"]], game.seed) == (row["player"], row["deal"])
        assert row["score"] == game.scores[row["player"]]
        assert row["won"] is (row["player"] in game.winners)


def test_a_player_who_forfeits_does_not_win():
    rows = tutor.tournament("No Thanks!", {"Ann": lambda view: None}, games=3).rows()
    assert {(row["won"], row["forfeited"]) for row in rows if row["player"] == "Ann"} == {
        (False, True)
    }


def test_a_decision_holds_what_its_player_saw(results):
    played = results.game(1)
    game = tutor.new_game(played.name, played.players, played.seed, **played.view("casual").options)
    rows = [row for row in tutor.decisions(results) if row["game"] == 1]
    for number, row in enumerate(rows):
        view = game.view(game.to_move)
        assert (row["number"], row["player"], row["choices"]) == (number, view.you, len(view.moves))
        shared = [key for key in row if key != "game" and hasattr(view, key)]
        assert len(shared) >= 5
        assert [row[key] for key in shared] == [getattr(view, key) for key in shared]
        game.play(row["move"])
    assert game.winners == played.winners


def test_every_column_has_one_plain_type_so_pandas_and_polars_take_it(results):
    for rows in (results.rows(), tutor.decisions(results)):
        types = [{type(row[key]) for row in rows} for key in rows[0]]
        assert all(len(found) == 1 and found < PLAIN for found in types)
        assert pl.DataFrame(rows).to_dicts() == pd.DataFrame(rows).to_dict("records") == rows


def test_the_columns_that_are_worked_out():
    game = no_thanks("Ann owns 13 15; Ann has 5 counters; offer 14 with 2 counters; Ann to move")
    game.play("take")
    (row,) = tutor.decisions(game)
    assert (row["owned"], row["score"], row["adds"]) == ("13 15", 23, -15)
    game = last_one("Ann holds 9C JOKER; Bo holds 2C; pile 4H; Bo attacks Ann; Ann to move", 2)
    game.play("pass")
    (row,) = tutor.decisions(game)
    assert (row["held"], row["cards_held"], row["hand_value"]) == ("9C JOKER", 2, 49)
    assert (row["defending"], row["at_stake"]) == (True, 4)


def test_games_may_be_files_records_or_a_generator(results, tmp_path):
    game = results.game(0)
    path, rows = tutor.save(game, tmp_path / "one.game"), tutor.decisions(game)
    for same in (path, str(path), game.record, [game], iter([path])):
        assert tutor.decisions(same) == rows
    assert tutor.decisions([]) == []


def test_judging_adds_the_best_move_the_loss_and_the_theme():
    game = last_one("Ann holds 5H 9H; Bo holds 2C 3C 6S; pile 7H; Ann to move", 2)
    play(game, "play 5H", "draw")
    slip, forced = tutor.decisions(game, judged=True)
    assert slip["best"].endswith("last one")
    assert 0 < slip["loss"] <= 1
    assert slip["theme"] == "forgets-the-call" in themes_of("Last One")
    assert (forced["choices"], forced["best"], forced["loss"], forced["theme"]) == (
        1,
        "draw",
        0,
        "",
    )
