"""The parts of a guided game: its banner, its progress, and the rules met so far."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from tutor.drawing.html import paragraph, rule_text
from tutor.drawing.markup import Markup, html, join
from tutor.engine import catalogue


class RuleLine(NamedTuple):
    word: str
    rest: str
    new: bool = False


def banner(rule: str, text: str, tone: str = "") -> Markup:
    """A line in bold above a plain one. `tone` is "", "good" or "warn"."""
    lead = rule and html("<b>{}</b> ", rule)
    return html('<div class="ct-message ct-guide {}"><div>{}{}</div></div>', tone, lead, text)


def step(name: str, rule: str, text: str) -> Markup:
    """A banner that is brought into sight when it is new."""
    return html('{}<span data-start="{}"></span>', banner(rule, text), name)


def progress(met: int, total: int) -> Markup:
    return html(
        '<div role="progressbar" aria-label="Rules met" aria-valuenow="{0}" aria-valuemax="{1}">'
        '<i style="width:{2:.0%}"></i></div>',
        met,
        total,
        met / total,
    )


def rule_list(lines: Iterable[RuleLine]) -> Markup:
    items = join(
        html('<li class="{}"><b>{}</b> {}</li>', "new" * line.new, line.word, line.rest)
        for line in lines
    )
    return html('<ul class="ct-met">{}</ul><span data-scroll-to></span>', items)


def small_print(game: str, met: Collection[str]) -> Markup:
    """The rules that did not come up, and then those on which tables differ."""
    rules = catalogue.rules(game)
    unmet = [rule.id for rule in rules if rule.id not in met]
    ruled = [rule.id for rule in rules if rule.id in met and rule.ruling]
    lead = "You do not need this yet. It is what did not come up, and where tables differ."
    return join([paragraph(lead, "ct-small"), *map(rule_text, unmet + ruled)])
