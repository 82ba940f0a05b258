"""The three screens without a browser, where timers and background work run at once."""

import io
import json
import zipfile

import ipywidgets
import pytest

import tutor
from tests.classroom import simulated
from tests.classroom.simulated import RIGHT_SUM, WRONG_SUM, class_folder, work
from tutor.classroom import formats
from tutor.classroom.assignments.builder import Item, build
from tutor.classroom.assignments.notebook import write_notebook
from tutor.classroom.assignments.work import Work
from tutor.classroom.grading.marking import Marker
from tutor.course.exercises.checking import solution
from tutor.ui.classroom.learner import Homework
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


def opened(name, *, test=True, choice=None):
    source = json.loads(write_notebook(simulated.assignment(test=test)))["cells"][1]["source"]
    screen = tutor.assignment(source.split('"""')[1])
    screen.sign_in.name.value = name
    press(screen, "Start")
    if choice:
        screen.sign_in.choice.click(choice)
    return screen


def move(screen, text):
    screen.question._move(screen.question.exercise.record.setup.rules.parse_move(text))


def handed_in(screen, downloads):
    press(screen, "Hand in")
    piece = Work.loads(downloads[screen.desk.work.file_name])
    key = simulated.assignment(test=screen.assignment.test)
    return [mark.points for mark in Marker(key).marks(piece)]


def test_a_test_done_at_the_screen_gets_full_marks_across_restarts(downloads, tmp_path):
    screen = opened("Ann Lee")
    screen.question.answer(RIGHT_SUM)
    assert "SECRET" not in text(screen) and control(screen, "Hint") is None
    press(screen, "Next question")
    move(screen, "play 3H")
    screen = opened("ann lee", choice="0")
    move(screen, "play 9C last one")
    press(screen, "Next question")
    for turn in range(200):
        if turn == 2:
            screen = opened("ANN LEE", choice="0")
        game = screen.guest.game
        if game.to_move:
            screen.guest.flow.move_for(0)
    assert "All done" in text(screen) and control(screen, "Undo") is None
    assert handed_in(screen, downloads) == [2, 3, 5]
    (copy,) = tmp_path.glob("*.handin")
    assert "points" not in copy.read_text(encoding="utf-8")


def test_a_second_notebook_gives_no_second_try(downloads):
    first = opened("Ann")
    first.go_to(2)
    move(first, "play 3H")
    first.go_to(1)
    second = opened("Ann", choice="0")
    first.question.answer(WRONG_SUM)
    second.question.answer(RIGHT_SUM)
    assert "that answer stands" in text(second)
    assert handed_in(second, downloads)[0] == 0


def test_practice_has_feedback_and_more_tries_but_no_points_after_the_solution(downloads):
    screen = opened("Ann", test=False)
    screen.question.answer(WRONG_SUM)
    assert "every card" in text(screen)
    press(screen, "Try again")
    screen.question.answer(RIGHT_SUM)
    press(screen, "Next question")
    press(screen, "Hint")
    press(screen, "Solution")
    press(screen, "Try again")
    screen.question.answer(simulated.RIGHT_MOVES)
    assert handed_in(screen, downloads) == [2, 0, 0]
    assert "Still to do: question 3" in text(screen)


def test_the_next_learner_starts_afresh_even_with_the_same_name():
    screen = opened("Ann")
    screen.question.answer(RIGHT_SUM)
    first = screen.desk.work
    press(screen, "Change learner")
    press(screen, "Start")
    assert "Type your name first" in text(screen)
    screen.sign_in.name.value = "ann"
    press(screen, "Start")
    screen.sign_in.choice.click("new")
    assert not screen.question.is_answered
    assert screen.desk.work.start == 2 and screen.desk.work.key != first.key


def test_moving_about_leaves_no_widgets_behind():
    screen = opened("Ann")
    counts = []
    for _ in range(3):
        for number in (3, 2, 1):
            screen.go_to(number)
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
    control(screen, "Points").value = 1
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


def test_a_sequence_of_moves_in_a_test_can_be_resumed_after_each():
    sequences = [each for each in tutor.exercises() if each.moves > 1]
    items = [Item(each) for each in sequences]
    key = build("Moves", items, test=True, varied=False, secret="s")
    screen = Homework(key.for_learners())
    screen.sign_in.name.value = "Ann"
    press(screen, "Start")
    for number, exercise in enumerate(sequences, 1):
        for each in solution(exercise):
            screen.go_to(number)
            move(screen, each)
    assert [mark.note for mark in Marker(key).marks(screen.desk.work)] == ["right"] * len(items)


def test_a_folder_with_no_key_gets_a_message(tmp_path):
    assert "There is no key" in text(tutor.grade(tmp_path))
