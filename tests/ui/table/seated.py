"""Plays at a table without a browser. With no event loop, the computers move at once."""

import html
import re

import ipywidgets

from tests.ui.driving import named


def buttons(widget):
    if "ct-gone" in widget._dom_classes:
        return
    if isinstance(widget, ipywidgets.Button):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from buttons(child)


def offered(screen):
    return [button.description for button in buttons(screen) if not button.disabled]


def press(screen, *labels):
    for label in labels:
        (button,) = [each for each in buttons(screen) if each.description == label]
        assert not button.disabled, label
        button.click()


def click(table, *targets):
    for target in targets:
        table.view.surface.click(target)


def make_move(table, move):
    """Any legal move, by the clicks that a learner would use."""
    if getattr(move, "call", False):
        named(table, "Last one!").value = True
    if getattr(move, "card", None):
        click(table, f"card:{move.card}")
    if getattr(move, "named", None):
        click(table, f"choose:{move}")
    elif not getattr(move, "card", None):
        press(table, move.label)


def words(markup):
    return html.unescape(re.sub("<[^>]+>", "", markup))


def shown(table, region):
    return words(table.view.surface.regions[region])


def notice(screen):
    return words(screen.notice.regions.get("notice", ""))
