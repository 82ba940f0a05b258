"""Reaching and pressing controls by keyboard alone."""

import re

FOCUS = """(element => element.getAttribute("aria-label") ?? element.labels?.[0]?.textContent
    ?? element.textContent)(document.activeElement)"""


def tab_to(lab, name):
    """Move the focus to the control whose name matches the pattern."""
    passed = []
    for key in ["Tab"] * 12 + ["Shift+Tab"] * 60:
        passed.append(lab.page.evaluate(FOCUS)[:60])
        if re.search(name, passed[-1]):
            return
        lab.page.keyboard.press(key)
    raise AssertionError(f"the keyboard does not reach {name}, but only {passed}")


def press(lab, name):
    tab_to(lab, name)
    lab.page.keyboard.press("Enter")
