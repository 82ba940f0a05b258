"""A lesson's Markdown on a pupil's page."""

import re

import mistune

from tutor.drawing.markup import Markup, html

_FOLD = re.compile(r"&lt;(/?(?:details|summary))&gt;")


class _Offline(mistune.HTMLRenderer):
    """A link or a picture would lead out of the room, where there may be no network."""

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return text

    def image(self, text: str, url: str, title: str | None = None) -> str:
        return ""

    def block_html(self, html: str) -> str:
        return mistune.escape(html)


_MARKDOWN = mistune.create_markdown(renderer=_Offline(escape=True), plugins=["table"])


def prose(markdown: str) -> Markup:
    """Of any HTML in it, only folds are kept: the rest stays text."""
    drawn = _FOLD.sub(r"<\1>", str(_MARKDOWN(markdown)))
    return html('<div class="ct-prose">{}</div>', Markup(drawn))
