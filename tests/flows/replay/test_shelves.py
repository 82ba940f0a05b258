"""The library, and the picker that is made of it."""

import re
from pathlib import Path

import pytest

import tutor
from tests.driving import StandInDoor, click, press, text, upload
from tests.flows.replay.screens import finished, keep, library, presses
from tests.records.samples import CHAIN, THIRTY_THREE
from tutor.course.learner.store import home_store
from tutor.flows.flow import WayBack
from tutor.flows.screens import open_screen
from tutor.records import read
from tutor.records.replaying import replaying_of


def test_the_library_opens_examples_own_files_and_uploads():
    Path("mine.game").write_text("nonsense", encoding="utf-8")
    flow = library()
    assert "model-written" in text(flow)
    with pytest.raises(tutor.TutorError, match='no "game" line'):
        click(flow, "mine.game")
    click(flow, "Last One")
    flow.act(f"example:last_one {tutor.examples('Last One')[0].stem}")
    assert flow.flow.game.name == "Last One"
    press(flow, "Library")
    with pytest.raises(tutor.TutorError, match="5 MiB"):
        upload(flow, "Open your own file", ("sent.txt", b"#" * (5 * 1024 * 1024 + 1)))
    upload(flow, "Open your own file", ("sent.txt", CHAIN.encode("utf-16")))
    assert flow.flow.game.players == ["Ann", "Bo", "Cy"]


def test_a_header_that_may_be_an_unknown_option_is_told_of():
    record = THIRTY_THREE.replace("seed: 1", "seed: 1\nhidden cards: 3")
    Path("a.game").write_text(record, encoding="utf-8")
    flow = library()
    click(flow, "a.game")
    assert "hidden cards" in flow.door.said
    press(flow, "Library")
    upload(flow, "Open your own file", ("a.game", record.encode()))
    assert "hidden cards" in flow.door.said


def test_a_learners_finished_games_are_left_to_your_play():
    keep(home_store().named("Zoë").games, finished(1), most=1)
    assert text(library("Zoë")) == text(library("Fin"))


def test_one_button_leads_through_a_games_examples():
    flow = library()
    click(flow, "Last One")
    presses(flow, "Watch “A first round”", "Library")
    press(flow := library(), "Watch “The long chain”")
    assert flow.flow.game.name == "Last One"


@pytest.mark.parametrize("path", tutor.examples(), ids=lambda path: path.stem)
def test_an_examples_cards_are_played_in_it(path):
    record = read(path.read_bytes())
    cards = replaying_of(record.setup.game).EXAMPLE_CARDS[path.stem[0]].split()
    played = re.findall(r"(?m)^(?:card|\w+ \w*plays) (\w+)", tutor.dumps(record))
    assert cards and set(cards) <= set(played)


def test_the_picker_gives_the_position_on_show_or_nothing():
    picker, results = open_screen(StandInDoor(), home_store().nobody, "pick", "Use it"), []
    picker.way_back = WayBack("Back", lambda *result: results.append(result))
    with pytest.raises(tutor.TutorError, match="open a game"):
        press(picker, "Use it")
    upload(picker, "Open your own file", ("a.game", THIRTY_THREE.encode()))
    for label in ("End", "Use it", "Cancel"):
        press(picker, label)
    assert (results[0][0].to_move, results[1]) == ("Cy", ())
