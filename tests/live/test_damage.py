"""A damaged value costs that value, and never the room."""

import logging
import sqlite3
import time
from contextlib import closing

import pytest

from tests.driving import text
from tests.live.test_assignment import set_test
from tests.live.test_own_pace import answer
from tests.live.test_together import start, vote


@pytest.fixture(autouse=True)
def _failures_are_expected(monkeypatch):
    monkeypatch.setattr(logging.getLogger("tutor"), "disabled", True)


def spoil(school, name, value, pupil=0):
    with closing(sqlite3.connect(school.path)) as connection, connection:
        assert connection.execute(
            "UPDATE facts SET value = ? WHERE name = ? AND pupil = ?", (value, name, pupil)
        ).rowcount
    school.restart()


def test_the_votes_after_an_unreadable_one_are_kept(school):
    ann, bo, cy = school.join("Ann", "Bo", "Cy")
    start(school, "series-gap")
    vote(ann, "28")
    vote(bo, "28")
    spoil(school, "step 0", '{"seat')
    vote(cy, "28")
    school.restart()
    assert school.building.ledger.damage
    assert [row["Name"] for row in school.rows()] == ["Bo", "Cy"]


def test_a_room_opens_without_an_activity_that_makes_no_sense_and_exports_what_is_stored(school):
    (ann,) = school.join("Ann")
    school.seat()
    spoil(school, "match 1 1", '{"round": 1}')
    assert "You are in" in ann.text
    assert school.state["lost activity"]
    assert ["", "match 1 1", '{"round": 1}'] in school.results(1)["rows"]


def test_unreadable_work_leaves_the_console_and_the_other_pupils_working(school, tmp_path):
    ann, bo = school.join("Ann", "Bo")
    set_test(school, tmp_path)
    answer(ann, 1)
    spoil(school, "work", '{"work": "nonsense"}', school.id_of("Ann"))
    assert "starts afresh" in ann.text
    assert "Question 1" in bo.text
    assert "cannot be shown" in school.overview
    answer(ann, 1)
    assert "Ann" in school.overview
    assert school.room.activity.shelf.get("work", pupil=1)["unread"] == {"work": "nonsense"}
    school.do("remove", pupil=school.id_of("Ann"))
    assert "Bo" in school.overview


def test_a_file_that_is_ruined_in_mid_lesson_is_written_again_from_memory(school):
    school.join("Ann")
    school.path.write_bytes(b"x" * 9000)
    school.join("Bo")
    school.restart()
    assert [each["name"] for each in school.state["pupils"]] == ["Ann", "Bo"]


def test_the_console_says_which_backup_was_restored(console, school, wire, monkeypatch):
    call, restored = wire.call, time.mktime((2030, 1, 2, 9, 5, 0, 0, 0, -1))
    damage = {"damaged": "rooms.damaged", "restored": restored}
    monkeypatch.setattr(wire, "call", lambda *given, **named: call(*given, **named) | damage)
    console.desk.refresh()
    assert "Its backup from 09:05 was restored. The damaged file is now rooms" in text(console)
