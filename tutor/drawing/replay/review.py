"""A review: one moment with its better move marked on the table, and the verdict beside it."""

import re
from collections.abc import Mapping

from tutor.drawing.html import link, message, paragraph
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.drawing.pieces import Look, flag
from tutor.drawing.table import felt
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.records.replaying import replaying_of


def banner(count: str, done: str, reason: str, figures: str | None, *, good: bool) -> Markup:
    """`figures` is None until the reader asks for numbers."""
    if figures is None:
        more = link("Numbers", "numbers:show")
    else:
        more = join([figures, link("Hide numbers", "numbers:hide")], " ")
    text = html("{} <b>{}</b> {}", done, reason, more)
    return message(count, text, tone="good" if good else "")


def start(key: str) -> Markup:
    """The top of a region, to which the page scrolls back whenever `key` changes."""
    return html('<div class="review-start" data-start="{}"></div>', key)


def at_work(share: float) -> Markup:
    bar = html('<progress value="{:.2f}" aria-label="The coach\'s progress"></progress>', share)
    return message("The coach is going through the game…", bar)


def pointed_table(view: View, better: Move, played: Move) -> Markup:
    """The table, with a label on the piece that each of the moves is made with."""
    pointer, table = replaying_of(view.game).pointer, felt(view, Look(guide=False))
    (piece, words), (other, _) = pointer(view, better), pointer(view, played)
    table = _labelled(table, piece, html('<span class="review-better">✓ {}</span>', words))
    if other != piece:
        table = _labelled(table, other, html('<span class="review-played">✗</span>'))
    return table


def _labelled(table: Markup, piece: str, label: Markup) -> Markup:
    """`piece` is its name in `pieces.card` or `pieces.seat`."""
    tag = re.search(f' data-fly="{re.escape(piece)}"[^>]*>', table)
    return Markup(f"{table[: tag.end()]}{label}{table[tag.end() :]}") if tag else table


def side(placing: str, *sections: Markup) -> Markup:
    return html(
        '<div class="ct-page review-side" role="group" aria-label="Verdict" tabindex="0">'
        '<div class="review-label">{}</div>{}</div>',
        placing,
        join(sections),
    )


def story(headline: str, text: str) -> Markup:
    title = html('<div class="review-headline" role="heading" aria-level="2">{}</div>', headline)
    return title + paragraph(text)


def accuracy(share: int | None, comparison: str, recent: str, levels: Mapping[str, int]) -> Markup:
    if share is None:
        return paragraph(comparison)
    figure = html(
        '<div class="review-accuracy"><b>{}%</b><div><b>Accuracy</b>{}</div></div>',
        share,
        join(html("<span>{}</span>", each) for each in (comparison, recent) if each),
    )
    cells = join(html("<span><b>{}%</b> {}</span>", each, level) for level, each in levels.items())
    return figure + (html('<div class="review-levels">{}</div>', cells) if cells else NOTHING)


def listed(heading: str, aside: Markup, moments: Markup) -> Markup:
    template = '<div class="review-label"><span>{}</span> {}</div>{}'
    return html(template, heading, aside, moments) if moments else NOTHING


def moment(title: str, gist: str, click: str, *, good: bool, current: bool) -> Markup:
    return html(
        '<button type="button" class="review-moment{}" data-click="{}"{}>'
        "<b>{}</b> <span>{}</span></button>",
        " good" * good,
        click,
        flag("aria-current", current or None),
        title,
        gist,
    )
