"""Works a screen of the course without a browser."""

import html
import re

import ipywidgets

from tutor.course.exercises.checking import solution
from tutor.ui.surface import Surface


def visible(widget):
    if not {"ct-gone", "ct-unseen"} & set(widget._dom_classes):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child)


def buttons(screen):
    kinds = ipywidgets.Button | ipywidgets.ToggleButton
    return {w.description: w for w in visible(screen) if isinstance(w, kinds) and not w.disabled}


def press(screen, *labels):
    for label in labels:
        button = buttons(screen)[label]
        if isinstance(button, ipywidgets.Button):
            button.click()
        else:
            button.value = not button.value


def click(screen, *targets):
    for target in targets:
        next(w for w in visible(screen) if target in markup(w)).click(target)


def type_in(screen, text):
    next(w for w in visible(screen) if isinstance(w, ipywidgets.Text)).value = text


def markup(widget):
    if isinstance(widget, Surface):
        return "".join(part for name, part in widget.regions.items() if name != "style")
    return "".join(output["data"]["text/html"] for output in getattr(widget, "outputs", ()))


def source(screen):
    return "".join(map(markup, visible(screen)))


def words(screen):
    return html.unescape(re.sub("<[^>]*>", "", source(screen)))


def solve(screen):
    screen.flow.answer(solution(screen.flow.exercise))
