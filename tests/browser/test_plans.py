"""A lesson plan prints whole."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

NOTE_PRINTING = """() => document.addEventListener("load", ({ target }) => {
    if (target.id !== "ct-paper") return;
    target.contentWindow.print = () => (target.dataset.printed = "yes");
}, true)"""


def words(text):
    return re.findall(r"[A-Za-z]+", text)


@pytest.mark.parametrize(("name", "sheets"), [("no-thanks", 1), ("probability", 0)])
def test_the_button_prints_every_word_with_the_answers_and_the_worksheet(lab, page, name, sheets):
    path = f"teaching/plan-{name}.ipynb"
    if not sheets:  # as an older plan is, once its teacher has written in it
        untagged = nbformat.read(lab.folder / path, 4)
        untagged.cells[0].metadata.tags.remove("plan")
        nbformat.write(untagged, lab.folder / path)
    else:  # a teacher's own plan
        (lab.folder / path).rename(lab.folder / "teaching/mine.ipynb")
        path = "teaching/mine.ipynb"
    lab.open(path)
    expect(lab.notebook.locator(".ct-printed")).to_have_count(sheets)
    lab.page.evaluate(NOTE_PRINTING)
    lab.page.get_by_role("button", name="Print this plan").click()
    paper = lab.page.locator("#ct-paper")
    expect(paper).to_have_attribute("data-printed", "yes")
    assert lab.notebook.locator("details[open]").count() == 0  # The projector may be on.

    page.set_content(paper.get_attribute("srcdoc"))
    page.emulate_media(media="print")
    cells = nbformat.read(lab.folder / path, 4).cells
    prose = [c.source for c in cells if c.cell_type == "markdown" and c.id != "run-all"]
    unseen = r"\]\(.*?\)|<(style|summary)>.*?</\1>|<.*?>"
    assert words(page.locator(".plan").inner_text()) == words(re.sub(unseen, " ", " ".join(prose)))
    assert page.locator("main").count() == sheets
