import os
from pathlib import Path

import pytest

import tutor
from tests.positions import NAMES, play, record
from tutor.storage.file_names import safe_name

ANNOTATED = record("No Thanks!", "card 33; Ann passes; ask: Well?; Bo takes ? # Dear.; card 5")


def game(seed=1):
    return tutor.new_game("No Thanks!", ["Zoë", *NAMES[:2]], seed=seed)


def test_a_file_is_utf_8_with_lf_and_its_own_game_may_update_it(tmp_path):
    path, first = tmp_path / "a.game", game()
    tutor.save(first, path)
    first.play("pass")
    tutor.save(first, str(path))
    assert path.read_bytes() == tutor.dumps(first).encode("utf-8")
    loaded = tutor.load(path)
    loaded.play("pass")
    tutor.save(loaded, path)
    with pytest.raises(tutor.TutorError, match="exists already"):
        tutor.save(first, path)
    assert [each.name for each in tmp_path.iterdir()] == ["a.game"]


def test_another_file_is_replaced_only_when_asked(tmp_path):
    path = tmp_path / "essay.game"
    path.write_text("my essay")
    with pytest.raises(tutor.TutorError, match="overwrite=True"):
        tutor.save(game(), path)
    assert path.read_text() == "my essay"
    tutor.save(game(), path, overwrite=True)
    assert tutor.load(path).seed == 1


def test_a_save_that_fails_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "in use")

    path = tutor.save(game(), tmp_path / "a.game")
    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(tutor.TutorError, match="open in another program"):
        tutor.save(game(2), path, overwrite=True)
    assert tutor.load(path).seed == 1
    assert list(tmp_path.iterdir()) == [path]


def test_a_path_that_is_no_file_is_explained(tmp_path):
    for path, words in [
        (tmp_path / "x", "no file"),
        (tmp_path, "a folder"),
        (3, "not a file name"),
    ]:
        with pytest.raises(tutor.TutorError, match=words):
            tutor.load(path)


@pytest.mark.parametrize(
    ("name", "safe"), [("CON", "_CON"), ("../a/b", "_a_b"), ("Zoë?", "Zoë_"), ("..", "_")]
)
def test_any_name_makes_a_file_name(name, safe):
    assert safe_name(name) == safe


def test_playing_on_after_an_undo_keeps_an_annotated_line_as_a_variation():
    game = tutor.loads(ANNOTATED)
    game.undo()
    assert "# Dear." in tutor.dumps(game)
    assert tutor.loads(tutor.dumps(game)).to_move == "Bo"
    game.play("pass")
    assert tutor.dumps(game).endswith("ask: Well?\nBo passes\n( Bo takes ?  # Dear.\n  card 5 )\n")


def test_the_same_move_after_an_undo_gets_its_notes_back():
    text = record("No Thanks!", "card 33; Ann passes ! # Good.; ( Ann takes ? ); Bo passes # Fine.")
    game = tutor.loads(text)
    before = tutor.dumps(game)
    game.undo()
    game.undo()
    play(game, "pass", "pass")
    assert tutor.dumps(game) == before


def test_notes_undone_back_to_a_bare_position_are_not_saved_away(tmp_path):
    path = tmp_path / "puzzle.game"
    path.write_text(record("No Thanks!", "position; offer 20; Ann to move; Ann passes # Wise."))
    game = tutor.load(path)
    game.undo()
    with pytest.raises(tutor.TutorError, match="exists already"):
        tutor.save(game, path)
    game.play("take")
    assert "Wise." in tutor.dumps(game)


def test_an_undone_line_with_no_notes_is_forgotten():
    first, second = game(), game()
    first.play("take")
    assert first.record.entries
    first.undo()
    first.play("pass")
    second.play("pass")
    assert tutor.dumps(first) == tutor.dumps(second)


def test_a_closing_question_waits_for_the_next_move():
    game = tutor.loads(record("No Thanks!", "card 33; ask: Well?"))
    assert tutor.dumps(game).endswith("card 33\nask: Well?\n")
    game.play("pass")
    assert tutor.dumps(game).endswith("ask: Well?\nAnn passes\n")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_only_an_ordinary_file_is_ever_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(tutor.TutorError, match="not an ordinary file"):
        tutor.save(game(), tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()
    with pytest.raises(tutor.TutorError, match="a folder"):
        tutor.save(game(), tmp_path)


def test_trying_another_move_all_the_way_back_never_nests_too_deeply_to_save():
    passes = "; ".join(f"{NAMES[turn % 3]} passes # Note {turn}." for turn in range(30))
    game = tutor.loads(record("No Thanks!", f"card 33; {passes}"))
    for _ in range(30):
        game.undo()
        play(game, "take")
        game.undo()
        text = tutor.dumps(game)
        assert all(f"# Note {turn}." in text for turn in range(30))
        assert tutor.dumps(tutor.loads(text)) == text
