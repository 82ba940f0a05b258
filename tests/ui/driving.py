"""Finds and works the widgets of a screen by their visible names, without a browser."""

import html
import re

import ipywidgets

from tutor.ui.surface import Surface


def shown(widget):
    if "ct-gone" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from shown(child)


def named(screen, name, index=0):
    return [each for each in shown(screen) if getattr(each, "description", "") == name][index]


def press(screen, name):
    button = named(screen, name)
    assert not button.disabled
    button.click()


def markup(screen):
    surfaces = (each for each in shown(screen) if isinstance(each, Surface))
    return "".join(v for each in surfaces for k, v in each.regions.items() if k != "style")


def text(screen):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup(screen))).split())


def targets(screen):
    """Each surface's clickable things: the surface, the accessible name and what it reports."""
    for surface in (each for each in shown(screen) if isinstance(each, Surface)):
        for tag, inside in re.findall(
            "<button([^>]*)>(.*?)</button>", "".join(surface.regions.values())
        ):
            label = re.search('aria-label="([^"]*)"', tag)
            name = label[1] if label else re.sub("<[^>]*>", "", inside)
            if "aria-disabled" not in tag:
                target = re.search('data-click="([^"]*)"', tag)[1]
                yield surface, html.unescape(name), html.unescape(target)


def click(screen, *names):
    for name in names:
        surface, _, target = next(each for each in targets(screen) if each[1] == name)
        surface.on_click(target)


def live_widgets():
    return len(ipywidgets.widgets.widget._instances)


def monkey(screen, luck, clicks, skip=()):
    """Click, choose and type at random. No handler may fail."""
    for _ in range(clicks):
        widgets = [
            each
            for each in shown(screen)
            if getattr(each, "description", "") not in ("", *skip) and not each.disabled
        ]
        chosen = luck.choice(widgets + list(targets(screen)))
        if isinstance(chosen, tuple):
            chosen[0].on_click(chosen[2])
        elif isinstance(chosen, ipywidgets.Button):
            chosen.click()
        elif isinstance(chosen, ipywidgets.Dropdown) and chosen.options:
            chosen.index = luck.randrange(len(chosen.options))
        elif isinstance(chosen, ipywidgets.SelectMultiple) and chosen.options:
            chosen.index = (luck.randrange(len(chosen.options)),)
        elif type(chosen.value) is bool:
            chosen.value = not chosen.value
        elif type(chosen.value) is int:
            chosen.value = luck.choice([-1, 0, 1, 2, 5, 8, 200])
        elif type(chosen.value) is str:
            chosen.value = luck.choice(["", "4", "Bo", "A, B, <i>C</i>, D", "a: b\nBo passes", "#"])
        assert "went wrong" not in text(screen), chosen
        assert "<i>C" not in markup(screen)
