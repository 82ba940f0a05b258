"""The start page."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from urllib.parse import quote

from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.drawing.pieces import flag

_STARS = ("not begun", "1 of 3 stars: begun", "2 of 3 stars: done", "3 of 3 stars")
# Strokes on a square of 24.
_ICONS = {
    "play": "M7 4l13 8-13 8z",
    "practise": "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12h.01",
    "puzzles": "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 11l.5 1.5h6l.5-1.5A6 6 0 0 0 12 3",
    "your-play": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "replay": "M4 12a8 8 0 1 0 3-6.2M4 4v5h5",
    "table": "M4 6h10v14H4zM9 6V3h11v14h-6",
    "teach": "M3 4h18v12H3zM8 21l4-5 4 5M7 9h10M7 12h6",
}


class Link(NamedTuple):
    address: str | None  # None if the notebook is out of reach
    text: str
    name: str = ""  # for a screen reader, if the text is not enough


def anchor(link: Link, classes: str = "") -> Markup:
    if link.address is None:
        return html('<b class="{}">{}</b>', classes, link.text)
    named = flag("aria-label", link.name)
    return html('<a class="{}" href="{}"{}>{}</a>', classes, quote(link.address), named, link.text)


def cover(
    game: str,
    tagline: str,
    cards: Iterable[Markup],
    link: Link,
    beside: str,
    note: str,
    *,
    main: bool,
) -> Markup:
    """A game's name and cards, with the way in. The `main` one is plainly the thing to press."""
    return html(
        '<div class="ct-cover"><div><div class="ct-name" role="heading" aria-level="2" '
        'translate="no">{}</div><p>{}</p><p class="ct-way-in">{} <b>{}</b></p>'
        '<p class="ct-note">{}</p></div><div class="ct-spread" aria-hidden="true">{}</div></div>',
        game,
        tagline,
        anchor(link, "ct-go main" if main else "ct-go"),
        beside,
        note,
        join(cards),
    )


def tile(
    link: Link, title: str, card: Markup, stars: int | None, badge: Link | None = None
) -> Markup:
    """The lesson to do next has a `badge`."""
    marks = NOTHING
    if stars is not None:
        marks = html(
            '<span class="ct-stars" role="img" aria-label="{0}" title="{0}"><b>{1}</b>{2}</span>',
            _STARS[stars],
            "★" * stars,
            "☆" * (3 - stars),
        )
    return html(
        '<div class="ct-tile{}" role="listitem" title="{}">{}<div>{}<div>{}{}</div></div></div>',
        " next" if badge else "",
        title,
        card,
        anchor(link),
        marks,
        anchor(badge, "ct-next-up") if badge else NOTHING,
    )


def sign(text: str) -> Markup:
    """In place of a card."""
    return html('<span class="ct-sign" aria-hidden="true">{}</span>', text)


def course(game: str, head: Markup, tiles: Sequence[Markup]) -> Markup:
    """Its tiles make three rows, and it is as wide as they need."""
    return html(
        '<div class="ct-course" style="--across:{}">{}'
        '<div class="ct-tiles" role="list" aria-label="Lessons in {}">{}</div></div>',
        -(-len(tiles) // 3),
        head,
        game,
        join(tiles),
    )


def way(icon: str, link: Link, text: str, news: str = "") -> Markup:
    """`news` stands out, in place of the text."""
    return html(
        '<div class="ct-tile ct-way" role="listitem"><div><svg viewBox="0 0 24 24" '
        'aria-hidden="true"><path d="{}"/></svg>{}</div><p>{}</p></div>',
        _ICONS[icon],
        anchor(link),
        html("<b>{}</b>", news) if news else text,
    )


def page(courses: Iterable[Markup], ways: Iterable[Markup]) -> Markup:
    return html(
        '<div class="ct-home"><div class="ct-courses">{}</div>'
        '<div class="ct-ways" role="list" aria-label="More to do">{}</div></div>',
        join(courses),
        join(ways),
    )


def greeting(name: str, text: str) -> Markup:
    hello = html('Hello, <bdi translate="no">{}</bdi>!', name) if name else "Welcome!"
    return html('<div class="ct-greeting"><b>{}</b> {}</div>', hello, text)
