"""Grading, from the uploads to the gradebook."""

import io
import os
import zipfile
from functools import partial

import pytest

import tutor
from tests.classroom import simulated
from tests.classroom.importers import graded
from tests.classroom.simulated import WRONG_SUM, class_folder, work
from tests.classroom.test_platforms import moodle
from tests.driving import StandInDoor, click, control, enter, labels, markup, press, text, upload
from tutor.classroom import formats
from tutor.classroom.grading.grader import grade
from tutor.course.learner.store import home_store
from tutor.flows.grading import flow as grading
from tutor.flows.grading import report_pages
from tutor.flows.memory import Remembered

GRADEBOOK = "Download: Marks in my gradebook"


class Teacher(Remembered):
    """The screen, with its background work done after each action."""

    def __init__(self, folder=None, *, by_itself=False):
        self.door, nobody = StandInDoor(), home_store().nobody
        self.door.runs_by_itself = by_itself
        make = partial(grading.GradingFlow, self.door, nobody, folder, piles={})
        super().__init__(make, nobody.place("grading"))
        self.door.settle()

    def act(self, *arguments, **how):
        super().act(*arguments, **how)
        self.door.settle()

    def upload(self, key, files):
        super().upload(key, files)
        self.door.settle()

    @property
    def totals(self):
        return [(row.name, row.total) for row in self.flow.results.rows]


def hand_in(*arguments):
    return "x.handin", work(*arguments).dumps().encode()


def marking(tmp_path):
    screen = Teacher(class_folder(tmp_path, work("Ann", WRONG_SUM)))
    click(screen, "Ann, question 1: 0")
    return screen


def own_marks(screen):
    return [mark.override for mark in grade(screen.flow.results.folder).rows[0].marks]


def test_grading_from_uploads_alone():
    screen = Teacher()
    assert "There is no assignment yet" in text(screen) and "Add hand-ins" not in labels(screen)
    upload(screen, "Add a key", ("k.json", simulated.assignment().dumps(formats.KEY).encode()))
    upload(screen, "Add hand-ins", hand_in("Anne Lee", WRONG_SUM))
    upload(screen, "Add hand-ins", hand_in("Bo Ek"))
    upload(screen, "Add the roster", ("old.csv", b"Name\nSomebody Else"))
    upload(screen, "Add the roster", ("7b.csv", b"Name\nAnn Lee\nBo Ek"))
    with pytest.raises(tutor.TutorError, match=r'photo\.pdf" cannot be used'):
        upload(screen, "Add the roster", ("photo.pdf", b"%PDF"))
    click(screen, "It is Ann Lee", "Ann Lee, question 1: 0")
    enter(screen, "Points", "1")
    press(screen, "Save mark")
    again = Teacher()
    assert again.totals == [("Ann Lee", 9), ("Bo Ek", 10)]
    assert again.flow.results.remarks == ()
    press(again, "Download: Feedback pages")
    archive = zipfile.ZipFile(io.BytesIO(again.door.downloads["Friday - feedback.zip"]))
    assert "1 of 2 (given by the teacher)" in archive.read("Ann Lee.html").decode()
    click(again, "Names", "Undo: Anne Lee")
    assert "Whose is this?" in text(again)


def test_a_hand_in_is_given_to_somebody_else(tmp_path):
    screen = Teacher(class_folder(tmp_path, work("Anne Lee"), roster=["Ann Lee", "Bo Ek"]))
    click(screen, "Somebody else")
    with pytest.raises(tutor.TutorError, match="whom it belongs to"):
        press(screen, "Save match")
    enter(screen, "Belongs to", "Bo Ek")
    press(screen, "Save match")
    assert screen.totals == [("Ann Lee", 0), ("Bo Ek", 10)]


def test_a_roster_is_shown_asked_about_corrected_and_given_back(tmp_path):
    folder = class_folder(tmp_path)
    (folder / "roster.csv").write_bytes(b"Red,Ann Lee,Al Lee\nBlue,Bo Ek,Jo Ek\nPink,Cy Ng,Di Ng")
    screen = Teacher(folder)
    assert "Are these learners" in text(screen)
    for key in ("tab:roster", "roster:column:2", "roster:column:0", "roster:column:1"):
        screen.act(f"report/{key}")
    click(screen, "Leave out row 3")
    assert "Are these learners" not in text(screen)
    assert [row.name for row in grade(folder).rows] == ["Al Lee", "Jo Ek"]
    upload(screen, "Add hand-ins", hand_in("Bo Ek"))
    upload(screen, "Add the roster", ("new.csv", b"Name,Friday\nBo Ek,3\n"))
    assert ".old-rosters" in screen.door.said
    enter(screen, "Gradebook column", "B: Friday")
    press(screen, GRADEBOOK)
    assert screen.door.downloads["Friday - gradebook.csv"] == b"Name,Friday\nBo Ek,3\n"
    screen.door.answer()
    assert screen.door.downloads["Friday - gradebook.csv"] == b"Name,Friday\nBo Ek,10\n"


def test_the_encoding_is_shown_with_the_names_and_another_can_be_chosen(tmp_path):
    folder = class_folder(tmp_path, work("Michał Wąs"))
    (folder / "roster.csv").write_bytes("Name;ID\r\nAnn Lee;1\r\nMichał Wąs;2\r\n".encode("cp1250"))
    screen = Teacher(folder)
    assert "Are these names spelt rightly? Micha" in text(screen)
    click(screen, "Choose another encoding")
    assert control(screen, "Encoding").value != "cp1250"  # which is never guessed
    with pytest.raises(tutor.TutorError, match="not written in"):
        enter(screen, "Encoding", "UTF-8")
    enter(screen, "Encoding", "Windows-1250 (Central European)")
    again = Teacher(folder)
    assert again.totals == [("Ann Lee", 0), ("Michał Wąs", 10)]
    assert control(again, "Encoding").value == "cp1250" and "spelt" not in text(again)


def test_names_that_were_read_rightly_are_asked_about_once(tmp_path):
    folder = class_folder(tmp_path)
    (folder / "roster.csv").write_bytes("Name\nAnn Lee\nZoë Müller\n".encode("cp1252"))
    click(Teacher(folder), "They are right")
    assert "spelt" not in text(Teacher(folder))


def test_wrong_answers_are_projected_without_names(tmp_path):
    screen = Teacher(class_folder(tmp_path, work("Annika", WRONG_SUM)))
    click(screen, "Wrong answers", "Project mistake 1")
    screen = Teacher()
    assert "What is your score?" in text(screen) and "Annika" not in text(screen)
    press(screen, "Back to the report")
    assert "Project this" in text(screen)


def test_a_learners_game_can_be_replayed(tmp_path):
    screen = Teacher(class_folder(tmp_path, work("Ann")))
    click(screen, "Ann, question 2: 3")
    assert "Replay the game" not in labels(screen)
    press(screen, "Next question")
    press(screen, "Replay the game")
    assert "Ann, question 3" in text(screen) and "Save mark" not in labels(screen)
    press(screen, "Back to the report")
    assert "Question 3." in text(screen)


def test_a_folder_with_no_key_gets_a_message(tmp_path):
    assert "There is no key" in text(Teacher(tmp_path))


@pytest.mark.parametrize("typed", ["1.5", " 1,5 ", "１.５"])
@pytest.mark.parametrize("going_on", ["Save mark", "Next question", "Download: Marks as CSV"])
def test_a_mark_is_saved_when_it_is_entered(tmp_path, typed, going_on):
    screen = marking(tmp_path)
    enter(screen, "Points", typed)
    press(screen, going_on)
    assert own_marks(screen) == [1.5, None, None]
    assert all(b"Ann,1.5" in each for each in screen.door.downloads.values())


def test_the_click_that_leaves_a_typed_mark_counts(tmp_path):
    screen = marking(tmp_path)
    (stamp,) = [part.stamp for part in screen.frame().walk() if "section" in part.regions]
    enter(screen, "Points", "1")
    screen.act("report/tab:games", stamp=stamp)
    assert own_marks(screen) == [1, None, None] and "1 of 1 finished" in text(screen)


def test_half_a_mark_outlasts_a_reload_and_is_no_mark(tmp_path):
    enter(marking(tmp_path), "Points", "1")
    screen = Teacher()
    screen.refresh()
    screen.act("junk")
    enter(screen, "Or the path of another folder", "..")
    assert control(screen, "Points").value == "1" and "are not saved until" in text(screen)
    assert own_marks(screen) == [None] * 3
    press(screen, "Use the tutor's mark")
    assert control(screen, "Points").value == "0" and own_marks(screen) == [None] * 3


def test_typing_neither_grades_nor_draws_the_report_even_in_a_second_tab(tmp_path, monkeypatch):
    screen, second = marking(tmp_path), Teacher()
    for name in ("collect", "save_results"):
        monkeypatch.setattr(grading, name, None)
    before = markup(screen)
    with monkeypatch.context() as patch:
        patch.setattr(grading, "tabulate", None)
        patch.setattr(report_pages, "frames", None)
        for label in ("Points", "Or the path of another folder"):
            enter(screen, label, "0")
        assert markup(screen) == before
    second.refresh()
    second.door.settle()
    assert control(second, "Or the path of another folder").value == "0" and second.totals


@pytest.mark.parametrize(("typed", "cause"), [("3", "from 0 to 2"), ("one", "not a mark")])
def test_a_mark_that_is_refused_stays_to_be_corrected(tmp_path, typed, cause):
    screen = marking(tmp_path)
    enter(screen, "Points", typed)
    with pytest.raises(tutor.TutorError, match=cause):
        press(screen, "Next question")
    with pytest.raises(tutor.TutorError, match=cause):
        click(screen, "Ann, question 3: 5")
    assert control(screen, "Points").value == typed and "Question 1." in text(screen)


def test_looking_at_marks_or_emptying_the_field_gives_none(tmp_path):
    screen = marking(tmp_path)
    enter(screen, "Points", "")
    for _ in range(3):
        press(screen, "Next question")
    assert not (screen.flow.results.folder / "overrides.json").exists()


def test_late_work_is_pointed_out_until_the_teacher_decides(tmp_path):
    screen = Teacher(class_folder(tmp_path, roster=["Ann Lee"]))
    click(screen, "Ann Lee, question 3: –")
    enter(screen, "Points", "0")
    upload(screen, "Add hand-ins", hand_in("Ann Lee"))
    assert screen.totals == [("Ann Lee", 10)] and "you gave 0, and it earns 5" in text(screen)
    click(screen, "Those that I gave")
    assert screen.totals == [("Ann Lee", 5)] and "you gave 0" not in text(screen)


def test_the_column_and_its_maximum_are_shown_asked_for_and_kept(tmp_path):
    folder = graded(tmp_path, moodle("Friday (Real)")).folder
    screen = Teacher(folder)
    column = control(screen, "Gradebook column")
    assert dict(column.options)[column.value] == "D: Friday (Real)"
    for typed in ("", "lots"):
        enter(screen, "Out of", typed)
        with pytest.raises(tutor.TutorError):
            press(screen, GRADEBOOK)
        assert screen.door.downloads == {} and text(screen).count("The file does not say") == 1
    enter(screen, "Out of", "2")
    screen = Teacher(folder)
    assert control(screen, "Out of").value == "2" and not (folder / "overrides.json").exists()
    enter(screen, "Out of", "25")
    press(screen, "Save maximum")
    (folder / "roster.csv").write_bytes(moodle("Friday (Real)", "Essay (Real)").encode())
    screen = Teacher(folder)
    assert "10 of 10, are written as 25" in text(screen)
    press(screen, GRADEBOOK)
    assert b"u0@s.org,20," in screen.door.downloads["Friday - gradebook.csv"]
    enter(screen, "Gradebook column", "A new column: Friday 2")
    assert control(Teacher(folder), "Out of").value == "100"


@pytest.fixture
def two_classes(tmp_path):
    folders = [class_folder(tmp_path / x, work(x)).rename(tmp_path / x / x) for x in "AB"]
    for time, folder in enumerate(folders, 1):
        os.utime(folder / "answer-key.json", (time, time))
    return folders


def test_the_chosen_assignment_is_back_until_a_newer_one_is_written(two_classes):
    enter(Teacher(), "Assignment", "A/A")
    screen = Teacher()
    click(screen, "A, question 1: 2")
    enter(screen, "Points", "1")
    os.utime(two_classes[1] / "answer-key.json", (3, 3))
    screen = Teacher()
    assert screen.totals == [("A", 10)]  # as a mark is being typed
    press(screen, "Save mark")
    assert Teacher().totals == [("B", 10)]


def test_a_path_is_used_only_when_it_is_entered(two_classes):
    screen = Teacher()
    enter(screen, "Or the path of another folder", "A/")
    assert screen.totals == [("B", 10)]
    enter(screen, "Or the path of another folder", "A/Z")
    with pytest.raises(tutor.TutorError, match="is not a folder"):
        press(screen, "Use that folder")
    enter(screen, "Or the path of another folder", f'"{two_classes[0]}"')
    press(screen, "Use that folder")
    assert screen.totals == [("A", 10)]


def test_a_call_that_names_a_folder_grades_that_one(two_classes):
    enter(tutor.grade("A/A").flow, "Assignment", "B/B")
    assert tutor.grade("A/A").flow.results.folder == two_classes[0]


def test_grading_that_opens_by_itself_writes_nothing_until_it_is_asked(tmp_path):
    folder = class_folder(tmp_path, work("Ann"))
    before = set(folder.rglob("*"))
    screen = Teacher(by_itself=True)
    click(screen, "Rules")
    assert set(folder.rglob("*")) == before and "Click Grade to save" in text(screen)
    press(screen, "Grade")
    assert (folder / "results" / "marks.csv").is_file()
