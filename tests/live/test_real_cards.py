"""Results with real cards, typed in by a table or by the teacher."""

import pytest

from tests.live.test_tables import NAMES, matches, take_everything
from tutor.engine.errors import TutorError


def offered(school):
    return {each["label"]: each for each in school.state["overview"]["actions"]}


def press(school, label):
    school.steer(offered(school)[label]["key"])


def pick(school, label, name):
    choice = offered(school)[label]
    school.steer(choice["key"], next(key for key, text in choice["options"] if text == name))


def fill(school, scores):
    for label, score in scores.items():
        school.steer(offered(school)[label]["key"], str(score))


def add(school, **scores):
    press(school, "Add a result with real cards")
    for name in scores:
        if name in NAMES:
            pick(school, "Add a player", name)
        else:
            fill(school, {"or one with no device": name})
            press(school, "Add")
    fill(school, scores)
    press(school, "Save the result")


def send(device, scores):
    typed = {device.offered[label]: str(score) for label, score in scores.items()}
    device.press("Send the scores", **typed)


def counted(school, column="Score"):
    rows = (row for row in school.rows() if row["Counted"])
    return {(row["Table"], row["Name"]): row[column] for row in rows}


def typed_on(device):
    return {each["label"]: each["value"] for each in device.shown["actions"] if each["value"]}


@pytest.fixture
def table(school):
    devices = school.join(*NAMES[:3])
    school.seat(size=3, games=2)
    school.steer("cards:1")
    return devices


def test_a_table_sends_its_scores_and_sees_them(school, table):
    send(table[0], {"Ann": 30, "Bo": "−2", "Cy": 30})
    school.restart()
    assert counted(school, "Rivals beaten") == {(1, "Ann"): 0.25, (1, "Bo"): 1, (1, "Cy"): 0.25}
    assert "The result is in" in table[1].text
    assert "Bo −2" in table[1].text


@pytest.mark.parametrize(
    ("slip", "cause"), [("3O", "Ann's score must be a whole number"), (" ", "a score for Ann")]
)
def test_a_slip_is_named_and_nothing_typed_is_lost(school, table, slip, cause):
    send(table[0], {"Ann": slip, "Bo": 4, "Cy": 5})
    assert cause in table[0].text
    assert counted(school) == {}
    stamp = table[0].shown["stamp"]
    school.do("rename", pupil=school.id_of("Bo"), name="Bob")
    add(school, Xi=1, Yo=2)
    assert table[0].shown["stamp"] == stamp  # or the page would empty its fields
    school.restart()
    assert typed_on(table[0]) == {"Ann": slip, "Bob": "4", "Cy": "5"}
    assert typed_on(table[1]) == {}


def test_a_result_that_names_a_player_of_an_earlier_one_leaves_that_alone(school, table):
    send(table[0], {"Ann": 1, "Bo": 2, "Cy": 3})
    before = counted(school)
    press(school, "Add a result with real cards")
    pick(school, "Add a player", "Ann")
    assert "in another result (Game 1, table 1)" in school.overview
    press(school, "Back to the tables")
    press(school, "Add a result with real cards")
    fill(school, {"Ann": 9, "or one with no device": "Ann34"})
    with pytest.raises(TutorError, match="a score for Ann34"):
        press(school, "Save the result")
    fill(school, {"Ann34": 8})
    press(school, "Save the result")
    assert counted(school) == before | {(2, "Ann"): 9, (2, "Ann34"): 8}


def test_a_result_goes_to_the_table_that_waits_for_it_and_is_not_taken_twice(school, table):
    add(school, Ann=1, Xi=2)
    assert "Send the scores" in table[1].offered
    add(school, Cy=3, Ann=1, Bo=2)
    assert {number for number, _ in counted(school)} == {1, 2}
    assert "The result is in" in table[1].text
    with pytest.raises(TutorError, match="in already, as table 1"):
        add(school, Ann=1, Bo=2, Cy=3)


def test_the_teachers_draft_follows_the_pupil_and_outlasts_a_latecomer_and_a_kill(school, table):
    school.steer("scores:1 1")
    fill(school, {"Ann": 1, "Bo": 2})
    stamp = school.state["overview"]["stamp"]
    school.join("Di")
    school.do("rename", pupil=school.id_of("Ann"), name="Eli")
    school.do("rename", pupil=school.id_of("Cy"), name="Ann")
    school.restart()
    assert school.state["overview"]["stamp"] == stamp
    fill(school, {"Ann": 3})
    press(school, "Save the result")
    assert counted(school) == {(1, "Eli"): 1, (1, "Bo"): 2, (1, "Ann"): 3}


def test_a_typed_name_means_the_person_who_has_it(school, table):
    add(school, Xi=1, Yo=2)
    press(school, "Add a result with real cards")
    for name in ("xi\u200b", "BO"):
        fill(school, {"or one with no device": name})
        press(school, "Add")
    fill(school, {"Xi": 5, "Bo": 6, "or one with no device": "bo"})
    with pytest.raises(TutorError, match="Bo is in this result already"):
        press(school, "Add")
    fill(school, {"or one with no device": ""})
    press(school, "Save the result")
    games = {each.who: each.games for each in school.room.activity.tournament.standings()}
    assert games == {"Xi": 2, "Yo": 1, school.id_of("Bo"): 1}


def test_a_result_is_corrected_taken_back_and_put_back_even_in_a_later_game(school, table):
    send(table[0], {"Ann": 1, "Bo": 2, "Cy": 3})
    school.steer("scores:1 1")
    press(school, "Take the result back")
    assert counted(school) == {}
    send(table[1], {"Ann": 1, "Bo": 2, "Cy": 4})
    school.steer("next")
    assert "Correct the scores (Game 1, table 1)" in school.overview
    school.steer("scores:1 1")
    fill(school, {"Ann": 50})
    pick(school, "Leave out", "Cy")
    press(school, "Save the result")
    assert counted(school, "Place") == {(1, "Bo"): 1, (1, "Ann"): 2}
    assert "Not counted in game 1: Cy No score" in school.overview
    for label, count in (("Take the result back", 0), ("Save the result", 2)):
        school.steer("scores:1 1")
        press(school, label)
        assert len(counted(school)) == count
        assert school.room.activity.tournament.playing == matches(school)


def test_a_correction_starts_from_the_scores_that_were_sent_last(school, table):
    send(table[0], {"Ann": 1, "Bo": 2, "Cy": 3})
    school.steer("scores:1 1")
    press(school, "Take the result back")
    send(table[1], {"Ann": 10, "Bo": 20, "Cy": 30})
    school.steer("scores:1 1")
    fill(school, {"Cy": 31})
    press(school, "Save the result")
    assert counted(school) == {(1, "Ann"): 10, (1, "Bo"): 20, (1, "Cy"): 31}


def test_a_tables_result_does_not_replace_what_the_teacher_is_typing(school, table):
    school.steer("scores:1 1")
    fill(school, {"Ann": 7})
    send(table[0], {"Ann": 1, "Bo": 2, "Cy": 3})
    assert offered(school)["Ann"]["value"] == "7"
    assert "Saving replaces this result" in school.overview


def test_a_table_that_sends_no_result_holds_nobody_up_and_is_told(school, table):
    school.steer("finish")
    school.restart()
    assert "This game does not count" in table[0].text
    assert {row["Why not"] for row in school.rows()} == {"No score was entered for them."}
    school.steer("next")
    assert "Game 2 of 2" in school.overview


def test_a_game_on_devices_that_a_result_replaces_is_marked(school):
    ann, *others = school.join(*NAMES[:3])
    school.seat(size=3)
    take_everything(school, [ann, *others])
    add(school, Ann=1, Xi=2)
    assert "your result with real cards counts instead" in ann.text
    assert set(counted(school)) == {(1, "Bo"), (1, "Cy"), (2, "Ann"), (2, "Xi")}
    school.steer("scores:1 2")
    press(school, "Take the result back")
    assert set(counted(school)) == {(1, "Ann"), (1, "Bo"), (1, "Cy")}
    assert "does not count" not in ann.text


def test_nobody_is_asked_for_the_score_of_a_removed_or_simulated_pupil(school, table):
    school.do("simulate")
    school.do("remove", pupil=school.id_of("Cy"))
    assert set(table[0].offered) == {"Ann", "Bo", "Send the scores"}
    press(school, "Add a result with real cards")
    assert [text for _, text in offered(school)["Add a player"]["options"][1:]] == ["Ann", "Bo"]


@pytest.mark.parametrize(("limit", "places"), [(50, [3, 2, 1]), (1, [2, 3, 1])])
def test_those_knocked_out_are_asked_for_the_round(school, limit, places):
    ann, *_ = school.join(*NAMES[:3])
    school.seat("Last One", {"limit": limit}, size=3)
    school.steer("cards:1")
    send(ann, {"Ann": 52, "Bo": 74, "Cy": 0})
    if limit > 1:
        assert "the round in which each was knocked out" in ann.text
        send(ann, {"Ann: knocked out in round": 2, "Bo: knocked out in round": 3})
        school.steer("scores:1 1")
        press(school, "Save the result")  # the rounds are still there
    assert [counted(school, "Place")[1, name] for name in NAMES[:3]] == places
