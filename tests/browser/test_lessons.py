import re

import pytest
from playwright.sync_api import expect

from tutor.drawing.summary import summary_page
from tutor.engine import catalogue


def test_a_lesson_is_live_from_top_to_bottom(lab):
    lab.run_notebook("no-thanks/05-series.ipynb")
    demo, questions, sandbox = lab.output(1), lab.output(2), lab.output(3)

    demo.get_by_role("button", name="Next").press("Enter")
    expect(demo).to_contain_text("Step 2 of 4. Ann takes the 21 and 3 counters.")
    lab.page.keyboard.press("ArrowRight")
    expect(demo).to_contain_text("Step 3 of 4")

    questions.get_by_role("textbox").fill("49")
    questions.get_by_role("button", name="Check").click()
    expect(questions).to_contain_text("That counts both cards.")

    nine = sandbox.get_by_role("button", name="card 9", exact=True)
    nine.press("Enter")
    expect(sandbox).to_contain_text("The score goes from 18 to 8.")
    expect(nine).to_be_focused()
    for theme in ("dark", "light"):
        lab.theme(theme)
        assert lab.axe(demo) + lab.axe(sandbox) == []


def test_the_chain_sandbox_and_the_reference(lab):
    lab.run_cells("import tutor", 'tutor.sandbox("chain")', 'tutor.reference("Last One")')
    sandbox, reference = lab.output(1), lab.output(2)

    sandbox.get_by_role("button", name="six of hearts to Cy").click()
    expect(sandbox).to_contain_text("Step 1 of 13")
    sandbox.get_by_role("button", name="To the end").click()
    expect(sandbox).to_contain_text("Bo draws 6 cards.")

    reference.get_by_role("textbox", name="Search").press_sequentially("reverse")
    expect(reference.get_by_role("status")).to_contain_text("An ace reverses")
    reference.get_by_role("button", name="To the end").click()
    expect(reference).to_contain_text("The ace turns play anticlockwise")
    for theme in ("dark", "light"):
        lab.theme(theme)
        assert lab.axe() == []


@pytest.mark.parametrize("game", catalogue.names())
def test_a_summary_prints_on_one_sheet(page, game):
    page.set_content(summary_page(game))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A6"))) > 1
