import json
import shutil
import tracemalloc
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.simulated import (
    DEAL,
    RIGHT_MOVES,
    RIGHT_SUM,
    WRONG_SUM,
    assignment,
    class_folder,
    played,
    work,
)
from tutor import TutorError
from tutor.classroom import formats
from tutor.classroom.assignments.notebook import write_notebook
from tutor.classroom.assignments.work import Response, Work
from tutor.classroom.grading.grader import grade, set_mark, set_match
from tutor.classroom.grading.marking import Marker
from tutor.classroom.grading.matching import SET_ASIDE
from tutor.classroom.reports import insights


def totals(results):
    return [(row.name, row.total, row.status) for row in results.rows]


def marks(piece, *, test=True):
    return [(mark.points, mark.note) for mark in Marker(assignment(test=test)).marks(piece)]


def test_there_is_a_row_for_each_name_on_the_roster(tmp_path):
    works = work("lee ann"), work("Bo Ek", WRONG_SUM, moves=played()[:5]), work("Stranger")
    results = grade(class_folder(tmp_path, *works, roster=["Ann Lee", "Bo Ek", "Cy Ng"]))
    assert totals(results) == [
        ("Ann Lee", 10, "handed in"),
        ("Bo Ek", 3, "handed in"),
        ("Cy Ng", 0, "missing"),
        ("Stranger", 10, "unsure match"),
    ]
    assert results.percent(results.rows[1]) == 30
    assert results.remarks == ()


def test_a_test_counts_the_first_try_and_practice_any():
    piece = work("Ann", WRONG_SUM, RIGHT_SUM)
    assert marks(piece)[0] == (0, "wrong")
    assert marks(piece, test=False)[0] == (2, "right at try 2")


def test_moves_count_without_a_click_on_done():
    piece = replace(work("Ann"), responses={2: Response(moves=RIGHT_MOVES)})
    assert marks(piece) == [(0, "not answered"), (3, "right"), (0, "not played")]


def test_a_game_counts_for_finishing_and_not_for_winning():
    deals = [replace(DEAL, seed=seed) for seed in range(6)]
    outcomes = [deal.outcome(played(deal)) for deal in deals]
    assert {(each.finished, each.place, each.score > 0) for each in outcomes} == {
        (True, 1, False),
        (True, 2, True),
    }
    for level in ("beginner", "casual", "careful"):
        assert marks(work("Ann", moves=played(DEAL, level)))[2] == (5, "finished")


def test_a_legal_move_that_the_computer_would_not_make_is_refused(tmp_path):
    moves = played(replace(DEAL, level="beginner"))
    results = grade(class_folder(tmp_path, work("Ann", moves=moves)))
    assert results.rows[0].total == 5
    assert "not the move that the computer makes" in results.remarks[0].text


@pytest.mark.parametrize("moves", [played(replace(DEAL, seed=8)), (*played(), "draw"), ["x" * 999]])
def test_moves_from_elsewhere_earn_nothing(moves):
    points, note = marks(work("Ann", moves=moves))[2]
    assert points == 0 and note.startswith("move ")


def test_scores_typed_into_a_hand_in_change_nothing():
    content = json.loads(work("Ann", WRONG_SUM).dumps())
    content["total"] = content["responses"]["1"]["points"] = 99
    assert marks(Work.loads(json.dumps(content)))[0] == (0, "wrong")


def test_the_most_worked_on_repeat_counts_wherever_it_lies(tmp_path):
    early = work("Ann", moves=[], changes=2, saved="2031-01-01")
    late = work("ann", id=early.id, changes=9, saved="2020-01-01")
    results = grade(class_folder(tmp_path, early, late, late, early))
    assert totals(results) == [("ann", 10, "handed in")]
    assert [(each.file[-8], each.kind) for each in results.remarks] == [
        (number, "repeated") for number in "023"
    ]


def test_namesakes_are_not_a_repeat_and_the_teacher_says_which_is_which(tmp_path):
    works = work("Ann Lee", id="aaaa"), work("Ann Lee", WRONG_SUM, id="bbbb")
    folder = class_folder(tmp_path, *works)
    assert [row.name for row in grade(folder).rows] == ["Ann Lee (aaaa)", "Ann Lee (bbbb)"]
    (folder / "roster.csv").write_bytes(b"ID,Name\n1,Ann Lee\n2,Ann Lee")
    results = grade(folder)
    assert [row.status for row in results.rows] == ["may have handed in"] * 2 + ["unsure match"] * 2
    set_match(results, results.rows[3].hand_in, results.rows[0].learner.key)
    results = grade(folder)
    assert totals(results) == [("Ann Lee (1)", 8, "handed in"), ("Ann Lee (2)", 10, "handed in")]
    assert results.remarks == ()
    set_match(results, results.rows[1].hand_in, results.rows[0].learner.key)
    assert [row.total for row in grade(folder).rows] == [10, 8]


def test_a_copy_under_another_name_and_a_second_start_are_pointed_out(tmp_path):
    works = work("Ann", id="a"), work("Bo", id="a"), work("Cy", start=2)
    first, second = grade(class_folder(tmp_path, *works)).remarks
    assert "one piece of work under two names" in first.text
    assert "a namesake, or a second try" in second.text


def test_bad_files_are_named_and_stop_nothing(tmp_path):
    folder = class_folder(tmp_path, work("Ann"))
    good = work("Bo").dumps()
    files = {
        "cut.txt": (good[:-20], "damaged", "cut short"),
        "empty.handin": ("", "damaged", "cut short"),
        "deep": (good[:40] + '"a":' + "[" * 100_000, "damaged", "cut short"),
        "huge": (good + " " * (1 << 20), "damaged", "the limit is 1 MiB"),
        "newer": (good.replace('"format": 2', '"format": 3'), "damaged", "upgrade"),
        "other": (work("Bo", key=assignment(title="Monday")).dumps(), "foreign", "Monday"),
        "essay.txt": ("My summer", "unrelated", "not a hand-in"),
        "Bo.ipynb": (write_notebook(assignment()), "unrelated", "ask for the file"),
        "key.json": (assignment().dumps(formats.KEY), "check", "handed out by mistake"),
    }
    for name, (text, *_) in files.items():
        (folder / "hand-ins" / name).write_bytes(text.encode())
    results = grade(folder)
    assert totals(results) == [("Ann", 10, "handed in")]
    found = {each.file.removeprefix("hand-ins/"): each for each in results.remarks}
    assert found.keys() == files.keys()
    for name, (_, kind, cause) in files.items():
        assert found[name].kind == kind and cause in found[name].text


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


@given(JUNK)
def test_junk_anywhere_in_a_hand_in_is_refused_or_earns_nothing(junk):
    def spoilt(value):
        yield junk
        if isinstance(value, dict):
            yield from ({**value, key: each} for key in value for each in spoilt(value[key]))
        elif isinstance(value, list) and value:
            yield from ([each, *value[1:]] for each in spoilt(value[0]))

    marker = Marker(assignment())
    for content in spoilt(json.loads(work("Ann", moves=["draw"]).dumps())):
        try:
            marks = marker.marks(Work.loads(json.dumps(content)))
        except TutorError:
            continue
        assert sum(mark.points for mark in marks) <= 5


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_read_the_same_however_they_were_saved(tmp_path, encoding):
    folder = class_folder(tmp_path, work("Zoë"))
    for path in (folder / "answer-key.json", folder / "hand-ins" / "0.handin"):
        reordered = reversed(json.loads(path.read_bytes()).items())
        text = json.dumps(dict(reordered), indent=100, ensure_ascii=False)
        path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert totals(grade(folder)) == [("Zoë", 10, "handed in")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_a_hand_in_outlasts_a_mail_program(tmp_path, encoding, space):
    folder = class_folder(tmp_path, work("Zoë"))
    path = folder / "hand-ins" / "0.handin"
    path.write_bytes(path.read_text("ascii").replace(" ", space).encode(encoding))
    assert totals(grade(folder)) == [("Zoë", 10, "handed in")]


def test_no_encoding_is_guessed_for_files_as_the_tutor_wrote_them(tmp_path, monkeypatch):
    folder = class_folder(tmp_path, work("Zoë"))
    (folder / "hand-ins" / "photo.jpg").write_bytes(b"\xff\xd8\xff\xe0")
    monkeypatch.setattr("chardet.detect", None)
    results = grade(folder)
    assert totals(results) == [("Zoë", 10, "handed in")]
    assert [each.text for each in results.remarks] == ["it is not a hand-in"]


def test_the_key_must_be_there_whole_and_alone(tmp_path):
    folder = class_folder(tmp_path)
    key = folder / "answer-key.json"
    (folder / "other").write_bytes(assignment(title="Monday").dumps(formats.KEY).encode())
    assert grade(folder).assignment.title == "Friday"
    key.rename(folder / "renamed")
    with pytest.raises(TutorError, match="different keys"):
        grade(folder)
    (folder / "renamed").rename(key)
    (folder / "other").unlink()
    key.write_bytes(key.read_bytes()[:300])
    with pytest.raises(TutorError, match="answer-key.json.*damaged"):
        grade(folder)
    key.unlink()
    with pytest.raises(TutorError, match="there is no key"):
        grade(folder)


def test_an_override_outlasts_renaming_a_roster_and_a_new_hand_in(tmp_path):
    ann = work("Ann Lee", WRONG_SUM)
    folder = class_folder(tmp_path, ann)
    results = grade(folder)
    set_mark(results, results.rows[0], 1, 1.5)
    shutil.rmtree(folder / "hand-ins")
    (folder / "renamed").write_bytes(replace(ann, changes=5).dumps().encode())
    (folder / "roster.csv").write_bytes(b"Name\nBo Ek\nLee Ann")
    results = grade(folder)
    set_mark(results, results.rows[0], 3, 5)
    results = grade(folder)
    assert totals(results) == [("Bo Ek", 5, "missing"), ("Lee Ann", 9.5, "handed in")]
    set_mark(results, results.rows[1], 1, None)
    assert grade(folder).rows[1].total == 8
    for points in (-1, 2.5, float("nan")):
        with pytest.raises(TutorError, match="from 0 to 2"):
            set_mark(results, results.rows[1], 1, points)


def test_damaged_overrides_are_reported_and_kept(tmp_path):
    folder = class_folder(tmp_path, work("Ann"))
    (folder / "overrides.json").write_bytes(b"{half")
    results = grade(folder)
    assert [each.file for each in results.remarks] == ["overrides.json"]
    set_match(results, results.rows[0].hand_in, SET_ASIDE)
    assert (folder / "overrides set aside.json").read_bytes() == b"{half"
    assert grade(folder).rows == ()


def test_insights_count_first_tries(tmp_path):
    key = assignment(test=False)
    tries = {"A": [WRONG_SUM, RIGHT_SUM], "B": [WRONG_SUM], "C": [1], "D": [RIGHT_SUM]}
    works = [work(name, *sums, key=key) for name, sums in tries.items()]
    works[3].responses[3].moves.pop()
    results = grade(class_folder(tmp_path, *works, key=key))
    commonest, rarer = insights.wrong_answers(results)
    assert (commonest.learners, commonest.example.given, rarer.learners) == (2, WRONG_SUM, 1)
    assert {each.given: hands for each, hands in commonest.tally.items()} == {39: 2, 1: 1, 23: 1}
    rules, rows = insights.rule_shares(results)
    assert [rule.id for _, rule in rules] == ["nt.score", "lo.three"]
    assert (rows[0], rows[3]) == (("A", [(0, 1), (1, 1)]), ("D", [(1, 1), (1, 1)]))
    ((number, _, finished),) = insights.deal_results(results)
    assert (number, [name for name, _ in finished]) == (3, ["A", "B", "C"])


def test_many_large_archives_are_not_held_in_memory_together(tmp_path):
    folder = class_folder(tmp_path, work("Ann"))
    for number in range(12):
        with zipfile.ZipFile(folder / f"{number}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("a.json", b"{" + b"x" * (2 << 20))
    tracemalloc.start()
    try:
        results = grade(folder)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20 << 20
    assert [row.total for row in results.rows] == [10]


def test_work_past_the_folders_limit_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.classroom.grading.collecting.MOST_WORK", len(work("Ann").dumps()))
    (remark,) = grade(class_folder(tmp_path, work("Ann"), work("Bob"))).remarks
    assert remark.file == "hand-ins/1.handin" and "in all" in remark.text
