"""The three screens without a browser, where timers and background work run at once."""

import io
import json
import zipfile

import ipywidgets
import pytest

import tutor
from tests.classroom import simulated
from tests.classroom.simulated import RIGHT_SUM, WRONG_SUM, class_folder, work
from tests.ui import driving
from tutor.classroom import formats
from tutor.classroom.assignments.notebook import write_notebook
from tutor.classroom.assignments.work import Work
from tutor.ui.surface import Surface


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved = {}
    monkeypatch.setattr(
        Surface, "send", lambda _, sent, files: saved.update({sent["download"]: files[0]})
    )
    return saved


def widgets(screen):
    if "ct-gone" not in screen._dom_classes:
        yield screen
        for child in getattr(screen, "children", ()):
            yield from widgets(child)


def control(screen, label):
    return next(
        (each for each in widgets(screen) if getattr(each, "description", "") == label), None
    )


def press(screen, label):
    control(screen, label).click()


def send(screen, label, files):
    about = {"type": "", "size": 0, "last_modified": 0}
    value = [{"name": name, "content": memoryview(data), **about} for name, data in files.items()]
    control(screen, label).set_state({"value": value})


def text(screen):
    regions = (getattr(each, "regions", {}) for each in widgets(screen))
    return " ".join(html for each in regions for name, html in each.items() if name != "style")


def opened(name, choice=None):
    source = json.loads(write_notebook(simulated.assignment()))["cells"][1]["source"]
    screen = tutor.assignment(source.split('"""')[1])
    sign_in(screen, name)
    if choice:
        screen.view.surface.click(choice)
    return screen


def sign_in(screen, name):
    control(screen, "Your first and last name").value = name
    driving.press(screen, "Start")


def test_work_outlasts_the_notebook_and_is_offered_under_another_spelling(downloads, tmp_path):
    opened("Zoë Müller").flow.doing.question.answer(RIGHT_SUM)
    assert "Carry on as Zoë Müller" in text(opened("Mueller, Zoe"))
    screen = opened("Zoe Muller", "carry-on:0")
    driving.press(screen, "Hand in")
    assert "Still to do: questions 2 and 3" in text(screen)
    (copy,) = tmp_path.glob("*.handin")
    piece = Work.loads(downloads[copy.name])
    assert (piece.name, piece.response(1).tries) == ("Zoë Müller", [RIGHT_SUM])


def test_a_second_notebook_gives_no_second_try():
    first = opened("Ann")
    first.flow.doing.go_to(2)
    first.flow.doing.question.answer(simulated.RIGHT_MOVES)
    first.flow.doing.go_to(1)
    second = opened("Ann", "carry-on:0")
    first.flow.doing.question.answer(WRONG_SUM)
    second.flow.doing.question.answer(RIGHT_SUM)
    assert "that answer stands" in text(second)
    assert second.flow.doing.work.response(1).tries == [WRONG_SUM]


def test_the_next_learner_starts_afresh_even_with_the_same_name():
    screen = opened("Ann")
    screen.flow.doing.question.answer(RIGHT_SUM)
    first = screen.flow.doing.work
    driving.press(screen, "Change learner")
    driving.press(screen, "Start")
    assert "Type your name first" in text(screen)
    sign_in(screen, "ann")
    screen.view.surface.click("afresh")
    second = screen.flow.doing
    assert not second.question.is_answered
    assert second.work.start == 2 and second.work.key != first.key


def test_moving_about_leaves_no_widgets_behind():
    screen = opened("Ann")
    counts = []
    for _ in range(3):
        for number in (3, 2, 1):
            screen.flow.doing.go_to(number)
        counts.append(len(ipywidgets.widgets.widget._instances))
    assert counts[1] == counts[2]


def test_the_builder_writes_what_was_chosen(tmp_path, downloads):
    (tmp_path / "mine.exercise").write_text(simulated.MOVES, encoding="utf-8")
    screen = tutor.make_assignment()
    control(screen, "Game").value = "Last One"
    for click in ("remove:1", "remove:1", "remove:1", "longer:0", "more:1", "up:1", "preview:0"):
        screen.list.click(click)
    press(screen, "Add exercise")
    send(screen, "Upload my own", {"a.exercise": simulated.SUM.encode(), "b.txt": b"Dear Bo"})
    assert "b.txt&#34; was not added" in text(screen)
    assert "A &lt;i&gt;sum" in text(screen)
    press(screen, "Write the assignment")
    assert downloads == {}
    press(screen, "Download the notebook")
    assert list(downloads) == ["Last One.ipynb"]
    key = json.loads(screen.written.key.read_bytes())
    assert [each["points"] for each in key["questions"]] == [3, 1, 1, 1, 1, 1]
    assert key["questions"][0]["deal"]["game"] == "Last One"
    press(screen, "Add game")
    assert control(screen, "Download the notebook") is None


def test_grading_from_uploads_alone(downloads):
    screen = tutor.grade()
    assert "There is no assignment yet" in text(screen)
    send(screen, "Add a key", {"k.json": simulated.assignment().dumps(formats.KEY).encode()})
    send(screen, "Add hand-ins", {"x.handin": work("Anne Lee", WRONG_SUM).dumps().encode()})
    send(screen, "Add hand-ins", {"x.handin": work("Bo Ek").dumps().encode()})
    send(screen, "Add the roster", {"old.csv": b"Name\nSomebody Else"})
    send(screen, "Add the roster", {"7b.csv": b"Name\nAnn Lee\nBo Ek"})
    send(screen, "Add the roster", {"photo.pdf": b"%PDF"})
    assert "photo.pdf&#34; cannot be used" in text(screen)
    screen.report.pages.click("match:2:0")
    screen.report.pages.click("mark:0:1")
    control(screen, "Points").value = "1"
    press(screen, "Save mark")
    again = tutor.grade()
    assert [(row.name, row.total) for row in again.results.rows] == [("Ann Lee", 9), ("Bo Ek", 10)]
    assert again.results.remarks == ()
    press(again, "Download: Feedback pages")
    archive = zipfile.ZipFile(io.BytesIO(downloads["Friday - feedback.zip"]))
    assert "1 of 2 (given by the teacher)" in archive.read("Ann Lee.html").decode()
    again.report.pages.click("tab:Names")
    again.report.pages.click("undo:0")
    assert "Whose is this?" in text(again)


def test_a_roster_is_shown_asked_about_corrected_and_given_back(tmp_path, downloads):
    folder = class_folder(tmp_path)
    (folder / "roster.csv").write_bytes(b"Red,Ann Lee,Al Lee\nBlue,Bo Ek,Jo Ek\nPink,Cy Ng,Di Ng")
    screen = tutor.grade(folder)
    assert "Are these learners" in text(screen)
    for click in ("tab:Roster", "roster:column:2", "roster:column:0", "roster:column:1"):
        screen.report.pages.click(click)
    screen.report.pages.click("roster:leave:2")
    assert "Are these learners" not in text(screen)
    assert [row.name for row in tutor.grade(folder).results.rows] == ["Al Lee", "Jo Ek"]
    send(screen, "Add hand-ins", {"x.handin": work("Bo Ek").dumps().encode()})
    send(screen, "Add the roster", {"new.csv": b"Name,Friday\nBo Ek,3\n"})
    assert ".old-rosters" in text(screen)
    control(screen, "Gradebook column").label = "B: Friday"
    press(screen, "Download: Marks in my gradebook")
    assert downloads["Friday - gradebook.csv"] == b"Name,Friday\nBo Ek,3\n"
    screen.gradebook.notice.click("answer")
    assert downloads["Friday - gradebook.csv"] == b"Name,Friday\nBo Ek,10\n"


def test_wrong_answers_are_projected_without_names(tmp_path):
    screen = tutor.grade(class_folder(tmp_path, work("Annika", WRONG_SUM)))
    screen.report.pages.click("project:0")
    assert "What is your score?" in text(screen) and "Annika" not in text(screen)
    press(screen, "Back to the report")
    assert "Annika" in text(screen)


def test_a_learners_game_can_be_replayed(tmp_path):
    screen = tutor.grade(class_folder(tmp_path, work("Ann")))
    screen.report.pages.click("mark:0:2")
    assert control(screen, "Replay the game") is None
    press(screen, "Next question")
    press(screen, "Replay the game")
    assert screen.report.children[-1].game.seed == simulated.DEAL.seed


def test_a_folder_with_no_key_gets_a_message(tmp_path):
    assert "There is no key" in text(tutor.grade(tmp_path))
