"""A smoke test in the computer's own Firefox, which Playwright drives through WebDriver BiDi."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import LAPTOP, STEP_PATIENCE
from tests.browser.server import PATIENCE

NO_NETWORK = {"network.dns.forceResolve": "127.0.0.1"}


def test_a_lesson_opens_live_and_answers_a_click(lab_server):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    if firefox is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox was not found")
    expect.set_options(timeout=STEP_PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.firefox.launch(
            channel="moz-firefox", executable_path=firefox, firefox_user_prefs=NO_NETWORK
        )
        page = browser.new_page(viewport=LAPTOP)
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(lab_server.address.replace("00-start-here", "no-thanks/05-series"))
        example = page.locator(".ct-app").first
        example.get_by_role("button", name="Next", exact=True).click()
        expect(example).to_contain_text("Step 2")
        expect(example.locator(".ct-felt")).to_be_visible()
        expect(page.get_by_role("button", name="Show code")).to_be_visible()
        expect(page.locator(".jp-Editor:visible")).to_have_count(0)
        browser.close()
    lab_server.stop_kernels()
