"""Editing and saving: notes are their writer's, and are lost only by throwing them away."""

import shutil
from pathlib import Path

import pytest

import tutor
from tests.driving import click, control, enter, labels, press, targets, text, upload
from tests.flows.replay.screens import Sitting, library, presses, region, viewing
from tests.records.samples import CHAIN, THIRTY_THREE
from tutor.course.learner.store import home_store
from tutor.flows.replay.library import Library
from tutor.records import read

FIXTURES = Path(__file__).parents[2] / "fixtures"
UNSAVED = "Notes that you have not saved"


@pytest.fixture
def file():
    Path("a.game").write_text(THIRTY_THREE, encoding="utf-8")
    return Path("a.game")


def noted(viewer, comment):
    if "Edit" in labels(viewer):
        press(viewer, "Edit")
    enter(viewer, "Comment", comment)
    return viewer


def notes(learner):
    return sorted(read(each.memory["record"]).introduction for each in learner.places("notes"))


def tiles(flow, verb):
    keys = (key for part in flow.frame().walk() for _, key, _ in targets(part))
    return [key for key in keys if key.startswith(f"{verb}:")]


def test_editing_and_saving():
    taken = Path("taken.game")
    taken.write_text("precious", encoding="utf-8")
    viewer = viewing(THIRTY_THREE)
    presses(viewer, "Edit", "Next", "Take")
    enter(viewer, "Comment", "Too soon.")
    enter(viewer, "Mark", "??")
    presses(viewer, "Back", "Next")
    assert control(viewer, "Comment").value == ""
    enter(viewer, "Question", "Take it?")
    enter(viewer, "File name", "taken")
    press(viewer, "Save")
    assert "exists already" in viewer.door.said
    assert taken.read_bytes() == b"precious"
    viewer.door.answer()
    saved = taken.read_text(encoding="utf-8")
    assert "ask: Take it?\nAnn passes\n( Ann takes ??  # Too soon.\n  card 32 )\n" in saved
    assert saved.endswith("Ann takes ?\n")
    viewer.act("go:1.0-1")
    press(viewer, "Remove variation")
    viewer.door.answer()
    presses(viewer, "Save", "Download", "Web page")
    assert "Too soon" not in taken.read_text(encoding="utf-8")
    assert list(viewer.door.downloads) == ["taken.game", "taken.html"]
    assert notes(viewer.learner) == []


@pytest.mark.parametrize("last", ["", "\nAnn passes"], ids=["the game", "a variation"])
def test_a_comment_belongs_to_the_move_just_played_and_play_goes_on(last):
    record = f"game: No Thanks!\nplayers: Ann, Bo, Cy\nseed: 1\ncard 33{last}"
    presses(viewer := viewing(record), "Edit", "Next", "Take")
    enter(viewer := viewing(record), "Comment", "Too soon.")
    press(viewer, "No thanks!")
    enter(viewer, "Comment", "Better.")
    lines = [line.strip("( ") for line in tutor.dumps(viewer.flow.cursor.record).splitlines()]
    assert lines[-3] == "Ann takes  # Too soon."
    assert lines[-1].startswith("Ann passes") and lines[-1].endswith("# Better.")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("3/4 Bo", "3_4 Bo"),
        ("../up.GAME", "_up"),
        ("a\\b", "a_b"),
        ("~/x", "__x"),
        ("v1.2", "v1.2"),
    ],
)
def test_a_typed_name_makes_no_folder(typed, name):
    viewer = noted(viewing(THIRTY_THREE), "Mine.")
    enter(viewer, "File name", typed)
    press(viewer, "Save")
    assert viewer.door.said == f"Saved as “{name}.game”. Download {name}.game"
    assert read(Path(f"{name}.game").read_bytes()).introduction == "Mine."
    presses(viewer, "Download", "Web page")
    assert list(viewer.door.downloads) == [f"{name}.game", f"{name}.html"]


def test_a_reload_keeps_an_upload_with_its_place_tab_and_what_is_typed():
    flow = library()
    upload(flow, "Open your own file", ("sent.txt", CHAIN.encode("utf-16")))
    presses(flow, "Edit", "Next", "Next")
    click(flow, "History")
    enter(flow, "Comment", "Half a sen")
    enter(flow, "File name", "min")
    again = library()
    assert (control(again, "Comment").value, control(again, "File name").value) == (
        "Half a sen",
        "min",
    )
    assert text(again) == text(flow)
    assert "Ann holds" not in str(again.flow.memory)
    press(again, "Library")
    assert again.learner.places("open record") == []


def test_a_comment_that_arrives_after_a_step_is_not_put_on_the_next_move():
    viewer = viewing(THIRTY_THREE)
    press(viewer, "Edit")
    stamp = viewer.frame().parts["board"].stamp
    press(viewer, "Next")
    viewer.act("comment", "Late.", stamp=stamp)
    assert control(viewer, "Comment").value == ""


def test_another_learner_neither_sees_notes_nor_can_throw_them_away(file):
    cat = noted(viewing(file, who="Cat"), "Cat's.")
    bob = viewing(file, who="Bob")
    assert "Cat's." not in text(bob) and UNSAVED not in text(library("Bob"))
    click(noted(bob, "Bob's."), "Throw them away")
    bob.door.answer()
    assert region(bob, "banner") == "The introduction."
    assert (notes(bob.learner), notes(cat.learner)) == ([], ["Cat's."])


@pytest.mark.parametrize("record", [THIRTY_THREE, THIRTY_THREE.replace("seed: 1\n", "")], ids=len)
def test_notes_come_back_by_every_route_and_outlast_the_way_back(file, record):
    file.write_text(record, encoding="utf-8")
    flow = library()
    flow.act("file:a.game")
    press(noted(flow, "Mine."), "Library")
    assert UNSAVED in text(flow) and "notes are kept" in flow.door.said
    for key in (*tiles(flow, "notes"), "file:a.game"):
        flow.act(key)
        assert region(flow, "banner") == "Mine."
        press(flow, "Library")
    upload(flow, "Open your own file", ("b.game", record.encode()))
    assert {region(each, "banner") for each in (flow, viewing(file), viewing(record))} == {"Mine."}
    assert "Mine." not in text(viewing(CHAIN))
    assert notes(flow.learner) == ["Mine."]


def test_a_saved_copy_stays_open_and_later_notes_come_back_to_it_and_the_original():
    viewer = noted(viewing(THIRTY_THREE), "Saved.")
    enter(viewer, "File name", "copy")
    press(viewer, "Save")
    assert "not saved" not in text(viewing(Path("copy.game")))
    viewer = viewing(THIRTY_THREE)
    assert region(viewer, "banner") == "Saved."
    noted(viewer, "More.")
    for source in (Path("copy.game"), THIRTY_THREE):
        assert region(viewing(source, guess=False), "banner") == "More."
    click(viewer, "Throw them away")
    viewer.door.answer()
    assert region(viewer, "banner") == "Saved."
    click(viewer, "Open the original")
    assert region(viewing(THIRTY_THREE), "banner") == "The introduction."


def test_a_second_screen_follows_the_notes_and_both_are_kept_if_it_had_no_time_to(file):
    one, other = viewing(file), viewing(THIRTY_THREE)
    noted(one, "First.")
    other.refresh()
    assert region(other, "banner") == "First."
    noted(one, "One's.")
    noted(other, "The other's.")
    assert notes(one.learner) == ["One's.", "The other's."]
    press(one, "Save")
    assert notes(one.learner) == ["The other's."]


def test_a_second_tab_goes_on_with_the_same_notes(file):
    one, other = viewing(file), viewing(file)
    noted(one, "First.")
    other.refresh()
    press(other, "Next")
    noted(other, "Second.")
    one.refresh()
    press(one, "Save")
    assert "# First.\ncard 33  # Second.\n" in file.read_text(encoding="utf-8")
    other.refresh()
    assert control(other, "Comment").value == "Second."


def test_after_a_reload_save_updates_the_opened_file_unasked(file):
    for comment in ("Once.", "Twice."):
        noted(viewing(file), comment)
        press(viewing(file), "Save")
        assert tutor.load(file).record.introduction == comment


@pytest.mark.parametrize("reloads", [0, 1, 2])
def test_a_file_that_changed_costs_no_notes_and_is_not_replaced_unasked(file, reloads):
    viewer = noted(viewing(file), "Mine.")
    file.write_text(theirs := THIRTY_THREE.replace("First", "Their"), encoding="utf-8")
    for _ in range(reloads):
        presses(viewer := viewing(file), "Next", "Back")
    assert control(viewer, "Comment").value == "Mine."
    press(viewer, "Save")
    assert "has been changed" in viewer.door.said
    assert file.read_text(encoding="utf-8") == theirs


def test_a_saved_copy_that_became_somebody_elses_is_not_replaced_after_a_reload():
    viewer = noted(viewing(THIRTY_THREE), "Mine.")
    enter(viewer, "File name", "copy")
    press(viewer, "Save")
    Path("copy.game").write_text(CHAIN, encoding="utf-8")
    press(noted(viewing(THIRTY_THREE), "More."), "Save")
    assert Path("copy.game").read_text(encoding="utf-8") == CHAIN


def test_a_changed_file_is_shown_as_it_is_now_if_there_are_no_notes(file):
    presses(viewing(file), "End", "Take", "End")
    file.write_text(THIRTY_THREE[: THIRTY_THREE.index("ask:")], encoding="utf-8")
    assert region(viewing(file), "banner") == "2. Bo passes. First comment."


@pytest.mark.parametrize("content", [CHAIN, "nonsense", None], ids=["other", "damaged", "gone"])
def test_notes_are_listed_whatever_became_of_their_file(file, content):
    flow = library()
    flow.act("file:a.game")
    noted(flow, "Mine.")
    file.write_text(content, encoding="utf-8") if content else file.unlink()
    if "Library" in labels(flow := library()):
        press(flow, "Library")
    flow.act(*tiles(flow, "notes"))
    assert region(flow, "banner") == "Mine."


def test_released_notes_are_offered_by_title_and_become_the_claimers(tutor_home):
    (folder := tutor_home / "unsaved-notes").mkdir()
    shutil.copy(FIXTURES / "games/unsaved-notes-1.json", folder)
    (folder / "damaged.json").write_text('{"format": 1, "bases": 3}', encoding="utf-8")
    ann, bo = library("Ann"), library("Bo")
    assert "Too dear" not in text(ann) and UNSAVED not in text(ann)
    (key,) = tiles(ann, "claim")
    assert tiles(bo, "claim") == [key]
    ann.act(key)
    assert "Too dear." in region(ann, "panel") and "not saved" in text(ann)
    with pytest.raises(tutor.TutorError, match="claimed"):
        bo.act(key)
    assert tiles(library("Bo"), "claim") == []
    original = "game: No Thanks!\nplayers: Ann, Bo, Cy\nseed: 1\ncard 33\nAnn passes"
    assert "Too dear." in region(viewing(original), "panel")


def test_a_teachers_screen_has_notes_of_its_own_and_cannot_touch_unclaimed_ones(tutor_home):
    shutil.copytree(FIXTURES / "homes/a879be9", tutor_home, dirs_exist_ok=True)
    flow = Sitting(lambda door, _learner: Library(door, home_store().nobody))
    assert tiles(flow, "notes") == tiles(flow, "claim") == []
    upload(flow, "Open your own file", ("a.game", CHAIN.encode()))
    press(noted(flow, "The teacher's."), "Library")
    assert "are kept" in flow.door.said and "replay library" not in flow.door.said
    assert (len(tiles(flow, "notes")), len(tiles(library("Bo"), "claim"))) == (1, 1)


def test_notes_that_are_thrown_away_go_from_a_second_screen(file):
    one, other = noted(viewing(file), "Mine."), viewing(file, place="other")
    click(one, "Throw them away")
    one.door.answer()
    other.refresh()
    assert region(other, "banner") == "The introduction."


def test_a_second_screen_goes_on_from_what_the_first_has_saved(file):
    one, other = noted(viewing(file), "Fir"), viewing(file, place="other")
    press(noted(one, "First."), "Save")
    other.refresh()
    assert region(other, "banner") == "First."
    press(noted(other, "Second."), "Save")
    assert tutor.load(file).record.introduction == "Second."


@pytest.mark.parametrize("content", [CHAIN, "nonsense"], ids=["other", "damaged"])
def test_a_second_screen_does_not_turn_to_whatever_else_the_file_holds(file, content):
    one, other = noted(viewing(file), "Mine."), viewing(file, place="other")
    click(one, "Throw them away")
    one.door.answer()
    file.write_text(content, encoding="utf-8")
    other.refresh()
    assert region(other, "banner") == "The introduction."


def test_notes_from_the_shelf_do_not_stay_on_show_once_they_are_thrown_away(file):
    noted(viewing(file), "Mine.")
    flow = library()
    flow.act(*tiles(flow, "notes"))
    click(flow := library(), "Throw them away")
    flow.door.answer()
    assert "Open your own file" in labels(flow) and UNSAVED not in text(flow)
    assert flow.learner.places("open record") == []
