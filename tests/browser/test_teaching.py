"""The projector, the editor, printing and the real table, as a teacher meets them."""

import re

from playwright.sync_api import expect

from tutor.classroom.authoring.worksheets import Worksheet
from tutor.drawing.rulings import rulings_page


def buttons_in(output):
    return lambda name: output.get_by_role("button", name=name, exact=True)


def test_a_teacher_projects_a_question_and_writes_one(lab):
    lab.run_cells("import tutor", 'tutor.projector("series-gap")', "tutor.exercise_editor()")
    stage, editor = lab.output(1), lab.output(2)
    button = buttons_in(stage)
    button("Full screen").click()
    expect(button("Leave full screen")).to_be_visible()
    assert stage.locator(".ct-stage").bounding_box()["height"] > 640
    stage.get_by_label("Hands for 28").fill("5")
    stage.get_by_label("Hands for 28").click()
    lab.page.keyboard.type("17")
    lab.page.keyboard.press("PageDown")
    expect(stage).to_contain_text("“28” is right.")
    expect(stage).to_contain_text("17 hands")
    button("Leave full screen").click()

    button = buttons_in(editor)
    for card in (14, 13):
        button(f"card {card}").click()
        expect(button(f"take back the card {card}")).to_be_visible()
    editor.get_by_label("Right moves").select_option(label="Take")
    editor.get_by_label("Title").fill("Mine")
    assert editor.get_by_label("Title").bounding_box()["width"] > 200
    editor.get_by_label("Question").press_sequentially("Is <b>$14$</b> good?", delay=30)
    button("Save").click()
    expect(editor).to_contain_text("Saved as")
    saved = (lab.folder / "my-exercises" / "Mine.exercise").read_text(encoding="utf-8")
    assert "question: Is <b>$14$</b> good?\n" in saved
    assert lab.axe() == []


def test_leaving_an_inner_screen_gives_the_focus_back_to_its_button(lab):
    lab.run_cells("import tutor", "tutor.exercise_editor()", "tutor.projector()")
    for opener in ("Take it from a game…", "Pick a position, or upload…"):
        lab.button(opener).press("Enter")
        lab.button("Cancel").press("Enter")
        expect(lab.button(opener)).to_be_focused()


def test_a_real_game_outlasts_the_kernel(lab):
    lab.run_notebook("real-table.ipynb")
    followed, pad = buttons_in(lab.output(1)), buttons_in(lab.output(2))
    followed("Start").click()
    for asked, typed in (("Cards", "3 10-13 20"), ("Counters", "5")):
        expect(field := lab.output(1).get_by_label(asked, exact=True)).to_have_value("")
        field.fill(typed)
        field.press("Enter")
    expect(lab.output(1)).to_contain_text("3 + 10 + 20 − 5 = 28")
    expect(lab.output(1).get_by_label("Cards", exact=True)).to_be_focused()
    followed("Follow every move").click()
    followed("Start").click()
    followed("card 33").click()
    expect(lab.output(1)).to_contain_text("Ann decides")
    followed("No thanks!").click(click_count=3, delay=50)
    expect(lab.output(1)).to_contain_text("3 on the card")
    pad("Start").click()
    pad("king, worth 10").dblclick()
    expect(lab.output(2)).to_contain_text("10 + 10 = 20")
    lab.restart_kernel()
    lab.run_all()
    expect(lab.output(2)).to_contain_text("Your last game is back")
    expect(lab.output(2)).to_contain_text("10 + 10 = 20")
    followed("Take").click()
    expect(lab.output(1)).to_contain_text("Ann takes the 33")
    paper = lab.output(3).locator("iframe")
    expect(paper.content_frame.get_by_role("heading", level=1)).to_contain_text("Last One")
    paper.evaluate("frame => { frame.contentWindow.print = () => frame.dataset.printed = 'yes' }")
    lab.button("Print").click()
    expect(paper).to_have_attribute("data-printed", "yes")


def test_the_rulings_and_the_plans_worksheets_each_fit_on_one_side(page):
    sheets = [["series", "card-adds", "nt-turns"], ["playable", "chains", "hand-values"]]
    for html in [rulings_page("Last One"), *(Worksheet(topics, 6).sheet() for topics in sheets)]:
        page.set_content(html)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_a_chosen_show_stays_in_full_screen_with_its_messages_until_it_is_left(lab):
    lab.run_cells("import tutor", "tutor.projector()")
    for label in ("Project the deal", "Full screen", "Skip ahead", "Next"):
        lab.button(label).click()
    expect(lab.notebook.get_by_text("Type how many hands")).to_be_visible()
    hands = lab.notebook.get_by_label("Hands for Take")
    hands.fill("3")
    hands.press("Enter")
    lab.button("Next").click()
    expect(lab.output(1)).to_contain_text("You take the")
    expect(lab.button("Leave full screen")).to_be_visible()
    assert lab.notebook.locator(".ct-stage").bounding_box()["height"] > 640
    lab.button("Show something else").click()
    lab.page.wait_for_function("!document.fullscreenElement")
