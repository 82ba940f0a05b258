"""HTML in which text stays text: whatever is not `Markup` already is escaped on the way in."""

from collections.abc import Iterable
from typing import LiteralString

from markupsafe import Markup as Markup
from markupsafe import escape

NOTHING = Markup()


def html(template: LiteralString, *values: object, **named: object) -> Markup:
    """A template's braces filled in, as by `str.format`. Several times quicker than Markup's."""
    escaped = {name: _safe(value) for name, value in named.items()}
    return Markup(template.format(*map(_safe, values), **escaped))


def join(parts: Iterable[object], separator: LiteralString = "") -> Markup:
    return Markup(separator.join(map(escape, parts)))


def drawn_elsewhere(text: str) -> Markup:
    """What another process of the tutor's own made with `html`, and sent as text."""
    return Markup(text)


def _safe(value: object) -> object:
    # Numbers stay numbers, so that a template can round them.
    return value if type(value) in (int, float) else str(escape(value))
