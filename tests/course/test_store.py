import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tutor import TutorError
from tutor.course.progress import revision
from tutor.course.progress.bookmarks import BOOKMARKS_FILE, Bookmarks
from tutor.course.progress.store import FILE_NAME, Store
from tutor.course.progress.tries import TryResult
from tutor.storage import sqlite

FIXTURE = Path(__file__).parents[1] / "fixtures/course/progress-1.sqlite"
WRITER = """
import sys, types
from tutor.course.progress.store import Store
store = Store()
print("ready", flush=True)
sys.stdin.readline()
for number in range(int(sys.argv[2])):
    exercise = types.SimpleNamespace(id=f"{sys.argv[1]}-{number}", game="G", rules=())
    store.add_attempt(exercise, "right")
    print(exercise.id, flush=True)
"""


def attempt(store, name="a"):
    store.add_attempt(SimpleNamespace(id=name, game="G", rules=("nt.tie",)), TryResult.RIGHT)


def saved(store):
    """What is in the file itself."""
    with closing(sqlite3.connect(store.path)) as connection:
        return [name for (name,) in connection.execute("SELECT exercise FROM attempts")]


def writers(names, attempts):
    """Other processes, let loose at the same moment."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    started = [
        subprocess.Popen([sys.executable, "-c", WRITER, name, str(attempts)], **pipes)
        for name in names
    ]
    assert all(process.stdout.readline() == "ready\n" for process in started)
    for process in started:
        print(file=process.stdin, flush=True)
    return started


def test_reading_creates_nothing(tutor_home):
    assert (Store().learner, Store().attempts()) == ("Guest", [])
    assert not list(tutor_home.iterdir())


def test_each_learner_has_their_own_progress_whatever_their_name():
    store, names = Store(), ["Zoë", "../CON", "<b>'x\"</b>", "李"]
    for name in names:
        store.choose_learner(name)
        attempt(store, name)
    store.choose_learner("  ZOE\u0308 ")
    assert Store().learner == "Zoë"
    assert [each.exercise for each in Store().attempts()] == ["Zoë"]
    assert sorted(store.learners()) == sorted(["Guest", *names])
    with pytest.raises(TutorError, match="1 to 40"):
        store.choose_learner("x" * 41)


@pytest.mark.parametrize("damaged", [False, True])
def test_two_processes_at_once_lose_nothing(tutor_home, damaged):
    if damaged:
        (tutor_home / FILE_NAME).write_bytes(b"rubbish" * 999)
    told = [line for each in writers("ab", 30) for line in each.communicate()[0].split()]
    assert len(told) == 60
    assert sorted(saved(Store())) == sorted(told)
    assert len(list(tutor_home.glob("*damaged*"))) == damaged


def test_a_process_killed_while_it_writes_loses_no_finished_attempt():
    finished = []
    for number in range(8):
        (process,) = writers([f"run{number}"], 10**6)
        finished.append(process.stdout.readline().strip())
        time.sleep(number * 0.0013)
        process.kill()
        finished += process.stdout.read().split("\n")[:-1]
        process.communicate()
        store = Store()
        assert {each.exercise for each in store.attempts()} >= set(finished)
        assert store.notices == []


def overwrite_page(data, page):
    return data[: page * 4096] + b"\xff" * 4096 + data[(page + 1) * 4096 :]


@pytest.mark.parametrize(
    ("damage", "kept"),
    [
        (lambda data: b"not a database" * 50, []),
        (lambda data: data[:5000], []),
        (lambda data: data.replace(b"CREATE TABLE tests", b"\xff\xfeEATE TABLE tests"), ["a"]),
        (lambda data: overwrite_page(data, 4), ["a"]),
    ],
)
def test_a_damaged_file_is_set_aside_whole_with_a_message(tutor_home, damage, kept):
    attempt(Store())
    path = tutor_home / FILE_NAME
    broken = damage(path.read_bytes())
    path.write_bytes(broken)
    assert Store().learner == "Guest"
    store = Store()
    attempt(store, "b")
    (aside,) = tutor_home.glob("*damaged*")
    assert aside.read_bytes() == broken
    assert aside.name in store.notices[0]
    assert saved(store) == [*kept, "b"]
    assert store.notices == []


def test_the_notice_counts_what_was_kept_and_a_lost_name_finds_its_answers():
    store = Store()
    store.choose_learner("Ann")
    attempt(store)
    attempt(store, "b")
    store.path.write_bytes(overwrite_page(store.path.read_bytes(), 1))
    store = Store()
    assert "could still read 2 answers, and kept" in store.notices[0]
    store.choose_learner("Ann")
    assert len(store.attempts()) == 2


def test_an_emptied_file_gives_one_notice():
    attempt(Store())
    Store().path.write_bytes(b"")
    assert "was empty" in Store().notices[0]
    assert Store().notices == []


def test_a_store_keeps_to_its_learner_until_it_follows():
    Store().choose_learner("Eve")
    eve = Store()
    Store().choose_learner("Fin")
    attempt(eve)
    assert (len(eve.attempts()), Store().attempts()) == (1, [])
    assert (eve.follow(), eve.learner, eve.follow()) == (True, "Fin", False)


def test_a_damaged_file_that_windows_holds_open_is_left_alone(tutor_home, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "The file is being used by another process")

    monkeypatch.setattr(Path, "rename", refuse)
    (tutor_home / FILE_NAME).write_bytes(b"rubbish" * 99)
    store = Store()
    attempt(store)
    assert "cannot be moved" in store.notices[0]
    assert store.path.read_bytes() == b"rubbish" * 99


def test_a_newer_format_is_left_alone(tutor_home):
    store = Store()
    with closing(sqlite3.connect(store.path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = store.path.read_bytes()
    attempt(store)
    assert "upgrade" in store.notices[0]
    assert store.path.read_bytes() == before


def test_attempts_wait_in_memory_while_the_folder_cannot_be_written(tutor_home, monkeypatch):
    (tutor_home / "file").touch()
    monkeypatch.setenv("CARD_TUTOR_HOME", str(tutor_home / "file" / "home"))
    store = Store()
    attempt(store)
    assert "not being saved" in store.notices[0]
    assert len(Store().attempts()) == 1
    (tutor_home / "file").unlink()
    attempt(store, "b")
    assert (saved(store), store.notices) == (["a", "b"], [])


def test_attempts_wait_in_memory_while_the_file_is_locked(monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE", 0.01)
    store = Store()
    attempt(store)
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        attempt(store, "b")
        assert "locked" in store.notices[0]
    attempt(store, "c")
    assert saved(store) == ["a", "b", "c"]


def test_a_locked_file_does_not_change_who_is_learning(monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE", 0.01)
    store = Store()
    store.choose_learner("Ann")
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        attempt(store)
    attempt(store, "b")
    assert [each.exercise for each in store.attempts()] == ["a", "b"]


def test_format_1_opens_for_ever(tutor_home):
    shutil.copy(FIXTURE, tutor_home / FILE_NAME)
    store = Store()
    assert store.learners() == ["Guest", "Zoë"]
    assert [each[2:] for each in store.attempts()] == [
        ("series-join", ("nt.series",), "exercise", "wrong"),
        ("series/1/7", ("nt.series",), "drill", "right"),
    ]
    assert store.final_results()[0][1:] == ("No Thanks!", 12, 13, ("nt.tie",))
    due = revision.session(store, now=float("inf"))
    assert [each.id for each in due] == ["series-join", "there-and-back"]
    assert store.notices == []


def test_format_1_of_the_bookmarks_opens_for_ever(tutor_home):
    (tutor_home / BOOKMARKS_FILE).write_bytes(FIXTURE.with_name("bookmarks-1.sqlite").read_bytes())
    assert (Bookmarks("ZOË").get("guess: gaps"), Bookmarks("Bo").get("guess: gaps")) == (
        "Always",
        "",
    )
