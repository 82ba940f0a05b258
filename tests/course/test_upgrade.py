"""Data folders of earlier releases. The tests that play an old kernel write its files by hand."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.course.test_store import answered, attempt, overwrite_page, refusing
from tutor.course.learner import store as store_module
from tutor.course.learner.store import Store
from tutor.course.learner.upgrade import reading
from tutor.course.lessons.demos import demo_id
from tutor.course.progress import revision
from tutor.course.progress.standing import steps_of
from tutor.course.training.puzzles import read_puzzle
from tutor.course.training.report import PlayReport

FIXTURES = Path(__file__).parents[1] / "fixtures"
KINDS = [
    *("example", "sandbox", "guess", "milestone", "bookmark", "game", "guided"),
    *("notes", "real table", "editor", "work"),
]
GAME = "unfinished/2752b88686847fa5/67f0b27514ce877a.game"
NOTES = "unsaved-notes/405840485e7346519428748d06fecf9c.json"
WORK = "assignments/b98d10ba5d276ffc273a9f43/8899aabbccddeeff.json"
UPGRADER = """
import os, sys, sqlite3
from tutor.course.learner import store
from tutor.course.learner.upgrade import merging
left, real = int(sys.argv[1]), sqlite3.connect
def count(statement):
    global left
    if (left := left - 1) == 0:
        os._exit(9)
def connect(path, *more, **named):
    connection = real(path, *more, **named)
    if "learners" in str(path):
        connection.set_trace_callback(count)
    return connection
sqlite3.connect = connect
print(flush=True)
sys.stdin.readline()
store.home_store()
"""


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It is later than all in the fixtures, and moves on whenever it is read."""
    ticks = iter(range(1_900_000_000, 2_000_000_000))
    monkeypatch.setattr(time, "time", lambda: float(next(ticks)))


def released(folder):
    shutil.copytree(FIXTURES / "homes/a879be9", folder, dirs_exist_ok=True)
    for number, path in enumerate(sorted(folder.rglob("*.*"))):
        os.utime(path, (0, 1_700_000_000 + number))
    return folder


@pytest.fixture
def home(tutor_home):
    return released(tutor_home)


@pytest.fixture
def whole(tmp_path):
    return everything(Store(released(tmp_path)))


def everything(store):
    found = {"chosen": store.chosen.name, "names": list(store.names().values())}
    for each in (store.nobody, *map(store.learner, store.names())):
        logs = each.own_exercises(), each.final_results(), each.puzzle_results()
        found[each.id, "answers"] = each.attempts(), logs, each.found_puzzles()
        found[each.id, "games"] = each.games.all()
        found |= {(each.id, kind): each.places(kind) for kind in KINDS}
    return found


def memories(learner, kind):
    return {each.name: each.memory for each in learner.places(kind)}


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as file, file:
        return file.execute(statement, values).fetchall()


def old_answer(home, exercise, key="zoë"):
    insert = "INSERT INTO attempts VALUES (?, ?, 'No Thanks!', ?, '', 'exercise', 'right', 'null')"
    sql(home / "progress.sqlite", insert, key, time.time(), exercise)


def old_edit(path, more="\n"):
    path.write_text(path.read_text("utf-8") + more, "utf-8")
    os.utime(path, (0, time.time()))


def test_all_that_the_release_stored_arrives_and_its_files_stay(home):
    def files():
        return {path: path.read_bytes() for path in home.rglob("*.*") if path.stem != "learners"}

    def text(name):
        return (home / name).read_text("utf-8")

    before, store = files(), Store(home)
    zoe, nobody = store.chosen, store.nobody
    assert (zoe.name, list(store.names().values())) == ("Zoë", ["Bob", "Cy", "Guest", "Zoë"])
    assert [answered(store.named(name)) for name in ("Guest", "Bob")] == [
        ["series-join"],
        ["series-gap"],
    ]
    old = sql(home / "progress.sqlite", "SELECT time, result FROM attempts WHERE learner = 'zoë'")
    assert [(each.time, each.result) for each in zoe.attempts()] == old
    answers = sql(store.path, "SELECT answer FROM attempts WHERE exercise = 'forced-take'")
    assert answers == [("2",), ("1",)]
    assert [each.id for each in revision.session(zoe, time.time())] == ["forced-take", "format-1"]
    assert zoe.final_results()[0][1:] == ("No Thanks!", 12, 13, ("nt.tie",))
    assert (len(zoe.puzzle_results()), len(zoe.found_puzzles())) == (1, 1)
    (kept,) = zoe.games.all()
    assert [(kept.id, kept.time)] == sql(home / "games.sqlite", "SELECT id, time FROM games")
    assert (kept.player, kept.place, kept.rivals, kept.played.to_move) == (
        "You",
        3,
        ("casual",),
        None,
    )
    assert sql(store.path, "SELECT coach, report FROM games") == sql(
        home / "games.sqlite", "SELECT coach, report FROM reports"
    )

    shipped = demo_id("No Thanks!", "Ann owns 20; offer 21 with 3 counters", "Ann takes")
    assert memories(zoe, "example") == {
        shipped: {"step": 2},
        "example: b50413ab1536cf57": {"step": 1},
    }
    assert memories(zoe, "sandbox") == {
        "score [('cards', '13 15 16'), ('counters', 5)]": {"clicks": ["card:14"]}
    }
    assert memories(zoe, "guess") == {"starting-a-chain": {"guessed": 1}}
    assert steps_of("No Thanks!", zoe)[0].stars == 1
    assert steps_of("Last One", store.named("Cy"))[0].stars == 3
    (game,) = zoe.places("game")
    first, second, line, *rest = text(GAME).splitlines(keepends=True)
    table = json.loads(line.removeprefix("table memory: "))
    assert game.memory == {"record": "".join([first, second, *rest]), "table": table}
    assert game.time == (home / GAME).stat().st_mtime
    assert zoe.place("guided", "No Thanks!").get()["table"]["done"] == 3

    assert {"format": 1, **zoe.unclaimed("notes")[0].memory} == json.loads(text(NOTES))
    assert memories(nobody, "real table") == {
        "No Thanks!": {"pad": text("real-table/no-thanks.game")},
        "No Thanks! earlier 1": {"pad": text("real-table/no-thanks earlier.game")},
        "Last One": {"pad": text("real-table/last-one.json")},
    }
    draft = {"draft": text("editor/draft.json"), "file": text("editor/draft-file.json")}
    assert memories(nobody, "editor") == {"": draft}
    assert memories(nobody, "work") == {"085a1d93b6eb538b 8899aabbccddeeff": {"work": text(WORK)}}

    assert ["add it again" in notice for notice in store.notices()] == [True]
    assert len(store.named("di").places("game")) == 1
    assert (files(), Store(home).notices()) == (before, [])


def test_the_first_releases_files_open_for_ever(tutor_home):
    shutil.copy(FIXTURES / "course/progress-1.sqlite", tutor_home / "progress.sqlite")
    (tutor_home / GAME).parent.mkdir(parents=True)
    record = "game: No Thanks!\nplayers: You, Bo, Cy\nformat: 1\nseed: 7\n\ncard 16\nYou pass\n"
    (tutor_home / GAME).write_text(record)
    store = Store(tutor_home)
    zoe = store.chosen
    assert list(store.names().values()) == ["Guest", "Zoë"]
    assert [each[2:] for each in zoe.attempts()] == [
        ("series-join", ("nt.series",), "exercise", "wrong"),
        ("series/1/7", ("nt.series",), "drill", "right"),
    ]
    assert zoe.final_results()[0][1:] == ("No Thanks!", 12, 13, ("nt.tie",))
    due = revision.session(zoe, now=float("inf"))
    assert [each.id for each in due] == ["series-join", "there-and-back"]
    assert [each.memory for each in zoe.places("game")] == [{"record": record, "table": {}}]
    assert store.notices() == []


def test_released_puzzle_results_and_judged_games_open_for_ever(tutor_home):
    shutil.copy(FIXTURES / "course/progress-2.sqlite", tutor_home / "progress.sqlite")
    shutil.copy(FIXTURES / "games/games-1.sqlite", tutor_home / "games.sqlite")
    store = Store(tutor_home)
    assert store.chosen.puzzle_results() == [("No Thanks!", "abc", "lap", 1000, True, 0)]
    assert [read_puzzle(text).game for text in store.chosen.found_puzzles()] == ["No Thanks!"]
    (kept,) = store.named("Zoë").games.all()
    assert (kept.played.to_move, store.notices()) == (None, [])
    assert PlayReport.loads(*sql(store.path, "SELECT report FROM games")[0]).decisions


def test_a_guess_that_was_never_shipped_is_kept_under_its_old_name(tutor_home):
    path = shutil.copy(FIXTURES / "course/bookmarks-1.sqlite", tutor_home / "bookmarks.sqlite")
    sql(path, "INSERT INTO bookmarks VALUES ('zoë', 'guess: odd', 1.0, 'Always')")
    zoe = Store(tutor_home).named("ZOË")
    assert (zoe.name, memories(zoe, "guess")) == ("Zoë", {"gaps": {"guessed": 2}})
    assert memories(zoe, "bookmark") == {"guess: odd": {"text": "Always"}}


def test_format_1_of_the_learners_file_opens_for_ever(tutor_home, whole):
    shutil.copy(FIXTURES / "homes/learners-1.sqlite", tutor_home / "learners.sqlite")
    store = Store(tutor_home)
    assert (everything(store), store.notices()) == (whole, [])


@pytest.mark.parametrize("upgraded", [False, True])
def test_a_later_start_or_a_fresh_one_does_not_load_the_upgrade(tutor_home, upgraded):
    if upgraded:
        Store(released(tutor_home))
    code = "import sys, tutor.course.learner.store as s; s.home_store().chosen; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert ("learner.store" in loaded, "learner.upgrade" in loaded) == (True, False)


def upgraders(*statements):
    """Each dies at so many statements on the learners' files, as if it were killed."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    all = [subprocess.Popen([sys.executable, "-c", UPGRADER, str(n)], **pipes) for n in statements]
    for process in all:
        process.stdout.readline()
    for process in all:
        process.stdin.close()
    for process in all:
        process.stdout.close()
    return [process.wait() for process in all]


@pytest.mark.parametrize("statement", [12, 45, 90, 140, 185])
def test_a_kill_part_way_loses_nothing_and_doubles_nothing(home, whole, statement):
    assert upgraders(statement) == [9]
    assert everything(Store(home)) == whole


def test_kernels_that_upgrade_at_once_bring_everything_once(home, whole):
    assert upgraders(0, 0, 0) == [0, 0, 0]
    assert everything(Store(home)) == whole


def test_a_copy_of_the_folder_brings_nothing_twice(home, whole, tmp_path):
    Store(home)
    copy = shutil.copytree(home, tmp_path / "copy", copy_function=shutil.copy)
    assert everything(Store(copy)) == whole


def test_in_a_read_only_folder_everything_is_there_and_is_saved_later(home, whole, monkeypatch):
    with refusing(monkeypatch, "query_only = ON"):
        store = Store(home)
        assert everything(store) == whole
        assert "not being saved" in store.notices()[-1]
    store.choose(store.chosen)
    shutil.rmtree(home / "unfinished")
    assert everything(Store(home)) == whole


def test_an_old_kernels_answers_arrive_once_in_order_for_a_renamed_learner(home, monkeypatch):
    store = Store(home)
    store.rename(zoe := store.chosen, "Zed")
    namesake = store.named("Zoë")
    old_answer(home, "first")
    attempt(zoe, "second")
    old_answer(home, "third")
    old_answer(home, "hers", key="eve")
    assert answered(zoe)[2:] == ["second"]
    monkeypatch.setattr(store_module, "LOOK_EVERY", -1)
    assert store.revision
    old_answer(home, "fourth")
    Store(home)
    assert (zoe.name, answered(zoe)[2:]) == ("Zed", ["first", "second", "third", "fourth"])
    assert (answered(namesake), answered(store.named("Eve"))) == ([], ["hers"])


def test_whoever_was_chosen_last_is_chosen_wherever_that_was(home):
    store = Store(home)
    store.choose(store.named("Cy"))
    old_answer(home, "a")
    assert Store(home).chosen.name == "Cy"
    sql(home / "progress.sqlite", "INSERT INTO learners VALUES ('bob', ?, 'Bob')", time.time())
    assert Store(home).chosen.name == "Bob"


def test_an_old_kernels_changes_reach_what_is_untouched(home):
    zoe = Store(home).chosen
    old_edit(home / GAME, "# more\n")
    sql(home / "bookmarks.sqlite", "UPDATE bookmarks SET place = 'card:3' WHERE name LIKE 'sand%'")
    sql(home / "games.sqlite", "UPDATE games SET place = 1, time = ?", time.time())
    (home / NOTES).unlink()
    Store(home)
    assert [each.memory["record"][-7:] for each in zoe.places("game")] == ["# more\n"]
    assert zoe.places("sandbox")[0].memory == {"clicks": ["card:3"]}
    assert ([each.place for each in zoe.games.all()], zoe.unclaimed("notes")) == ([1], [])
    (home / GAME).unlink()
    assert Store(home).chosen.places("game") == []


def test_nothing_comes_back_that_was_finished_deleted_claimed_or_moved_on_from(home):
    store = Store(home)
    zoe = store.chosen
    sql(home / "bookmarks.sqlite", "UPDATE bookmarks SET place = '5', time = ?", time.time())
    old_edit(home / WORK)
    for name in memories(zoe, "example"):
        zoe.place("example", name).put({"step": 0})
    store.nobody.place("work", *memories(store.nobody, "work")).put({"work": "later"})
    zoe.place("game", *memories(zoe, "game")).put(None)
    zoe.games.delete(zoe.games.all()[0].id)
    assert zoe.claim("notes", *memories(store.nobody, "notes"))
    old_edit(home / GAME)
    os.utime(home / NOTES)
    sql(home / "games.sqlite", "UPDATE reports SET report = ''")
    Store(home)
    assert zoe.places("game") == zoe.games.all() == zoe.unclaimed("notes") == []
    assert list(memories(zoe, "example").values()) == [{"step": 0}] * 2
    assert list(memories(store.nobody, "work").values()) == [{"work": "later"}]


@pytest.mark.parametrize("kind", ["editor", "real table"])
def test_what_an_old_kernel_writes_after_a_claim_is_offered_again(home, kind):
    file, name, part = {
        "editor": ("editor/draft.json", "", "draft"),
        "real table": ("real-table/no-thanks.game", "No Thanks!", "pad"),
    }[kind]
    zoe = Store(home).chosen
    assert zoe.claim(kind, name)
    hers = zoe.place(kind, name).get()
    old_edit(home / file, "# more\n")
    assert Store(home).nobody.place(kind, name).get()[part] == hers[part] + "# more\n"
    assert zoe.place(kind, name).get() == hers


def test_a_game_that_goes_on_in_both_kernels_is_kept_both_ways(home):
    zoe = Store(home).chosen
    (name,) = memories(zoe, "game")
    zoe.place("game", name).put({"record": "hers"})
    for more in ("# a\n", "# b\n"):
        old_edit(home / GAME, more)
        Store(home)
    assert {name: each["record"][-4:] for name, each in memories(zoe, "game").items()} == {
        name: "hers",
        f"{name} earlier 1": "# b\n",
    }


@pytest.mark.parametrize("claimed", [False, True])
def test_a_new_game_at_an_old_kernels_real_table_is_a_new_one(home, claimed):
    store, pad = Store(home), home / "real-table/no-thanks.game"
    if claimed:
        store.chosen.claim("real table", "No Thanks!")
    pad.rename(pad.with_stem("no-thanks earlier 2"))
    pad.write_text("the third")
    os.utime(pad, (0, time.time()))
    pads = memories(Store(home).nobody, "real table")
    assert pads["No Thanks!"] == {"pad": "the third"}
    assert ("No Thanks! earlier 2" in pads, len(pads)) == (not claimed, 4 - claimed)


def test_tidying_the_old_files_away_loses_nothing(home, whole):
    Store(home)
    for name in ("unfinished", "unsaved-notes"):
        shutil.rmtree(home / name)
    old_answer(home, "a", key="eve")
    assert {key: value for key, value in whole.items() if key != "names"}.items() <= (
        everything(Store(home)).items()
    )


@pytest.mark.parametrize("content", [b"", b"\xff\0rubbish" * 99, b"[]"])
@pytest.mark.parametrize(
    ("name", "lost"),
    [
        ("games.sqlite", {"games"}),
        (GAME, {"game"}),
        (NOTES, {"notes"}),
        (WORK, {"work"}),
    ],
)
def test_a_damaged_file_is_told_of_once_and_costs_no_other(home, whole, name, lost, content):
    (home / name).write_bytes(content)
    store = Store(home)
    assert {key[1] for key, value in everything(store).items() if value != whole[key]} == lost
    assert sum(Path(name).name in notice for notice in store.notices()) == 1
    assert ((home / name).read_bytes(), Store(home).notices()) == (content, [])


def test_a_damaged_progress_file_gives_what_can_be_read(home):
    path = home / "progress.sqlite"
    path.write_bytes(overwrite_page(path.read_bytes(), 1))  # the names
    store = Store(home)
    assert "progress.sqlite" in store.notices()[0]
    assert answered(store.named("Zoë")) == ["forced-take"] * 2


def test_a_file_of_an_unknown_format_is_not_misread(home):
    sql(home / "games.sqlite", "PRAGMA user_version = 2")
    store = Store(home)
    assert (store.chosen.games.all(), "has format 2" in store.notices()[0]) == ([], True)


def test_a_locked_file_is_brought_over_when_it_is_free(home, whole, monkeypatch):
    monkeypatch.setattr(reading, "_PATIENCE", 0)
    monkeypatch.setattr(store_module, "LOOK_EVERY", -1)
    sql(home / "progress.sqlite", "UPDATE learners SET name = 'ZoË' WHERE learner = 'zoë'")
    with closing(sqlite3.connect(home / "progress.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        store = Store(home)
        assert (len(store.named("Zoë").games.all()), store.named("Zoë").attempts()) == (1, [])
        assert store.revision
        assert sum("is locked" in notice for notice in store.notices()) == 1
    assert store.revision
    assert everything(store) == whole | {"chosen": "ZoË", "names": ["Bob", "Cy", "Guest", "ZoË"]}
