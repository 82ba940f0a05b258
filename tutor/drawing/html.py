"""Small pieces of HTML that every screen uses."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from html import escape as _escape
from pathlib import Path

from tutor.engine import catalogue
from tutor.engine.errors import IllegalMove, TutorError
from tutor.engine.moves import Event
from tutor.engine.words import sentence

# The last two keep MathJax away from a user's dollar signs.
ROOT_CLASSES = "ct tex2jax_ignore mathjax_ignore"


def escape(text: object) -> str:
    return _escape(str(text))


@cache
def assets(*paths: str | Path) -> str:
    """Style sheets or scripts, one after another. A relative path starts at the package."""
    package = Path(__file__).parents[1]
    return "\n".join((package / path).read_text(encoding="utf-8") for path in paths)


def stylesheet() -> str:
    """The shared styles and every game's picture.css."""
    games = [folder / "table/picture.css" for folder in catalogue.folders()]
    return assets("drawing/theme.css", "drawing/felt.css", *games)


def standalone(html: str, extra_css: str = "") -> str:
    """HTML with its styles, for a plain cell output."""
    return f'<style>{stylesheet()}{extra_css}</style><div class="{ROOT_CLASSES}">{html}</div>'


def rule_tags(rule_ids: Iterable[str]) -> str:
    """Each rule's title. Inside a widget, a click on one opens the rule."""
    return "".join(
        f' <span class="ct-tag" role="link" tabindex="0" data-click="rule:{rule_id}">'
        f"{escape(catalogue.rule(rule_id).title)}</span>"
        for rule_id in rule_ids
    )


def rule_text(rule_id: str) -> str:
    """A rule in full, with the tutor's ruling marked as such."""
    rule = catalogue.rule(rule_id)
    html = f'<div class="ct-heading">{escape(rule.title)}</div>'
    if rule.text:
        html += f"<p>{escape(rule.text)}</p>"
    if rule.ruling:
        html += (
            '<p class="ct-ruling"><b>The tutor\'s ruling</b>, which another table may settle '
            f"differently: {escape(rule.ruling)}</p>"
        )
    return f'<div class="ct-rule">{html}</div>'


def event_lines(events: Iterable[Event], first: int = 0) -> str:
    """Events as sentences with their rules, numbered from `first` so that each is told once."""
    return "".join(
        f'<div data-line="{number}">{escape(sentence(event.text))}{rule_tags([event.rule])}</div>'
        for number, event in enumerate(events, first)
    )


def message(title: str, text: str = "", rule_ids: Iterable[str] = (), *, tone: str = "") -> str:
    """A line that tells the learner something. `tone` is "", "good" or "warn"."""
    lead = f"<b>{escape(title)}</b> " if title else ""
    return (
        f'<div class="ct-message {tone}"><div>{lead}{escape(text)}{rule_tags(rule_ids)}</div></div>'
    )


def refusal(error: TutorError, title: str = "") -> str:
    """A user's error as a message, with the rule if it broke one."""
    if isinstance(error, IllegalMove):
        return message(title, sentence(error.reason), [error.rule], tone="warn")
    return message(title, sentence(str(error)), tone="warn")


def paragraph(text: str, classes: str = "") -> str:
    return f'<p class="{classes}">{escape(text)}</p>' if text else ""


def tabs(titles: Mapping[str, str], current: str) -> str:
    """A tab for each key, under its title. A click on one reports "tab:" and its key."""
    buttons = "".join(
        f'<button type="button" role="tab" aria-selected="{str(key == current).lower()}" '
        f'data-click="tab:{escape(key)}">{escape(title)}</button>'
        for key, title in titles.items()
    )
    return f'<div class="ct-tabs" role="tablist">{buttons}</div>'


def dots(done: int, total: int, noun: str) -> str:
    """Progress, such as three of five exercises."""
    marks = "●" * done + "○" * (total - done)
    return f'<span class="ct-dots" role="img" aria-label="{done} of {total} {noun}">{marks}</span>'


def grid(heads: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A table of text. The first cell of each row names it."""
    head = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in heads)
    body = "".join(
        f'<tr><th scope="row">{escape(row[0])}</th>'
        + "".join(f"<td>{escape(cell)}</td>" for cell in row[1:])
        + "</tr>"
        for row in rows
    )
    return f'<table class="ct-grid"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
