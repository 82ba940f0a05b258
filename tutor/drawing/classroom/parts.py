"""What the classroom's screens and pages are put together from."""

from collections.abc import Iterable

from tutor.drawing.markup import NOTHING, Markup, html, join

STYLES = tuple(f"drawing/classroom/{name}.css" for name in ("assignment", "report", "screens"))


def heading(text: str, level: int = 2) -> Markup:
    return html('<h{0} class="ct-heading">{1}</h{0}>', level, text)


def labelled(label: str, text: str) -> Markup:
    return html("<p><b>{}:</b> {}</p>", label, text)


def line(*parts: str) -> Markup:
    return html("<p>{}</p>", join(parts, " "))


def scrolling(content: Markup, label: str, classes: str = "") -> Markup:
    return html(
        '<div class="ct-scroller {}" data-scrolls role="group" tabindex="0" aria-label="{}">'
        "{}</div>",
        classes,
        label,
        content,
    )


def beside(words: Iterable[str], table: str) -> Markup:
    """Words, with a small picture of a table if there is one."""
    small = table and html('<div class="ct-small-table">{}</div>', table)
    return html('<div class="ct-case"><div>{}</div>{}</div>', join(words), small)


def small_button(
    text: str,
    click: str,
    label: str = "",
    *,
    current: bool = False,
    enabled: bool = True,
    once: bool = True,
) -> Markup:
    return html(
        '<button type="button" class="ct-small-button{}" data-click="{}"{}{}{}>{}</button>',
        " ct-once" * once,
        click,
        label and html(' aria-label="{}"', label),
        html(' aria-current="true"') if current else NOTHING,
        NOTHING if enabled else html(' aria-disabled="true"'),
        text,
    )


def query(title: str, text: str, buttons: Iterable[Markup]) -> Markup:
    """Something for the teacher to decide, with a button for each answer."""
    return html(
        '<div class="ct-message warn ct-doubt"><div><b>{}</b> {}</div><div>{}</div></div>',
        title,
        text,
        join(buttons),
    )
