"""A verdict and the button that goes on are in sight, and nothing has to move for that."""

import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.lab import LAPTOP
from tests.browser.phones import PHONE, Phone, browser
from tests.live.crowd import RoomServer
from tutor.classroom.projector.slides import described
from tutor.course.exercises import library
from tutor.course.exercises.exercise_text import read_exercise
from tutor.live.console.lessons import questions
from tutor.live.farewell import KEPT_FOR

LONG = f"""question: Which of these is wrong?
game: No Thanks!
rules: nt.goal
choice: This one
choice: Neither
answer: Neither
wrong This one: {"There is a great deal to say about this. " * 24}
"""
STUCK = """game: Last One
players: You, Bo, Cy
position
You hold 9C KD 5H
Bo holds 6S 7S 9S
Cy holds 6D 7D 9D
pile 7H
You to move
"""
# Whether all of it is in the window, with nothing on top of its corners.
IN_SIGHT = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const shows = ([x, y]) => element.contains(document.elementFromPoint(x, y));
    const corners = [[left + 6, top + 6], [right - 6, bottom - 6]];
    return top >= 0 && bottom <= innerHeight && corners.every(shows);
}"""
sizes = pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])


def button(screen, name):
    return screen.get_by_role("button", name=name, exact=True)


def in_sight(*elements):
    for each in elements:
        each.page.wait_for_function(IN_SIGHT, arg=each.element_handle())


def answered_in_place(screen, control, words, onward):
    """By keyboard, with the control at the very foot of the window, where least room is left."""
    expect(screen.page.locator("[data-settling]")).to_have_count(0)
    control.evaluate("it => { it.scrollIntoView({ block: 'end' }); it.focus() }")
    banner = screen.locator(".ct-banner")
    before, height = banner.bounding_box(), control.bounding_box()["height"]
    screen.page.keyboard.press("Enter")
    verdict = screen.get_by_role("alert").filter(has_text=words)
    in_sight(verdict, button(screen, onward))
    expect(button(screen, onward)).to_be_focused()
    assert banner.bounding_box() == before
    for chosen in screen.locator("button.ct-chosen").all():
        assert chosen.bounding_box()["height"] == height


def hinted(screen, decision):
    expect(screen.page.locator("[data-settling]")).to_have_count(0)
    button(screen, "Hint").click()
    in_sight(screen.get_by_role("alert").filter(has_text="Hint"), button(screen, decision))


def refused_and_advised(table, size):
    expect(table.page.locator("[data-settling]")).to_have_count(0)
    button(table, "Draw").evaluate("it => it.scrollIntoView({ block: 'nearest' })")
    button(table, "nine of clubs, cannot be played").click()
    in_sight(table.get_by_role("alert").filter(has_text="Not allowed"), button(table, "Draw"))
    if size == PHONE:  # A laptop has the panel beside the table.
        hinted(table, "Draw")


@sizes
def test_far_down_a_notebook(lab, size):
    lab.page.set_viewport_size(size)
    (lab.folder / "long.exercise").write_text(LONG, encoding="utf-8")
    asked = ("series-cost", "pass-next", "chain-answer", "long.exercise")
    cells = [f"import tutor; tutor.exercise({name!r})" for name in asked]
    lab.run_cells(*cells, f"tutor.play(tutor.loads({STUCK!r}))")
    typed, choice, move, long, table = map(lab.output, range(5))
    button(table, "Draw").wait_for()

    answered_in_place(choice, button(choice, "Cy"), "✗ Not quite: Cy", "Try again")
    sign = button(choice, "Cy").evaluate("it => getComputedStyle(it, '::after').content")
    assert "✗" in sign
    answered_in_place(move, button(move, "nine of clubs"), "needs the 5♥", "Try again")
    hinted(move, "Pass")
    answered_in_place(move, button(move, "Pass"), "Not quite: Pass", "Show me how")
    answered_in_place(long, button(long, "This one"), "a great deal", "Try again")
    typed.get_by_label("Your answer").fill("160")
    answered_in_place(typed, button(typed, "Check"), "every card", "Try again")
    assert lab.axe(typed) == []
    refused_and_advised(table, size)


@sizes
def test_on_a_pupils_page(page, size):
    asked = [*map(library.find, ("pass-next", "chain-answer")), read_exercise(LONG)]
    pages = [*questions(asked), {"kind": "position", "record": STUCK, "you": "You"}]
    with RoomServer() as server, browser(beside=SimpleNamespace(page=page)) as chromium:
        code = server.open_room()
        ann = Phone(chromium, size).join(server.url + code, "Ann")
        main = ann.page.locator("main")

        def go_on(label, to):
            expect(ann.page.locator("[data-settling]")).to_have_count(0)
            ann.tap(label)
            ann.sees(to)

        server.call("start", code, plan={"kind": "own pace", "title": "Mixed", "pages": pages})
        answered_in_place(main, button(main, "Bo"), "✓ Right: Bo", "Continue")
        in_sight(button(main, "Bo"))
        go_on("Continue", "attacks you")
        answered_in_place(main, button(main, "nine of clubs"), "needs the 5♥", "Try again")
        hinted(main, "Pass")
        go_on("Skip", "Which of these")
        answered_in_place(main, button(main, "This one"), "a great deal", "Try again")
        assert ann.axe() == ann.misfits() == []
        go_on("Skip", "Your turn")
        refused_and_advised(main, size)

        shows = list(described([library.find("series-gap")]))
        server.call("start", code, plan={"kind": "together", "title": "Vote", "shows": shows})
        ann.sees("How many points")
        go_on("44", "Your answer")
        for _ in range(2):
            state = server.call("state", code, after=0, watched=None)
            number, stamp = state["running"], state["overview"]["stamp"]
            server.call("steer", code, number=number, key="next", value="", stamp=stamp)
        in_sight(main.get_by_role("alert").filter(has_text="every card"), button(main, "44"))

        server.call("close", code)
        in_sight(button(main, "Done"))
        ann.page.clock.set_fixed_time(time.time() + KEPT_FOR)
        ann.page.evaluate("dispatchEvent(new Event('online'))")
        ann.sees("Thank you for playing!")
        expect(main).not_to_contain_text("Ann")
        assert ann.errors == []
