"""Plain buttons for a surface, for choices that are too many to be widgets of their own."""

import re
from collections.abc import Iterable, Sequence

from tutor.drawing.markup import Markup, html, join
from tutor.drawing.pieces import flag


def button(text: object, click: str, label: str = "", *, pressed: bool | None = None) -> Markup:
    """A button that reports `click`. `label` is its name, if its text is not enough."""
    return html(
        '<button type="button" class="ct-toggle" data-click="{}"{}{}>{}</button>',
        click,
        flag("aria-label", label),
        flag("aria-pressed", pressed),
        text,
    )


def group(label: str, parts: Iterable[Markup], classes: str = "") -> Markup:
    return html(
        '<div class="ct-toggles {}" role="group" aria-label="{}">{}</div>',
        classes,
        label,
        join(parts),
    )


def caption(text: str) -> Markup:
    return html("<b>{}</b>", text)


def choices(heads: Sequence[str], rows: Iterable[tuple[str, Iterable[Markup], bool]]) -> Markup:
    """A table of buttons. Each row has a name, its buttons, and whether it is greyed."""
    head = join(html('<th scope="col">{}</th>', each) for each in heads)
    body = join(
        html(
            '<tr class="{}"><th scope="row">{}</th>{}</tr>',
            "unused" * greyed,
            name,
            join(html("<td>{}</td>", each) for each in buttons),
        )
        for name, buttons, greyed in rows
    )
    return html('<table class="ct-choices"><tr>{}</tr>{}</table>', head, body)


def targets_in(drawn: Markup) -> list[str]:
    """What its buttons report."""
    return re.findall('data-click="([^"]*)"', drawn)
