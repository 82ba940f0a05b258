"""Each place in a room goes to its own pupil, whatever they type and whichever device they hold."""

import json
import re
from unittest.mock import patch

import pytest

from tests.driving import StandInDoor
from tests.live.school import Wire, words
from tests.live.test_assignment import typed_in
from tests.live.test_joining import names
from tests.live.test_own_pace import answer, ask
from tutor.live.console import client
from tutor.live.console.console import Console
from tutor.live.room import PATIENCE


def alerts(school):
    wire = Wire(school)
    wire.start()
    with patch.object(client, "known", lambda: wire):
        return Console(StandInDoor(), None).alerts(projecting=False).regions["alerts"]


def let_in(school, device):
    """By the number on its screen, as the teacher would."""
    number = re.search(r"\b\d{4}\b", device.text)[0]
    (claim,) = re.findall(rf'<b>{number}</b>[^<]*<[^>]*"admit:(\w+)"', alerts(school))
    school.do("answer claim", claim=claim, granted=True)


def leave(device):
    device.act("not-me")
    device.press("Leave this place")


@pytest.mark.parametrize(
    ("first", "again"),
    [
        ("Ann", "Ann\u200b"),
        ("Ann\u200e", "ann."),
        ("D'Arcy", "D’Arcy"),
        ("Ann Lee", "Ａｎｎ\u3000Lee"),
    ],
)
def test_another_keyboard_asks_for_the_same_place(school, first, again):
    _, second = school.join(first, again)
    assert "Is that you?" in second.text
    assert names(school) == [first.strip("\u200e")]


@pytest.mark.parametrize(("first", "again"), [("Cléo", "Cleo"), ("Ann Lee", "Lee Ann")])
def test_another_spelling_is_asked_whether_it_is_the_same_pupil(school, first, again):
    old, back, stranger = school.join(first, again, again)
    ask(school, "score-full")
    answer(old, 777)
    back.press(first)
    let_in(school, back)
    assert school.room.pupils.on(back.visit._device).id == 1
    assert school.rows()[0]["Answers"] == "777"
    stranger.press("I am new here")
    assert set(names(school)) == {first, again}


@pytest.mark.parametrize("name", ["Ann Lee", "Maximiliane Wilhelmine von Hohenzollerns"])
def test_a_numbered_namesake_comes_back_to_their_own_place(school, name):
    first, second = school.join(name, name)
    second.press("That was somebody else")
    numbered = school.room.pupils[2].name
    second.hang_up()
    (back,) = school.join(name)
    back.press(numbered)
    let_in(school, back)
    assert back.text.startswith(f"{numbered} Not me You are in")
    assert first.text.startswith(f"{name} Not me You are in")


def test_the_next_child_on_a_shared_tablet_gets_a_place_of_their_own(school):
    (tablet,) = school.join("Ann")
    other_tab = school.device(secret=tablet.secret)
    ask(school, "score-full")
    answer(tablet, 777)
    tablet.act("not-me")
    tablet.press("Stay")
    assert "777" in tablet.text
    leave(tablet)
    assert "Ann" not in repr(tablet.shown) + repr(other_tab.shown)
    school.restart()
    tablet.press("Join", name="Bo")
    assert [(row["Name"], row["Answers"]) for row in school.rows()] == [("Ann", "777"), ("Bo", "")]
    (anybody,) = school.join("Ann")
    assert "Is that you?" in anybody.text


def test_a_neighbours_name_that_was_only_picked_is_free_again(school):
    (bo,) = school.join("Ann")
    ask(school, "score-full")
    school.do("switch", name="paused", on=True)
    leave(bo)
    bo.press("Join", name="Bo")
    assert "Paused" in school.join("Ann")[0].text
    assert names(school) == ["Ann", "Bo"]


@pytest.mark.parametrize("how", ["leave", "rename", "release", "remove"])
def test_whoever_waits_for_a_name_that_comes_free_is_told_so(school, how):
    neighbour, dev = school.join("Dev Patel", "Dev Patel")
    if how == "leave":
        leave(neighbour)
    else:
        school.do(how, pupil=1, **{"name": "Eli Novak"} if how == "rename" else {})
    assert school.state["claims"] == {}
    assert "Nobody has that name now" in dev.text
    dev.press("Join", name=typed_in(dev)[0])
    assert dev.text.startswith("Dev Patel Not me You are in")


def test_going_back_keeps_the_name_and_the_other_tab_follows(school):
    _, cleo = school.join("Cléo", "Cleo")
    other_tab = school.device(secret=cleo.secret)
    cleo.press("Cléo")
    cleo.press("Go back")
    assert typed_in(cleo) == ["Cleo"]
    assert "Join" in other_tab.offered


def test_a_namesake_who_reloads_while_waiting_gets_one_number(school):
    _, second, third = school.join("Ann", "Ann", "Bo")
    second.press("That was somebody else")
    leave(third)
    third.press("Join", name="Ann")
    third.press("Ann 2")
    school.restart()
    third.press("That was somebody else")
    assert names(school) == ["Ann", "Ann 2", "Ann 3"]


def test_a_refusal_outlasts_the_report_of_what_was_typed(school):
    (device,) = school.join("You")
    device.tell(json.dumps({"stamp": device.shown["stamp"], "typed": {"name": "You"}}))
    assert "choose another" in device.text


def test_a_seat_that_was_left_unused_goes_to_the_owner_of_its_name(school):
    neighbour, _, _ = school.join("Ann", "Bo", "Cy")
    school.seat(size=3)
    leave(neighbour)
    (ann,) = school.join("Ann")
    assert "Table 1" in ann.text
    assert "Removed" not in ann.text


def test_leaving_keeps_a_result_that_the_teacher_entered(school):
    tablet, _, _ = school.join("Ann", "Bo", "Cy")
    school.seat(size=3)
    school.room.activity.tournament.enter(None, [1, 2, 3], [10, 20, 30], [1, 1, 1])
    before = school.rows()
    leave(tablet)
    assert school.rows() == before


def test_a_locked_room_says_so_before_a_place_is_left_and_keeps_the_name(school):
    (ann,) = school.join("Ann")
    school.do("switch", name="locked", on=True)
    ann.act("not-me")
    assert "locked" in ann.text
    ann.press("Leave this place")
    ann.press("Join", name="Ann")
    assert "You are in" in ann.text


def test_a_place_from_the_first_release_is_never_taken_to_be_unused(school):
    (ann,) = school.join("Ann")
    del school.room._shelf.facts[1, "new"]
    leave(ann)
    assert names(school) == ["Ann"]


@pytest.mark.parametrize("page_is_open", [True, False])
@pytest.mark.parametrize("command", ["release", "readmit"])
def test_a_classmates_old_request_is_never_granted_unasked(school, command, page_is_open):
    ann, classmate = school.join("Ann", "Ann")
    school.tick()
    if not page_is_open:
        classmate.hang_up()
        assert school.state["claims"] == {}
    ann.hang_up()
    school.do(command, **{"pupil": 1} if command == "release" else {})
    classmate.connect()
    assert "You are in" not in classmate.text


def test_two_requests_for_one_name_are_told_apart_by_their_numbers(school):
    school.join("Ann")
    classmate, ann = (school.device(secret=digit * 48) for digit in "12")
    for device in classmate, ann:
        device.press("Join", name="Ann")
    let_in(school, ann)
    assert ["You are in" in each.text for each in (classmate, ann)] == [False, True]


def test_the_button_for_all_says_how_many_it_lets_in(school):
    for device in school.join("Ann", "Bo", "Cy"):
        device.hang_up()
    school.join("Ann", "Bo", "Cy", "Cy")
    assert "Let in the 2 " in words(alerts(school))


def test_a_silent_phone_holds_a_table_up_no_longer_than_one_that_says_goodbye(school):
    devices = school.join("Ann", "Bo", "Cy")
    school.seat(size=3)
    next(each for each in devices if each.is_deciding).is_silent = True
    moves = school.room.activity.tournament.current[0]
    school.tick(PATIENCE - 2)
    assert moves.moves == []
    school.tick(2)
    assert moves.moves


def test_after_the_wifi_was_gone_everybody_has_the_whole_time_to_return(school):
    devices = school.join("Ann", "Bo", "Cy")
    school.seat(size=3)
    first = next(each for each in devices if not each.is_deciding)
    for device in devices:
        device.is_silent = True
    school.tick(60)
    first.is_silent = False
    first.connect()
    school.tick(PATIENCE - 1)
    assert school.room.activity.tournament.current[0].moves == []


def test_a_disputed_request_is_still_disputed_after_a_restart(school):
    ann, classmate = school.join("Ann", "Ann")
    school.tick()
    ann.hang_up()
    school.restart()
    school.do("readmit")
    assert "Is that you?" in classmate.text
