"""The whole round in JupyterLab: a teacher sets a test, a learner does it, the teacher grades."""

import csv
import io
import re

from playwright.sync_api import expect

from tests.browser.test_firefox import until
from tests.classroom import simulated
from tests.classroom.test_builder import packed
from tutor.classroom.assignments import saved_work
from tutor.cli.launcher.downloads import adopt, read_notebook
from tutor.course.learner.store import home_store

NAME = "Zoë <b>$Müller$"
SIGN_IN_AT_ONCE = """() => {
    const earlier = document.querySelector(".ct-typed input");
    const watch = new MutationObserver(() => {
        const field = document.querySelector(".ct-typed input");
        if (field === earlier || !field?.checkVisibility({ visibilityProperty: true })) return;
        watch.disconnect();
        field.focus();
        document.execCommand("insertText", false, "Ann");
        field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    });
    watch.observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def download(lab, button, folder):
    with lab.page.expect_download() as caught:
        lab.button(button).click()
    path = folder / caught.value.suggested_filename
    caught.value.save_as(path)
    return path


def upload(lab, button, path):
    with lab.page.expect_file_chooser() as chooser:
        lab.button(button, exact=False).click()
    chooser.value.set_files(path)


def sign_in(lab, name):
    box = lab.notebook.get_by_label("Your first and last name")
    box.fill(name)
    box.press("Enter")


def test_from_the_builder_to_the_marks(lab, tmp_path):
    screen = lab.notebook
    lab.run_notebook("teaching/make-an-assignment.ipynb")
    screen.get_by_label("Kind").select_option(index=1)
    screen.get_by_label("Drill questions").select_option("Different for each name")
    lab.button("More points: Series scoring").click()
    expect(screen).to_contain_text("9 questions, 12 points")
    lab.button("Write the assignment").click()
    sent = download(lab, "Download the notebook", tmp_path)
    assert lab.axe() == []

    copy = adopt(sent, read_notebook(sent), lab.folder)
    lab.run_notebook(copy.relative_to(lab.folder).as_posix())
    sign_in(lab, NAME)
    expect(lab.button("Question 1: to do")).to_be_visible()
    choice = screen.locator(".ct-controls button:visible").first
    # Not a choice, or one Enter too many would use the one try.
    expect(screen.locator("[data-start]")).to_be_focused()
    choice.click()
    expect(lab.button("Question 1: answered")).to_be_visible()
    lab.restart_kernel()
    lab.run_all()
    sign_in(lab, NAME.upper())
    lab.button("Carry on", exact=False).click()
    lab.button("Question 1: answered").click()
    expect(screen).to_contain_text(f"{NAME} · Question 1")
    expect(choice).to_be_disabled()
    lab.button("Question 9: to do").click()
    lab.button("Take").click()
    expect(screen.get_by_role("log")).to_contain_text("You take")
    expect(lab.button("Hint").or_(lab.button("Undo"))).to_have_count(0)
    hand_in = download(lab, "Hand in", tmp_path)
    assert lab.axe() == []

    roster = tmp_path / "7b.csv"
    roster.write_bytes("Name;Vorname\nMüller;Zoë\nLee;Ann\n".encode("cp1252"))
    lab.run_notebook("teaching/grade.ipynb")
    expect(screen).to_contain_text("0 hand-ins graded")
    upload(lab, "Add hand-ins", hand_in)
    expect(screen.get_by_role("rowheader", name=NAME)).to_be_visible()
    upload(lab, "Add the roster", roster)
    lab.button("It is Zoë Müller").click()
    expect(screen).not_to_contain_text("Whose is this?")
    expect(screen).to_contain_text("Missing: Ann Lee.")
    lab.button("Zoë Müller, question 9: 0").click()
    expect(screen).to_contain_text("0 of 2 (not finished)")
    points = screen.get_by_label("Points", exact=True)
    points.fill("1")
    expect(screen).to_contain_text("are not saved until")
    lab.reload()
    expect(points).to_have_value("1")
    expect(screen).to_contain_text("0 of 2 (not finished)")
    points.press("Enter")
    expect(screen).to_contain_text("1 of 2 (given by the teacher)")
    points.fill("1.5")
    lab.button("Next question").click()
    expect(screen).to_contain_text("Question 1.")
    lab.button("Zoë Müller, question 9: 1.5*").click()
    expect(screen).to_contain_text("1.5 of 2 (given by the teacher)")
    lab.theme("dark")
    assert lab.axe() == []
    lab.theme("light")
    marks = download(lab, "Download: Marks as CSV", tmp_path).read_text(encoding="utf-8-sig")
    zoe, ann = csv.DictReader(io.StringIO(marks))
    assert (zoe["Name"], zoe["Q9 (out of 2)"], ann["Status"]) == ("Zoë Müller", "1.5", "missing")
    assert re.fullmatch("[02]", zoe["Q1 (out of 2)"])


def test_an_answer_that_is_still_being_typed_outlasts_a_reload(lab):
    def first_responses():
        found, _ = saved_work.find(home_store().nobody, key.id, "Ann")
        return [work.response(1) for work in found.values()]

    key = simulated.assignment()
    lab.run_cells(f"import tutor\ntutor.assignment({packed(key.for_learners())!r})")
    sign_in(lab, "Ann")
    box = lab.notebook.get_by_label("Your answer")
    box.press_sequentially("1234567", delay=90)  # so that reports come back during the typing
    until(lambda: [each.draft for each in first_responses()] == ["1234567"])
    expect(box).to_have_value("1234567")
    lab.reload()
    lab.run_all()
    sign_in(lab, "Ann")
    lab.button("Carry on", exact=False).click()
    expect(box).to_have_value("1234567")
    box.fill("23")
    box.press("Enter")
    expect(lab.notebook).to_contain_text("Your answer is recorded")
    assert [each.tries for each in first_responses()] == [[23]]


def test_a_name_that_is_entered_as_its_field_appears_is_not_lost(lab):
    lab.run_cells(f"import tutor\ntutor.assignment({packed(simulated.assignment())!r})")
    lab.page.set_viewport_size({"width": 360, "height": 640})
    expect(lab.notebook.get_by_label("Your first and last name")).to_be_in_viewport(ratio=1)
    lab.page.evaluate(SIGN_IN_AT_ONCE)
    lab.run_all()
    expect(lab.notebook).to_contain_text("Ann · Question 1")
