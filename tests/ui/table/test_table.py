"""`tutor.play` in a notebook, above all on a program's own Game."""

import pytest
from ipywidgets.widgets.widget import _instances

import tutor
from tests.flows.playing.sitting import lobby, waiting_moves
from tests.lessons.reading import NOTEBOOKS
from tests.positions import NAMES, last_one, no_thanks
from tests.ui.driving import named, press, text
from tutor.course.learner.store import home_store


def fresh():
    return tutor.new_game("No Thanks!", NAMES[:3], seed=7)


def moves(game):
    return [entry.line.move for entry in game.record.entries if entry.line.move]


def choose(table, name):
    home_store().choose(home_store().named(name))
    table.look_again()


def test_a_failing_player_is_a_message_and_play_goes_on(caplog):
    game = no_thanks("offer 35; Ann to move")
    table = tutor.play(game, opponents=lambda view: 1 / 0)
    press(table, "No thanks!")
    assert "ZeroDivisionError" in text(table)
    caplog.clear()
    press(table, "Undo")
    press(table, "Take")
    assert moves(game) == ["take"]


def test_a_move_made_in_another_cell_is_not_played_over():
    game = no_thanks("offer 35; Ann to move")
    table = tutor.play(game)
    game.play("take")
    press(table, "Take")
    assert moves(game) == ["take"]
    assert "cards cost 35" in text(table)


def test_a_cell_with_its_own_game_offers_to_resume_and_changes_nothing_unasked():
    first, second = fresh(), fresh()
    press(tutor.play(first), "Take")
    table = tutor.play(second)
    assert ("unfinished" in text(table), moves(second)) == (True, [])
    table.notice.on_click("answer")
    assert tutor.dumps(second) == tutor.dumps(first)
    press(table, "Take")
    assert (moves(second), waiting_moves()) == (["take"] * 2, [2])


def test_running_a_cell_again_on_the_same_game_makes_no_twin():
    game = fresh()
    first = tutor.play(game, strict=True)
    press(first, "Take")
    game.play("take")
    again = tutor.play(game)
    press(again, "Take")
    assert (waiting_moves(), again.table.style.strict, first.closed) == ([3], False, True)
    assert tutor.play(game, pace=2).table.style.pace == 2


def test_the_same_call_keeps_the_settings_and_a_rounds_scores_and_another_keeps_fair_play():
    game = last_one("Ann holds KH; Bo holds 6C; Cy holds 6S; pile 9H; Ann to move")
    table = tutor.play(game, pace=0)
    press(table, "Settings")
    named(table, "Fair play").value = named(table, "Strict").value = True
    table.table.move_for(0)
    again = tutor.play(game, pace=0)
    assert (again.table.style, "round is over" in text(again)) == ((0, False, True, 0, True), True)
    assert tutor.play(game, pace=2).table.style == (2, False, False, 0, True)


@pytest.mark.parametrize("opened", [str, tutor.load])
def test_a_calls_arguments_hold_for_a_game_that_was_played_before(opened, tmp_path):
    first = tutor.play(fresh())
    press(first, "Take")
    tutor.save(first.game, path := tmp_path / "mine.game")
    table = tutor.play(opened(path), pace=2, step=True, strict=True)
    assert (table.table.style[:3], waiting_moves()) == ((2, True, True), [1])


def test_a_table_for_a_copy_makes_no_move_in_the_game_and_both_are_kept():
    game = fresh()
    first = tutor.play(game)
    press(first, "Take")
    second = tutor.play(tutor.loads(tutor.dumps(game)))
    press(second, "Take")
    press(second, "Take")
    first.look_again()
    assert (moves(game), waiting_moves()) == (["take"], [3])
    press(first, "Take")
    assert waiting_moves() == [2, 3]
    press(first, "No thanks!")
    for table in (first, second):
        while table.game.to_move:
            table.table.move_for(0, "take")
            table.table.runner.step()
    assert (waiting_moves(), len(home_store().chosen.games.all())) == ([], 2)


def test_a_cell_that_is_run_again_loses_nothing_that_was_played_on_elsewhere():
    game = fresh()
    press(tutor.play(game), "Take")
    lobby().do("Continue", "Take", "Take")
    game.play("take")
    tutor.play(game)
    assert (moves(game), waiting_moves()) == (["take"] * 2, [2, 3])


def test_running_a_cell_again_leaves_an_annotated_record_as_it_is():
    game = tutor.load(tutor.examples("No Thanks!")[0])
    game.undo()
    table = tutor.play(game)
    for label in ("Restart", "Take", "Take", "Take", "Take", "Restart"):
        press(table, label)
    written = tutor.dumps(game)
    assert tutor.dumps(tutor.play(game).game) == written


def test_a_move_that_was_taken_back_in_another_cell_is_not_the_learners_own():
    game = fresh()
    press(tutor.play(game), "Take")
    game.undo()
    table = tutor.play(game)
    press(table, "Take")
    assert list(table.table.runner.origins.by_line().values()) == ["remade"]


def test_a_second_learner_plays_on_a_copy_and_the_first_gets_the_game_back():
    game = fresh()
    table = tutor.play(game, opponents=lambda view: "take")
    opening = repr(table)
    choose(table, "Eve")  # nobody has moved yet, so it is hers
    press(table, "Take")
    choose(table, "Fin")
    assert (repr(table), "Kept for Fin" in text(table)) == (opening, True)
    press(table, "No thanks!")
    game.play("take")
    fins = repr(table)
    assert moves(game) == ["take"] * 2
    choose(table, "Eve")
    press(table, "Take")
    assert (moves(game), waiting_moves("Eve")) == (["take"] * 3, [3])
    choose(table, "Fin")
    assert repr(table) == repr(tutor.play(game, opponents=lambda view: "take")) == fins


def test_a_lessons_position_goes_on_by_itself_and_can_be_started_again():
    position = NOTEBOOKS / "no-thanks/positions/last-counter.game"
    first = tutor.play(position, you="You")
    opening = tutor.dumps(first.game)
    press(first, "Take")
    second = tutor.play(position, you="You", pace=1)
    assert tutor.dumps(second.game) == tutor.dumps(first.game) != opening
    press(second, "Restart")
    assert tutor.dumps(second.game) == opening
    assert tutor.dumps(tutor.play(position, you="You").game) == opening


def test_a_header_line_that_may_be_an_unknown_option_is_told_of(tmp_path):
    path = tmp_path / "new.game"
    path.write_text("game: Last One\nplayers: Ann, Bo\nseed: 1\njokers: 4\n")
    for _reload in range(2):
        with pytest.warns(UserWarning, match="jokers"):
            assert "jokers" in text(tutor.play(path))


def test_play_goes_on_when_the_home_folder_cannot_be_written(tutor_home, monkeypatch):
    (tutor_home / "file").touch()
    monkeypatch.setenv("CARD_TUTOR_HOME", str(tutor_home / "file"))
    table = tutor.play()
    press(table, "Start")
    press(table, "Take")
    assert "not being saved" in text(table)
    press(table, "Take")
    assert moves(table.flow.kept_table.game) == ["take"] * 2


def test_closing_a_table_closes_all_of_its_widgets():
    before = set(_instances)
    lobby = tutor.play("Last One")
    for label in ("Start", "Save", "New game", "Start"):
        press(lobby, label)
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
    facts = "Ann holds 4H KD QD; Bo holds 6C; Cy holds 6S; pile 9H; Ann to move"
    bundle = tutor.play(last_one(facts))._repr_mimebundle_()
    assert "K♦" in bundle["text/html"]
    assert "The top card is" in bundle["text/plain"]
