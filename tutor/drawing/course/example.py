"""The steps of an example, in words."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.drawing.html import paragraph, rule_tags, rule_text
from tutor.drawing.markup import Markup, html, join


class Told(NamedTuple):
    text: str
    rule: str
    comment: str


def story_panel(steps: Iterable[Told], advice: str, rule: str) -> Markup:
    return html(
        '<div class="ct-page ct-story" data-scrolls tabindex="0" role="group" '
        'aria-label="The steps so far">{}<div data-scroll-to>{}</div></div>',
        _story(steps),
        rule_text(rule) if rule else paragraph(advice, "ct-small"),
    )


def _story(steps: Iterable[Told]) -> Markup:
    items = (
        html(
            "<li>{}{}{}</li>",
            text,
            rule_tags([rule] if rule else []),
            comment and html("<br><i>{}</i>", comment),
        )
        for text, rule, comment in steps
    )
    return html("<ol>{}</ol>", join(items))
