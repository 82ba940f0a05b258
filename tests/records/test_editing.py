import shutil
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor
from tests.records.samples import CHAIN, THIRTY_THREE
from tutor.records import FileTakenError, editing, read, read_file
from tutor.records.editing import RecordFile, open_record
from tutor.records.tree import Place, Tree

AWKWARD = "ask: #()!?.\n\r\t\u00a0\u2028e\u0301♥"


def play(tree, place, move):
    return editing.add_move(tree, place, tree.record.setup.rules.parse_move(move))


def test_notes_are_set_and_cleared():
    tree, place = Tree(read(THIRTY_THREE)), Place((), 2)
    editing.set_comment(tree, place, "  One (really).\r\nTwo # three ")
    editing.set_mark(tree, place, "!?")
    editing.set_question(tree, place, "Well?")
    editing.set_comment(tree, Place(), "")
    text = tutor.dumps(tree.record)
    assert "ask: Well?\nAnn passes !?  # One (really).\n  # Two # three\n" in text
    assert "introduction" not in text
    assert read(text) == tree.record


@pytest.mark.parametrize("setter", [editing.set_mark, editing.set_question])
@pytest.mark.parametrize("length", [0, 1])
def test_only_a_move_takes_a_mark_or_a_question(setter, length):
    with pytest.raises(tutor.TutorError, match="belongs to a move"):
        setter(Tree(read(THIRTY_THREE)), Place((), length), "!")


def test_a_move_that_is_there_already_adds_nothing():
    tree = Tree(read(THIRTY_THREE))
    assert str(play(tree, Place((), 3), "take")) == "4"
    assert str(play(tree, Place((), 3), "pass")) == "3.0-1"
    assert tree.record == read(THIRTY_THREE)


def test_a_variation_turns_up_the_card_that_came_in_the_game():
    tree = Tree(read(THIRTY_THREE))
    place = play(tree, Place((), 1), "take")
    assert (str(place), tree.moment(editing.playing_on(tree, place)).state.offered) == ("1.0-1", 32)
    assert str(play(tree, place, "pass")) == "1.0-3"
    assert str(editing.remove_variation(tree, place)) == "2"
    assert tree.record == read(THIRTY_THREE)


def test_an_illegal_move_and_removing_the_game_are_refused():
    tree = Tree(read(CHAIN))
    with pytest.raises(tutor.TutorError, match="cannot be played"):
        play(tree, Place((), 5), "play KD")
    with pytest.raises(tutor.TutorError, match="only a variation"):
        editing.remove_variation(tree, Place((), 5))
    assert tree.record == read(CHAIN)


def test_variations_stop_at_the_depth_that_can_be_read_back():
    tree = Tree(read("game: No Thanks!\nplayers: A, B, C\ncard 35\nA takes"))
    place = Place((), 1)
    with pytest.raises(tutor.TutorError, match="limit is 20"):
        for _ in range(21):
            place = play(tree, place, "pass")
            play(tree, place, "take")
    assert len(place.route) == 20
    assert read(tutor.dumps(tree.record)) == tree.record


@given(st.sampled_from([CHAIN, THIRTY_THREE]), st.integers(), st.text(AWKWARD))
def test_any_edits_are_saved_and_read_back(text, seed, words):
    tree, random = Tree(read(text)), Random(seed)
    for _ in range(8):
        route = random.choice(list(tree.routes()))
        place = Place(route, random.randint(1, len(tree.branch(route).entries)))
        editing.set_comment(tree, place, words)
        if moves := tree.record.setup.rules.legal_moves(tree.moment(place).state):
            editing.add_move(tree, place, random.choice(moves))
    assert read(tutor.dumps(tree.record)) == tree.record


def test_only_the_opened_file_is_replaced_unasked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own, other = tmp_path / "own.game", tmp_path / "other.game"
    own.write_text(THIRTY_THREE, encoding="utf-8")
    other.write_text("precious", encoding="utf-8")
    record, file = open_record(own)
    for introduction in ("Once.", "Twice."):
        record.introduction = introduction
        file = file.save(record, file.suggestion(record))
        assert read_file(own).introduction == introduction
    with pytest.raises(FileTakenError, match="exists already"):
        file.save(record, "other")
    own.write_text("edited elsewhere", encoding="utf-8")
    with pytest.raises(FileTakenError, match="changed since"):
        file.save(record, "own")
    assert (other.read_bytes(), own.read_bytes()) == (b"precious", b"edited elsewhere")
    file.save(record, other.name, replace_other=True)
    assert read_file(other) == record


def test_a_file_from_another_folder_is_saved_where_it_was(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own = tmp_path / "class" / "Bo's.txt"
    own.parent.mkdir()
    own.write_text(THIRTY_THREE, encoding="utf-8")
    record, file = open_record(own)
    assert file.save(record, file.suggestion(record)).path == str(own)


def test_the_library_is_never_written_to(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = tutor.examples()[0]
    record, file = open_record(example)
    assert file.suggestion(record) == example.name
    shutil.copy(example, tmp_path)
    assert file.suggestion(record) == f"{example.stem} 2.game"
    monkeypatch.chdir(example.parent)
    with pytest.raises(tutor.TutorError, match="library"):
        file.save(record, example.name, replace_other=True)


def test_a_typed_title_line_is_saved_as_the_title(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record = read("Friday at Bo's\ngame: no thanks\nplayers: Ann, Bo, Cy\ncard 3")
    saved = read_file(RecordFile().save(record, "friday").path)
    assert (saved.header["title"], len(saved.entries)) == ("Friday at Bo's", 1)
