"""What came of a press: a verdict, a hint or a refusal, for a frame's region "reply"."""

from tutor.drawing.html import paragraph, rule_text
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.engine import catalogue
from tutor.engine.errors import IllegalMove
from tutor.engine.words import sentence


def reply(title: str, *texts: str, rule: str = "", tone: str = "") -> Markup:
    """`tone` is "", "good" or "warn". The rule unfolds in place."""
    return html(
        '<div class="ct-said {}"><p><b>{}</b></p>{}{}</div>',
        tone,
        title,
        join(map(paragraph, texts)),
        _folded(rule) if rule else NOTHING,
    )


def refused_move(error: IllegalMove) -> Markup:
    return reply("Not allowed.", sentence(error.reason), rule=error.rule, tone="warn")


def from_the_panel(content: Markup) -> Markup:
    """A reply that the panel gives too. It shows only where the panel lies below the table."""
    return html('<div class="ct-from-panel">{}</div>', content)


def _folded(rule: str) -> Markup:
    title = catalogue.rule(rule).title
    return html("<details><summary>Rule: {}</summary>{}</details>", title, rule_text(rule))
