"""The viewer in real JupyterLab, and the exported page in a plain tab."""

import pytest
from playwright.sync_api import expect

from tests.flows.replay.screens import COSTLY
from tests.records.samples import CHAIN, MARKUP, THIRTY_THREE, WITH_MARKUP
from tutor.drawing.replay.page import exported_page
from tutor.records import read

pytestmark = pytest.mark.browser
VISIBLE_HEIGHT = 645  # of a notebook on a 1366 by 768 screen


def test_a_game_is_uploaded_studied_by_keyboard_edited_reloaded_and_saved(lab):
    lab.run_cells("import tutor\ntutor.replay()")
    output, keys = lab.output(), lab.page.keyboard
    banner = output.locator(".ct-banner")
    with lab.page.expect_file_chooser() as chooser:
        lab.button("Open your own file", exact=False).click()
    file = {"name": "sent.game", "mimeType": "text/plain", "buffer": CHAIN.encode("utf-16")}
    chooser.value.set_files(file)
    expect(banner).to_contain_text("Cy has the QC")

    lab.button("Next").focus()
    for key in ("ArrowRight", "ArrowRight", "End"):
        keys.press(key)
    expect(banner).to_contain_text("Should Bo use the joker?")
    assert "Bo plays" not in output.inner_html()
    assert output.bounding_box()["height"] <= VISIBLE_HEIGHT
    assert lab.axe() == []
    lab.button("five of hearts", exact=False).focus()
    keys.press("Enter")
    expect(banner).to_contain_text("You chose “Play 5♥”, as in the game")
    expect(lab.button("Why?")).to_be_visible()
    keys.press("ArrowRight")
    expect(banner).to_contain_text("Ann passes")

    lab.theme("dark")
    output.get_by_role("tab", name="Chart").click()
    expect(output.get_by_role("img", name="Percentage chance of winning")).to_be_visible()
    assert lab.axe() == []

    output.get_by_role("tab", name="Moves").click()
    lab.button("Edit").click()
    output.get_by_label("Comment", exact=True).press_sequentially("dd, no six")
    expect(output.locator(".replay-comment").last).to_have_text("dd, no six")
    lab.reload()
    lab.run_all()
    expect(output.get_by_label("Comment", exact=True)).to_have_value("dd, no six")
    lab.button("Next").click()
    lab.button("Save").click()
    expect(output.get_by_role("link", name="Download sent.game")).to_be_in_viewport(ratio=1)
    assert "Ann passes  # dd, no six\n" in (lab.folder / "sent.game").read_text(encoding="utf-8")


def open_page(page, tmp_path, text):
    path = tmp_path / "game.html"
    path.write_text(exported_page(read(text)), encoding="utf-8")
    trouble = []
    page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request.url))
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.goto(path.as_uri())
    return trouble


def test_the_exported_page_steps_through_questions_and_variations(page, tmp_path):
    trouble = open_page(page, tmp_path, THIRTY_THREE)
    banner = page.locator("#banner")
    expect(banner).to_contain_text("The introduction.")
    page.keyboard.press("End")
    expect(banner).to_contain_text("What should Cy do?")
    expect(page.locator("#moves").get_by_text("Third comment.")).to_be_hidden()
    page.get_by_role("button", name="No thanks!").click()
    expect(page.locator("#below")).to_contain_text("The player chose differently")
    expect(page.locator("#moves").get_by_text("Third comment.")).to_be_visible()
    banner.get_by_role("button", name="Variation: Cy passes").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#table")).to_contain_text("4 on the card")
    banner.get_by_role("button", name="Back to the game").click()
    page.get_by_role("button", name="Next comment").click()
    expect(banner).to_contain_text("Third comment.")
    page.locator(".ct-tag").click()
    expect(page.get_by_role("dialog")).to_contain_text("counter")
    assert trouble == []


def test_the_exported_page_shows_markup_as_text(page, tmp_path):
    trouble = open_page(page, tmp_path, WITH_MARKUP)
    assert page.title() == MARKUP
    for _ in range(3):
        page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("#banner")).to_contain_text(MARKUP)
    expect(page.locator("#table")).to_contain_text("<i>Ann</i>")
    assert page.locator("img").count() == 0
    assert trouble == []


def test_a_review_fits_a_laptop_and_leads_from_verdict_to_moment_on_a_phone(lab):
    lab.run_cells(f"import tutor\ntutor.replay({COSTLY!r})")
    lab.button("Review").click()
    output = lab.output()
    better, headline = output.locator(".review-better"), output.locator(".review-headline")
    for part in (better, headline, output.locator(".ct-price"), lab.button("Practise this")):
        expect(part).to_be_in_viewport(ratio=1)
    assert lab.axe() == []
    lab.page.set_viewport_size({"width": 360, "height": 640})
    expect(better).to_be_hidden()
    expect(headline).to_be_in_viewport()
    lab.button("First moment").click()
    for part in (better, output.locator(".ct-banner"), lab.button("Practise")):
        expect(part).to_be_in_viewport()


def test_on_a_phone_each_moment_of_a_crowded_table_has_its_words_and_buttons_in_sight(lab):
    players = "You, Bo, Cy, Di, Eve, Flo, Gus"
    record = COSTLY.replace("You, Bo, Cy", players) + "\ncard 20\nYou take"
    lab.page.set_viewport_size({"width": 360, "height": 640})
    lab.run_cells(f"import tutor\ntutor.replay({record!r})")
    lab.button("Review").click()
    lab.button("First moment").click()
    banner = lab.output().locator(".ct-banner")
    for part in (banner, lab.button("Next moment")):
        expect(part).to_be_in_viewport(ratio=1)
    lab.page.set_viewport_size({"width": 1366, "height": 500})
    expect(lab.button("Practise this")).to_be_in_viewport(ratio=1)
    lab.page.set_viewport_size({"width": 360, "height": 640})
    lab.button("Verdict").scroll_into_view_if_needed()
    expect(banner).not_to_be_in_viewport()
    lab.button("Next moment").click()
    expect(banner).to_contain_text("Moment 2 of 2")
    for part in (banner, lab.button("Practise")):
        expect(part).to_be_in_viewport(ratio=1)
