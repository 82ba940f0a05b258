"""Pupils' devices in Chromium: each a browser context of its own, worked by touch."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import QUIET, STEP_PATIENCE, find_chromium

PHONE, TABLET = {"width": 360, "height": 640}, {"width": 820, "height": 1100}
TOO_SMALL = """() => [...document.querySelectorAll(".ct-control, [role=tab], button.ct-slot")]
    .filter((each) => each.checkVisibility() && !each.hasAttribute("aria-disabled"))
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.ariaLabel ?? each.textContent)"""


class Phone:
    def __init__(self, browser, size=PHONE, **options):
        self.context = browser.new_context(viewport=size, has_touch=True, is_mobile=True, **options)
        self.context.set_default_timeout(STEP_PATIENCE * 1000)
        self.page, self.errors, self.received = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("websocket", lambda ws: ws.on("framereceived", lambda text: self._got(text)))

    def _got(self, text):
        self.received.append(text)

    def join(self, address, name):
        self.page.goto(address)
        self.page.get_by_label("Your name").fill(name)
        self.tap("Join")
        expect(self.page.locator(".ct-top")).to_contain_text(name)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).tap()

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

    def axe(self):
        """All of axe-core's findings."""
        from axe_playwright_python.base import AXE_SCRIPT

        self.page.evaluate(AXE_SCRIPT)
        return self.page.evaluate("async () => (await axe.run()).violations.map((v) => v.id)")

    def misfits(self):
        """What is too small for a finger, and "the page" if that is wider than the screen."""
        wide = self.page.evaluate("document.documentElement.scrollWidth")
        return self.page.evaluate(TOO_SMALL) + ["the page"] * (
            wide > self.page.viewport_size["width"]
        )


@contextmanager
def browser(beside=None):
    """`beside` is a `Lab`, whose Playwright this shares, as a process can run only one."""
    expect.set_options(timeout=STEP_PATIENCE * 1000)
    options = {"executable_path": find_chromium(), "args": QUIET}
    if beside:
        with beside.page.context.browser.browser_type.launch(**options) as launched:
            yield launched
    else:
        with sync_playwright() as playwright, playwright.chromium.launch(**options) as launched:
            yield launched
