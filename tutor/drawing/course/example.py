"""The steps of an example, in words."""

from collections.abc import Iterable
from itertools import starmap

from tutor.drawing.html import paragraph, rule_tags, rule_text
from tutor.drawing.markup import Markup, html, join


def story_panel(steps: Iterable[tuple[str, str, str]], advice: str, rule: str) -> Markup:
    """Each step is its text, its rule and its comment."""
    return html(
        '<div class="ct-page ct-story" data-scrolls tabindex="0" role="group" '
        'aria-label="The steps so far"><ol>{}</ol><div data-scroll-to>{}</div></div>',
        join(starmap(_step, steps)),
        rule_text(rule) if rule else paragraph(advice, "ct-small"),
    )


def _step(text: str, rule: str, comment: str) -> Markup:
    tags = rule_tags([rule] if rule else [])
    return html("<li>{}{}{}</li>", text, tags, comment and html("<br><i>{}</i>", comment))
