"""A table's settings leave its banner in sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import LAPTOP


def open_table(lab, name):
    lab.open(name)
    if name == "free-play.ipynb":
        lab.button("Start").click()
    expect(lab.button("Settings")).to_be_in_viewport()
    return lab.notebook.locator(".ct-banner"), lab.notebook.get_by_label("Seconds a move")


@pytest.mark.parametrize("name", ["last-one/01-first-game.ipynb", "free-play.ipynb"])
def test_the_banner_and_the_settings_fit_a_laptop_together(lab, name):
    banner, pace = open_table(lab, name)
    lab.button("Settings").click()
    for part in (pace, lab.button("Settings"), banner):
        expect(part).to_be_in_viewport(ratio=0.98)

    lab.button("Settings").click()
    expect(pace).to_be_hidden()
    lab.page.set_viewport_size(LAPTOP | {"height": 560})
    lab.button("Settings").click()
    expect(pace).to_be_in_viewport(ratio=0.98)
    lab.button("Settings").click()
    expect(banner).to_be_in_viewport(ratio=0.98)
