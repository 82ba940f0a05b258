"""A room that the release left open goes on where it was. The JSON has what the release showed."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.live.test_own_pace import answer, start
from tutor.classroom.folders import KEY_FILE

SAMPLE = Path(__file__).parents[1] / "fixtures/live/own-pace-1.sqlite"
SEEN = json.loads(SAMPLE.with_suffix(".json").read_text("utf-8"))
RELEASED_LABELS = {"Show me how": "Try again"}
REWORDED = {"The solution is shown.": "The solution: 39", "You guessed “6 points”.": "✗"}


def reopen(school, number, spoiling=""):
    shutil.copy(SAMPLE, school.path)
    with closing(sqlite3.connect(school.path)) as connection, connection:
        connection.execute(spoiling)
    school.restart()
    (school.code,) = school.building.rooms
    school.do("resume", number=number)
    return [school.device(secret=letter * 48) for letter in "ab"]


def numbers(text):
    return set(re.findall(r"\d+", text))


@pytest.mark.parametrize("number", SEEN)
def test_each_kind_of_page_and_an_assignment_go_on_where_they_were(school, number):
    devices, seen = reopen(school, int(number)), SEEN[number]
    assert school.results()["rows"] == seen["rows"]
    for device, offered, shown in zip(devices, seen["offered"], seen["shown"], strict=True):
        assert not device.shown["notice"]
        assert set(offered) <= {RELEASED_LABELS.get(each, each) for each in device.offered}
        drawn = device.shown["regions"]
        now = {name: " ".join(re.sub("<[^>]*>", " ", drawn[name]).split()) for name in drawn}
        assert now["top"].replace(" Not me", "").startswith(shown["top"])
        said = f"{now['banner']} {now.get('reply', '')}"  # a verdict has left the banner since
        for sentence in re.split(r"(?<=[.…?]) ", shown["banner"]):
            assert REWORDED.get(sentence, sentence.rstrip(".")) in said
        if "ct-close-up" in drawn.get("table", ""):  # which has only what its question needs
            assert set() < numbers(now["table"]) <= numbers(shown["table"])
        elif "table" in shown:
            assert now["table"] == re.sub(r"(\d+ counters?)(.*) \1$", r"\1\2", shown["table"])


def test_a_new_answer_joins_the_old_ones_and_no_sentence_is_left_in_a_memory(school):
    ann, _ = reopen(school, 5)
    answer(ann, 28)
    school.restart()
    assert (school.rows()[1]["Answers"], school.rows()[1]["Solved"]) == ("57; 28", True)
    shelves = school.building.ledger.shelves(school.code)[1:]
    memories = str([v for each in shelves for (pupil, _), v in each.facts.items() if pupil])
    assert not re.search("That is|That adds|As I play|finished with|6 points", memories)


def test_a_pupil_who_had_only_turned_to_another_question_is_there(school):
    ann, _ = reopen(school, 9, "DELETE FROM facts WHERE name = 'work' AND pupil = 1")
    assert "question 2" in ann.text
    assert not ann.shown["notice"]


def test_a_value_that_makes_no_sense_costs_nobody_else_their_place(school, caplog):
    caplog.set_level(100, "tutor")
    _, bo = reopen(
        school, 5, "UPDATE facts SET value = '{\"x\": 1}' WHERE name = '0' AND pupil = 1"
    )
    assert "Not quite: 73" in bo.text


def test_starting_its_assignment_again_gives_nobody_a_second_try(school, tmp_path):
    reopen(school, 9)
    before = school.results()
    marking = tmp_path / "class"
    marking.mkdir()
    (marking / KEY_FILE).write_text(before["plan"]["key"], "utf-8")
    school.do("end")
    start(school, "Your assignment: class", tmp_path)
    assert (school.state["running"], school.results()["rows"]) == (9, before["rows"])
