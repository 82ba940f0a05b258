"""Small pieces of HTML that every screen uses."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from urllib.parse import quote

from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.engine import catalogue
from tutor.engine.errors import IllegalMove, TutorError
from tutor.engine.moves import Event
from tutor.engine.words import sentence

# The last two keep MathJax away from a user's dollar signs.
ROOT_CLASSES = "ct tex2jax_ignore mathjax_ignore"


@cache
def assets(*paths: str | Path) -> str:
    """Style sheets or scripts, one after another. A relative path starts at the package."""
    package = Path(__file__).parents[1]
    return "\n".join(_with_art(package / path) for path in paths)


def _with_art(path: Path) -> str:
    """A file's text, with each drawing that it names as `url(art/name.svg)` written into it."""

    def written(named: re.Match[str]) -> str:
        drawing = (path.parent / named[1]).read_text(encoding="utf-8").replace("\n", "")
        return 'url("data:image/svg+xml,{}")'.format(quote(drawing, safe=" '=/"))

    return re.sub(r"url\((art/\w+\.svg)\)", written, path.read_text(encoding="utf-8"))


def stylesheet() -> str:
    """The shared styles and every game's picture.css."""
    games = [folder / "table/picture.css" for folder in catalogue.folders()]
    return assets(
        "drawing/theme.css",
        "drawing/pieces.css",
        "drawing/felt.css",
        "drawing/options.css",
        "drawing/price.css",
        "drawing/course/question.css",
        "drawing/course/ending.css",
        "drawing/course/lessons.css",
        *games,
    )


def standalone(content: Markup, extra_css: str = "") -> str:
    """HTML with its styles, for a plain cell output."""
    css = Markup(stylesheet() + extra_css)
    return str(html('<style>{}</style><div class="{}">{}</div>', css, ROOT_CLASSES, content))


def rule_tags(rule_ids: Iterable[str]) -> Markup:
    """Each rule's title. Inside a widget, a click on one opens the rule."""
    return join(
        html(
            ' <span class="ct-tag" role="link" tabindex="0" data-click="rule:{}">{}</span>',
            rule_id,
            catalogue.rule(rule_id).title,
        )
        for rule_id in rule_ids
    )


def rule_text(rule_id: str) -> Markup:
    """A rule in full, with the tutor's ruling marked as such."""
    rule = catalogue.rule(rule_id)
    ruling = rule.ruling and html(
        '<p class="ct-ruling"><b>The tutor\'s ruling</b>, which another table may settle '
        "differently: {}</p>",
        rule.ruling,
    )
    text = rule.text and html("<p>{}</p>", rule.text)
    return html(
        '<div class="ct-rule"><div class="ct-heading">{}</div>{}{}</div>', rule.title, text, ruling
    )


def event_lines(events: Iterable[Event], first: int = 0, *, rules: bool = True) -> Markup:
    """Events as sentences with their rules, numbered from `first` so that each is told once."""
    return join(
        html(
            '<div data-line="{}">{}{}</div>',
            number,
            sentence(each.text),
            rule_tags([each.rule] * rules),
        )
        for number, each in enumerate(events, first)
    )


def message(title: str, text: str = "", rule_ids: Iterable[str] = (), *, tone: str = "") -> Markup:
    """A line that tells the learner something. `tone` is "", "good" or "warn"."""
    lead = title and html("<b>{}</b> ", title)
    return html(
        '<div class="ct-message {}"><div>{}{}{}</div></div>', tone, lead, text, rule_tags(rule_ids)
    )


def refusal(error: TutorError, title: str = "") -> Markup:
    """A user's error as a message, with the rule if it broke one."""
    if isinstance(error, IllegalMove):
        return message(title, sentence(error.reason), [error.rule], tone="warn")
    return message(title, sentence(str(error)), tone="warn")


def link(label: str, click: str) -> Markup:
    """A button that looks like a link, and reports `click`."""
    return html('<button type="button" class="ct-link" data-click="{}">{}</button>', click, label)


def notice(content: Markup) -> Markup:
    """A message with a way to close it, which reports "dismiss"."""
    return content and join([content, link("Close", "dismiss")])


def download_link(name: str, data: bytes) -> Markup:
    return html(
        '<a download="{0}" href="data:application/octet-stream;base64,{1}">Download {0}</a>',
        name,
        b64encode(data).decode(),
    )


def style(*paths: str | Path) -> Markup:
    """The package's own style sheets, as an element."""
    return html("<style>{}</style>", Markup(assets(*paths)))


def paragraph(text: str, classes: str = "") -> Markup:
    return html('<p class="{}">{}</p>', classes, text) if text else NOTHING


def heading(title: str, aside: str) -> Markup:
    return html('{} <span class="ct-small">{}</span>', title, aside)


def subheading(text: str) -> Markup:
    return html('<div role="heading" aria-level="2">{}</div>', text)


def tabs(titles: Mapping[str, str], current: str) -> Markup:
    """A tab for each key, under its title. A click on one reports "tab:" and its key."""
    buttons = join(
        html(
            '<button type="button" role="tab" aria-selected="{}" data-click="tab:{}">{}</button>',
            str(key == current).lower(),
            key,
            title,
        )
        for key, title in titles.items()
    )
    return html('<div class="ct-tabs" role="tablist">{}</div>', buttons)


def grid(heads: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    """A table of text. The first cell of each row names it."""
    head = join(html('<th scope="col">{}</th>', cell) for cell in heads)
    body = join(
        html('<tr><th scope="row">{}</th>{}</tr>', name, join(html("<td>{}</td>", c) for c in rest))
        for name, *rest in rows
    )
    return html(
        '<table class="ct-grid"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>', head, body
    )
