"""A game's rules to choose from, and the one that is chosen."""

from collections.abc import Iterable

from tutor.drawing.html import message, paragraph, rule_text
from tutor.drawing.markup import Markup, html, join
from tutor.drawing.toggles import button, group
from tutor.engine.errors import quoted
from tutor.engine.ruleset import Rule
from tutor.engine.words import count


def rule_index(rules: Iterable[Rule], chosen: str) -> Markup:
    buttons = (
        button(rule.title + " †" * bool(rule.ruling), rule.id, pressed=rule.id == chosen)
        for rule in rules
    )
    return group("Rules", buttons)


def chosen_rule(rule: str, found: int, query: str) -> Markup:
    if found:
        key = paragraph(f"{count(found, 'rule')}. A † marks one that has a ruling.", "ct-small")
        content = join([key, rule_text(rule)])
    else:
        text = f"No rule mentions {quoted(query)}. Try one word, or another word."
        content = message("", text, tone="warn")
    return html('<div role="status">{}</div>', content)
