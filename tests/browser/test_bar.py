"""The tutor's bar, and the pages that the start page leads to, in narrow windows."""

import nbformat
from playwright.sync_api import expect

WIDTHS = (320, 340, 360, 400, 480, 560, 561, 640, 800, 1024, 1366)
# What is outside the window or under something else, and whether the page lies below the bar.
COVERED = """() => {
    const rows = [...document.querySelectorAll("#ct-bar, #ct-waiting")];
    const shown = rows.flatMap((row) => [...row.querySelectorAll("a, button")]);
    const covered = shown.filter((each) => {
        const { left, right, top, bottom, width } = each.getBoundingClientRect();
        const points = [left + 3, right - 3].map((x) => [x, (top + bottom) / 2]);
        return width && points.some((point) => document.elementFromPoint(...point) !== each);
    });
    const page = document.querySelector("#jp-main-content-panel").getBoundingClientRect();
    const over = shown.filter((each) => each.getBoundingClientRect().bottom > page.top + 1);
    return [...covered, ...over].map((each) => each.textContent);
}"""


def resize(lab, width):
    lab.page.set_viewport_size({"width": width, "height": 640})
    for _frame in range(4):
        lab.page.evaluate("new Promise(requestAnimationFrame)")


def check_the_bar(lab):
    for width in WIDTHS:
        resize(lab, width)
        assert lab.page.evaluate(COVERED) == [], width


def test_nothing_in_the_bar_covers_anything_else_at_any_width(lab):
    lab.open("00-start-here.ipynb")
    check_the_bar(lab)

    plan = lab.folder / "teaching/plan-no-thanks.ipynb"
    changed = nbformat.read(plan, 4)
    changed.cells[0].source = "# " + "A very long title " * 8
    changed.cells.append(nbformat.v4.new_code_cell("1 + 1"))
    nbformat.write(changed, plan)
    lab.open("teaching/plan-no-thanks.ipynb")
    expect(lab.page.get_by_role("button", name="Run it")).to_be_visible()
    check_the_bar(lab)
    lab.page.get_by_role("button", name="Show code").click()
    expect(lab.page.locator("#ct-bar").get_by_role("button", name="Run it")).to_be_visible()
    check_the_bar(lab)
    lab.page.get_by_role("button", name="Show code").click()
    resize(lab, 320)
    lab.page.locator("#ct-bar").get_by_role("link", name="Start page").click()
    lab.wait_until_open("00-start-here.ipynb")


def test_play_and_practise_have_their_action_in_sight_on_a_phone_and_nothing_sticks_out(lab):
    def check(*in_sight):
        for each in in_sight:
            expect(each).to_be_in_viewport(ratio=1)
        widest = "all => Math.max(...all.map((each) => each.getBoundingClientRect().right))"
        assert lab.notebook.locator(".ct-app *:not(.widget-label)").evaluate_all(widest) <= 360
        for theme in ("dark", "light"):
            lab.theme(theme)
            assert lab.axe() == []

    resize(lab, 360)
    lab.open("free-play.ipynb")
    lab.button("7 players").click()
    lab.button("Deal number and options").click()
    lab.notebook.get_by_label("Name 2").fill("W" * 40)
    lab.button("Start").click()
    lab.button("Take").click()
    lab.button("Settings").click()
    lab.button("New game").click()
    expect(lab.button("Continue")).to_be_visible()
    lab.reload()
    check(*map(lab.button, ("Last One", "Start", "Invite friends", "Class deal")))
    lab.button("Friends at this screen").click()
    expect(lab.notebook.get_by_label("Name 7")).to_be_visible()
    check()

    lab.open("progress.ipynb")
    check(lab.notebook.get_by_role("link", name="Your first game of No Thanks!"))
