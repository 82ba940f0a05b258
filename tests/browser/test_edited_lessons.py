"""The edit that lessons invite: show the code, change a number, and hide it again."""

import nbformat
from playwright.sync_api import expect

from tests.browser.lab import PANEL, STATE
from tutor.cli.launcher import START_NOTEBOOK
from tutor.cli.launcher.notebooks import fingerprint

LESSON = "no-thanks/05-series.ipynb"
DEMO = 'tutor.demo("No Thanks!", "Ann owns 20; offer {} with 3 counters", "Ann takes")'


def button(lab, name):
    return lab.page.get_by_role("button", name=name, exact=True)


def type_over_the_example(lab, code):
    button(lab, "Show code").click()
    lab.notebook.locator(".jp-CodeCell .cm-content").nth(1).click()
    lab.page.keyboard.press("ControlOrMeta+a")
    lab.page.keyboard.insert_text(code)


def change_the_example(lab, code):
    type_over_the_example(lab, code)
    lab.page.keyboard.press("Shift+Enter")


def hide_code(lab):
    button(lab, "Show code").click()
    expect(lab.page.locator(".lm-MenuBar")).to_be_hidden()


def offers(lab, card):
    expect(lab.output(1).locator(".ct-app")).to_contain_text(str(card))


def test_an_edited_lesson_keeps_its_bar_waits_to_be_run_and_can_be_put_back(lab):
    path = lab.folder / LESSON
    original, ran = fingerprint(path.read_bytes()), path.with_name("ran.txt")
    lab.open(LESSON)
    change_the_example(lab, f"open('ran.txt', 'w').close()\n{DEMO.format(33)}")
    offers(lab, 33)
    expect(button(lab, "Put the original back")).to_be_visible()
    hide_code(lab)
    expect(button(lab, "Run it")).to_be_hidden()
    lab.command("docmanager:save")
    ran.unlink()

    lab.page.locator("#ct-bar").get_by_role("link", name="Start page").click()
    lab.wait_until_open(START_NOTEBOOK)
    expect(lab.page.locator(".lm-MenuBar")).to_be_hidden()
    expect(button(lab, "Put the original back")).to_be_hidden()

    lab.server.stop_kernels()
    lab.open(LESSON)
    lab.restart_kernel()
    expect(button(lab, "Run it")).to_be_in_viewport()
    expect(lab.page.locator(".lm-MenuBar")).to_be_hidden()
    assert lab.axe(lab.page.locator("#ct-bar, #ct-waiting")) == []
    assert lab.page.evaluate(STATE) == "waiting"
    assert not ran.exists()
    button(lab, "Run it").click()
    offers(lab, 33)
    assert ran.exists()

    change_the_example(lab, DEMO.format(34))  # and this is not saved
    offers(lab, 34)
    hide_code(lab)
    button(lab, "Put the original back").click()
    button(lab, "Cancel").click()
    assert fingerprint(path.read_bytes()) != original
    button(lab, "Put the original back").click()
    button(lab, "Put it back").click()
    offers(lab, 21)
    lab.wait_until_idle()
    expect(button(lab, "Put the original back")).to_be_hidden()
    expect(lab.notebook.get_by_text("Run All Cells").filter(visible=True)).to_have_count(0)
    assert not lab.page.evaluate(f"{PANEL}.model.dirty")
    assert fingerprint(path.read_bytes()) == original
    kept = nbformat.read(path.with_stem("05-series (my changes)"), 4)
    assert DEMO.format(34) in [cell.source for cell in kept.cells]


def test_a_slip_is_shown_and_stops_nothing_else_and_undoing_it_brings_the_lesson_back(lab):
    lesson = nbformat.read(lab.folder / LESSON, 4)
    [example] = [cell for cell in lesson.cells if cell.source == DEMO.format(21)]
    example.source = DEMO.format(99)
    nbformat.write(lesson, lab.folder / LESSON)
    lab.open(LESSON)
    button(lab, "Run it").click()
    expect(lab.output(1).get_by_text("99").first).to_be_visible()
    expect(lab.output().locator(".ct-app").first).to_be_visible()
    assert all("99" in error for error in lab.errors())

    type_over_the_example(lab, DEMO.format(21))
    hide_code(lab)
    offers(lab, 21)
    expect(button(lab, "Put the original back")).to_be_hidden()


def test_the_original_waits_for_the_new_kernel_though_the_old_one_still_answers(lab):
    lab.open(LESSON)
    change_the_example(lab, DEMO.format(33))
    offers(lab, 33)
    held = []
    lab.page.route("**/restart*", lambda route: held.append(route))
    button(lab, "Put the original back").click()
    with lab.page.expect_request("**/restart*"):
        button(lab, "Put it back").click()
    expect(lab.page.locator(".ct-trouble")).to_be_empty()
    assert lab.page.evaluate(STATE) == "restoring"
    held[0].continue_()
    offers(lab, 21)


def test_a_renamed_lesson_has_no_original_and_every_page_leads_back_to_the_start(lab):
    start = lab.page.locator("#ct-bar").get_by_role("link", name="Start page")
    lab.open(LESSON)
    change_the_example(lab, DEMO.format(33))
    offers(lab, 33)
    expect(button(lab, "Put the original back")).to_be_visible()
    lab.command("docmanager:save")
    lab.page.wait_for_timeout(1000)  # A change to the cells is judged a moment later.
    lab.page.evaluate(f"async () => {{ await {PANEL}.context.rename('mine.ipynb') }}")
    expect(button(lab, "Put the original back")).to_be_hidden()

    lab.open("no-thanks/mine.ipynb")
    assert lab.page.evaluate(STATE) == "waiting"
    expect(start).to_be_visible()
    lab.command("application:close-all")
    start.click()
    lab.wait_until_open(START_NOTEBOOK)
