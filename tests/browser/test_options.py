"""The panel's script, on a plain page as a pupil's device has it."""

from playwright.sync_api import expect

import tutor
from tests.positions import last_one
from tutor.coach.panel import hint_panel
from tutor.drawing.html import assets, standalone
from tutor.drawing.markup import Markup, html
from tutor.drawing.pieces import Look
from tutor.drawing.table import picture_of


def test_pointing_at_or_focusing_an_option_shows_its_effect(page):
    facts = "Ann holds 2H JH 5C; Bo holds 6C; Cy holds 6S; pile 9H; Ann to move"
    view = last_one(facts).view("Ann")
    table, panel = picture_of(view.game).draw(view, Look()), hint_panel(tutor.hint(view))
    page.set_content(standalone(html('{}<div id="panel">{}</div>', Markup(table), panel)))
    page.add_script_tag(
        content=assets("drawing/options.js") + "showEffects(document.body)", type="module"
    )
    labels, options = page.locator(".ct-effect"), page.locator(".ct-option > summary")

    options.first.hover()
    expect(labels).to_have_text(["play", "draws 1 and misses a turn", "next to play"])
    expect(page.get_by_role("group", name="Bo")).to_contain_class("ct-touched")
    page.mouse.move(0, 0)
    expect(labels).to_have_count(0)

    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(labels).to_have_text(["play", "misses a turn", "next to play"])
    page.keyboard.press("Enter")
    expect(page.get_by_text("Bo must miss the turn, so Cy goes next.")).to_be_visible()

    page.evaluate("document.querySelector('#panel').innerHTML = ''")
    expect(page.locator(".ct-effect, .ct-touched")).to_have_count(0)
