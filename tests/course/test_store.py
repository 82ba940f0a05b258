import errno
import os
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

import tutor
from tutor import TutorError
from tutor.course.learner import places
from tutor.course.learner import store as store_module
from tutor.course.learner.store import Store
from tutor.course.progress.tries import TryResult
from tutor.course.training.report import PlayReport
from tutor.storage import sqlite

WRITER = """
import sys, types
from tutor.course.learner.store import home_store
print("ready", flush=True)
sys.stdin.readline()
learner = home_store().named("Ann")
for number in range(int(sys.argv[2])):
    exercise = types.SimpleNamespace(id=f"{sys.argv[1]}-{number}", game="G", rules=())
    learner.add_attempt(exercise, "right")
    print(exercise.id, flush=True)
"""


@pytest.fixture
def store(tutor_home):
    return Store(tutor_home)


def anew(store):
    return Store(store.path.parent)


def finished(seed=1):
    game = tutor.new_game("No Thanks!", ["You", "Bo", "Cy"], seed=seed)
    while game.to_move:
        game.play("take")
    return game


def answered(learner):
    return [each.exercise for each in learner.attempts()]


def attempt(learner, name="a"):
    learner.add_attempt(SimpleNamespace(id=name, game="G", rules=("nt.tie",)), TryResult.RIGHT)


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


def test_reading_creates_nothing(store, tutor_home):
    guest = store.chosen
    assert (guest.name, guest.shown_name, guest.attempts(), guest.games.all()) == (
        "Guest",
        "",
        [],
        [],
    )
    assert (guest.place("a").get(), guest.place("a").put(None), store.notices()) == (None, None, [])
    assert not list(tutor_home.iterdir())


def test_each_learner_has_their_own_progress_whatever_their_name(store):
    names = ["Zoë", "../CON", "<b>'x\"</b>", "李"]
    for name in names:
        attempt(store.named(name), name)
    store.choose(store.named("  ZOE\u0308 "))
    assert (anew(store).chosen.name, answered(anew(store).chosen)) == ("Zoë", ["Zoë"])
    assert sorted(store.names().values()) == sorted(["Guest", *names])
    for bad in ("x" * 41, ""):
        with pytest.raises(TutorError):
            store.named(bad)


def test_a_rename_changes_the_label_and_frees_the_name(store):
    ann, other = store.named("Ann"), anew(store)
    attempt(ann)
    other.choose(ann)
    store.rename(ann, "Anna")
    assert (other.chosen.name, answered(other.named("anna"))) == ("Anna", ["a"])
    assert answered(store.named("Ann")) == []
    with pytest.raises(TutorError, match="already"):
        store.rename(ann, "ANN")


def test_every_save_changes_the_revision_even_if_the_files_time_and_size_stay(store):
    place, other, seen = store.chosen.place("sandbox"), anew(store), []
    for number in range(5):
        place.put({"n": number})
        os.utime(store.path, (0, 0))
        seen.append((store.revision, other.revision))
        assert other.chosen.place("sandbox").get() == {"n": number}
        assert seen[-1] == (store.revision, other.revision)
    assert [len(set(each)) for each in zip(*seen, strict=True)] == [5, 5]


def test_reading_after_ones_own_save_opens_no_connection(store, monkeypatch):
    for name in "ab":
        attempt(store.chosen, name)
    monkeypatch.setattr(sqlite, "connect", None)
    assert (answered(store.chosen), store.chosen.place("a").get()) == (["a", "b"], None)


def test_answers_are_read_afresh_when_the_file_is_another(store):
    attempt(store.chosen, "a")
    earlier = store.path.read_bytes()
    attempt(store.chosen, "b")
    assert answered(store.chosen) == ["a", "b"]
    store.path.write_bytes(earlier)
    for name in "cd":
        attempt(anew(store).chosen, name)
    assert answered(store.chosen) == ["a", "c", "d"]


def test_what_a_fast_clock_saved_is_not_in_the_future(store, monkeypatch):
    for now, name in [(100.0, "a"), (9e9, "b"), (200.0, "c")]:
        monkeypatch.setattr(time, "time", lambda now=now: now)
        attempt(store.chosen, name)
        store.chosen.place("game", name).put({})
    assert [each.time for each in store.chosen.attempts()] == [100, 100, 200]
    assert [each.name for each in store.chosen.places("game")] == ["c", "a", "b"]


def test_half_a_surrogate_pair_is_saved(store):
    attempt(store.chosen, "a\ud83d")
    store.chosen.place("notes", "\ud83d").put({"text": "\ud83d"})
    assert anew(store).chosen.place("notes", "\ud83d").get() == {"text": "\ud83d"}
    assert (saved(store), store.notices()) == (["a?"], [])


def test_only_bookmarks_are_ever_dropped_and_a_cleared_place_leaves_no_row(store, monkeypatch):
    monkeypatch.setattr(places, "MOST_BOOKMARKS", 2)
    ann, bo = store.named("Ann"), store.named("Bo")
    bo.place("sandbox", "his").put({})
    for name in "abcd":
        for kind in ("sandbox", "game", "notes"):
            ann.place(kind, name).put({"name": name})
    ann.place("game", "b").put(None)
    with closing(sqlite3.connect(store.path)) as file:
        rows = file.execute("SELECT group_concat(name, '') FROM places GROUP BY kind").fetchall()
    assert [sorted(names) for (names,) in rows] == [[*"acd"], [*"abcd"], [*"cdhis"]]


def test_only_one_can_claim_and_loses_nothing_of_their_own(store):
    store.nobody.place("notes", "n").put({"by": "nobody"})
    ann, bo = store.named("Ann"), anew(store).named("Bo")
    ann.place("notes", "n").put({"by": "Ann"})
    assert len(bo.unclaimed("notes")) == 1
    assert (ann.claim("notes", "n"), bo.claim("notes", "n")) == (True, False)
    assert {each.name: each.memory["by"] for each in ann.places("notes")} == {
        "n": "nobody",
        "n earlier 1": "Ann",
    }
    assert bo.unclaimed("notes") == bo.places("notes") == []


def test_keeping_a_game_again_changes_nothing_and_a_new_ending_replaces_it(store):
    ann, bo = store.named("Ann").games, store.named("Bo").games
    for games in (ann, bo):
        assert games.keep(finished(), "You", ["casual"], [1], "id") == "id"
    (kept,) = ann.all()
    ann.set_report(kept, PlayReport([]))
    judged, revision = ann.all(), store.revision
    ann.keep(finished(), "You", ["casual"], [1], "id")
    assert ann.keep(finished(), "You", replacing="played on", whole=False) == "id"
    assert (ann.all(), store.revision) == (judged, revision)
    assert judged[0].report is not None
    ann.keep(finished(2), "You", replacing="id", whole=False)
    ann.set_report(kept, judged[0].report)
    assert [(each.id, each.place, each.report) for each in ann.all()] == [("id", 0, None)]
    ann.delete("id")
    assert (ann.all(), len(bo.all())) == ([], 1)


def test_a_deleted_game_is_in_no_file(store, tutor_home):
    key = store.chosen.games.keep(finished()).encode()
    assert key in store.path.with_suffix(".backup").read_bytes()
    store.chosen.games.delete(key.decode())
    assert not any(key in file.read_bytes() for file in tutor_home.iterdir())


def test_many_learners_on_many_threads_keep_their_own(store):
    def work(name):
        learner = store.named(name)
        for number in range(10):
            attempt(learner, name)
            learner.place("sandbox").put({name: number})
        return answered(learner), learner.place("sandbox").get()

    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(work, "abcdef")) == [([n] * 10, {n: 9}) for n in "abcdef"]
    assert len(saved(store)) == 60


@pytest.mark.parametrize("damaged", [False, True])
def test_two_processes_at_once_lose_nothing(store, tutor_home, damaged):
    if damaged:
        store.path.write_bytes(b"rubbish" * 999)
    told = [line for each in writers("ab", 30) for line in each.communicate()[0].split()]
    assert len(told) == 60
    assert sorted(answered(store.named("Ann"))) == sorted(told)
    assert len(list(tutor_home.glob("*damaged*"))) == damaged


def test_a_name_that_another_notebook_adds_at_the_same_moment_is_one_learner(store):
    def names_and_then_the_other_adds():
        names = Store.names(store)
        attempt(anew(store).named("Ann"), "theirs")
        del store.names
        return names

    store.names = names_and_then_the_other_adds
    attempt(store.named("Ann"), "ours")
    assert list(anew(store).names().values()) == ["Ann", "Guest"]
    assert answered(anew(store).named("Ann")) == ["theirs", "ours"]


def test_a_process_killed_while_it_writes_loses_no_finished_attempt(store):
    done = []
    for number in range(8):
        (process,) = writers([f"run{number}"], 10**6)
        done.append(process.stdout.readline().strip())
        time.sleep(number * 0.0013)
        process.kill()
        done += process.stdout.read().split("\n")[:-1]
        process.communicate()
        for each in (store, anew(store)):
            assert set(answered(each.named("Ann"))) >= set(done)
            assert each.notices() == []


def overwrite_page(data, page):
    return data[: page * 4096] + b"\xff" * 4096 + data[(page + 1) * 4096 :]


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 50,
        lambda data: data[:5000],
        lambda data: data.replace(b"CREATE TABLE tests", b"\xff\xfeEATE TABLE tests"),
        lambda data: overwrite_page(data, 4),
    ],
)
def test_a_damaged_file_is_set_aside_whole_and_its_backup_restored(store, damage, running):
    attempt(store.chosen)
    made = time.localtime(store.path.with_suffix(".backup").stat().st_mtime)
    broken = damage(store.path.read_bytes())
    store.path.with_suffix(".broken").write_bytes(broken)
    store.path.with_suffix(".broken").replace(store.path)
    store = store if running else anew(store)
    attempt(store.chosen, "b")
    (aside,), (notice,) = store.path.parent.glob("*damaged*"), store.notices()
    assert aside.read_bytes() == broken
    assert aside.name in notice
    assert time.strftime("from %Y-%m-%d %H:%M was restored, with 1 answer and 0", made) in notice
    assert (saved(store), answered(store.chosen), store.notices()) == (["a", "b"], ["a", "b"], [])


def test_answers_that_damage_hides_from_an_index_come_back_from_the_backup(store):
    attempt(store.chosen)
    before, _, after = store.path.read_bytes().rpartition(b"guest")  # the index is the later page
    store.path.write_bytes(before + b"quest" + after)
    store = anew(store)
    assert answered(store.chosen) == ["a"]
    assert "was restored, with 1 answer" in store.notices()[0]


def test_the_journal_of_a_lost_file_is_not_played_into_its_restored_backup(store):
    attempt(store.chosen, "a")
    store.chosen.place("notes").put({"text": "x" * 50_000})
    journal = Path(f"{store.path}-journal")
    with closing(sqlite3.connect(store.path)) as killed:
        killed.execute("PRAGMA cache_size = 1")  # so that it writes before it commits
        killed.execute("UPDATE places SET memory = memory || memory")
        left = journal.read_bytes()
    store.path.unlink()
    journal.write_bytes(left)
    store = anew(store)
    assert (answered(store.chosen), len(store.notices())) == (["a"], 1)
    with closing(sqlite3.connect(store.path)) as restored:
        assert restored.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert not list(store.path.parent.glob("*damaged*"))


def test_without_a_backup_the_notice_counts_what_was_kept_and_a_lost_name_finds_it(store):
    for name in "ab":
        attempt(store.named("Ann"), name)
    store.path.with_suffix(".backup").unlink()
    store.path.write_bytes(overwrite_page(store.path.read_bytes(), 1))
    store = anew(store)
    assert list(store.names().values()) == ["Guest"]
    assert "could still read 2 answers" in store.notices()[0]
    assert answered(store.named("Ann")) == ["a", "b"]


def test_an_emptied_file_gives_one_notice(store):
    store.path.touch()
    assert store.chosen.attempts() == []
    assert "was empty" in store.notices()[0]
    assert store.notices() == anew(store).notices() == []


def test_a_damaged_file_that_windows_holds_open_is_left_alone(store, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "The file is being used by another process")

    monkeypatch.setattr(Path, "rename", refuse)
    store.path.write_bytes(b"rubbish" * 99)
    attempt(store.chosen)
    assert "cannot be moved" in store.notices()[0]
    assert (store.path.read_bytes(), answered(store.chosen)) == (b"rubbish" * 99, ["a"])


def test_a_newer_format_is_left_alone_and_unread(store):
    attempt(store.chosen, "newer")
    with closing(sqlite3.connect(store.path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before, store = store.path.read_bytes(), anew(store)
    attempt(store.chosen)
    assert "upgrade" in store.notices()[0]
    assert (store.path.read_bytes(), answered(store.chosen)) == (before, ["a"])


@contextmanager
def locked(store, monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE", 0.01)
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield "locked"


@contextmanager
def refusing(monkeypatch, pragma):
    def connect(path, *more):
        connection = real(path, *more)
        if path != ":memory:":
            connection.execute(f"PRAGMA {pragma}")
        return connection

    real = sqlite.connect
    with monkeypatch.context() as patch:
        patch.setattr(sqlite, "connect", connect)
        yield


@contextmanager
def read_only(_store, monkeypatch):
    with refusing(monkeypatch, "query_only = ON"):
        yield "read-only"


@contextmanager
def full(_store, monkeypatch):
    with refusing(monkeypatch, "max_page_count = 1"):
        yield "the disk is full"


@contextmanager
def unplugged(store, monkeypatch):
    def no_drive(*_, **__):
        raise OSError(errno.ENOENT, "No such file or directory")

    away = store.path.parent.rename(store.path.parent.with_suffix(".away"))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "mkdir", no_drive)
        yield "out of reach"
    away.rename(store.path.parent)


@pytest.mark.parametrize("trouble", [locked, read_only, full, unplugged])
def test_everything_waits_in_memory_and_is_read_from_there(store, monkeypatch, trouble):
    def seen(store):
        ann = store.chosen
        kept = [each.id for each in ann.games.all()]
        return ann.name, answered(ann), [each[::2] for each in ann.places("game")], kept

    store.choose(ann := store.named("Ann"))
    attempt(ann)
    ann.place("game", "old").put({})
    ann.games.keep(finished(), replacing="old")
    wanted = ("Anna", ["a", "b"], [("new", {"moves": "x" * 9000})], ["new"])
    with trouble(store, monkeypatch) as cause:
        before = store.revision
        ann.place("game", "new").put({"moves": "y" * 9000})
        ann.place("game", "new").put({"moves": "x" * 9000})
        attempt(ann, "b")
        ann.place("game", "old").put(None)
        ann.games.keep(finished(2), replacing="new")
        ann.games.delete("old")
        store.rename(ann, "Anna")
        assert seen(store) == wanted
        assert store.revision != before
        assert cause in store.notices()[0]
    attempt(anew(store).named("Bo"), "his")
    assert (seen(store), answered(store.named("Bo"))) == (wanted, ["his"])
    monkeypatch.setattr(store_module, "LOOK_EVERY", -1)
    assert store.revision != before
    assert (seen(anew(store)), store.notices()) == (wanted, [])


def test_a_file_that_could_not_be_read_for_a_moment_is_read_again(store, monkeypatch):
    attempt(store.chosen)
    real, later = sqlite.connect, anew(store)
    with monkeypatch.context() as patch:
        patch.setattr(sqlite, "connect", lambda *_: real(store.path / "nowhere"))
        assert (answered(later.chosen), "cannot be read" in later.notices()[0]) == ([], True)
    monkeypatch.setattr(store_module, "LOOK_EVERY", -1)
    assert later.revision
    assert (answered(later.chosen), later.notices()) == (["a"], [])


def test_a_folder_that_cannot_be_made_is_tried_again(tutor_home):
    (tutor_home / "file").touch()
    store = Store(tutor_home / "file" / "home")
    attempt(store.chosen)
    assert "not being saved" in store.notices()[0]
    (tutor_home / "file").unlink()
    attempt(store.chosen, "b")
    assert (saved(store), store.notices()) == (["a", "b"], [])


def test_work_in_a_file_that_was_locked_from_the_start_is_not_saved_over(store, monkeypatch):
    store.named("Ann").place("notes", "n").put({"text": "earlier"})
    with locked(store, monkeypatch):
        later = anew(store)
        place = later.named("Ann").place("notes", "n")
        for text in ("l", "later"):
            place.put({"text": text})
    attempt(later.chosen)
    assert [each.memory["text"] for each in store.named("Ann").places("notes")] == [
        "later",
        "earlier",
    ]


def test_work_on_a_drive_that_was_away_from_the_start_is_not_saved_over(store, monkeypatch):
    store.nobody.place("editor").put({"text": "earlier"})
    with unplugged(store, monkeypatch):
        later = anew(store)
        for text in ("l", "later"):
            later.nobody.place("editor").put({"text": text})
    attempt(later.chosen)
    assert [each.memory["text"] for each in store.nobody.places("editor")] == ["later", "earlier"]
