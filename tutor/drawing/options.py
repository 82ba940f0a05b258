"""The panel of options: one line for each, with the rest folded away.

options.js shows an option's `effects` on the table while it is pointed at or has the focus.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from tutor.drawing.html import grid, paragraph, rule_tags
from tutor.drawing.markup import NOTHING, Markup, html, join

Mark = Literal["", "best", "as good"]
_SIGNS = {"best": "✓", "as good": "≈"}


class Effect(NamedTuple):
    """A piece on the table that an option touches, by its `fly` name, and what happens to it."""

    piece: str
    label: str = ""


class Glance(NamedTuple):
    """All of an option that is in sight before it is opened."""

    name: str
    line: str
    sums: str = ""  # arithmetic that is the point of the option
    effects: tuple[Effect, ...] = ()
    recurs: bool = False  # on most turns, so it stays as open or shut as the reader left it


class Figures(NamedTuple):
    """One option's row in the coach's table."""

    title: str
    chance: str
    points: float
    game: str
    verdict: str


def entry(glance: Glance, more: Markup, mark: Mark = "") -> Markup:
    sign = mark and html('<span role="img" aria-label="{}">{}</span> ', mark, _SIGNS[mark])
    return html(
        '<details class="ct-option{}"{}><summary data-effects="{}">'
        '<span class="ct-more">More</span>{}<b>{}</b> <span>{}</span>{}</summary>{}</details>',
        " best" if mark else "",
        html(' data-remember="option {}"', glance.name) if glance.recurs else "",
        json.dumps(glance.effects, ensure_ascii=False),
        sign,
        glance.name,
        glance.line,
        glance.sums and html('<span class="ct-working">{}</span>', glance.sums),
        more,
    )


def explanation(text: str, rules: Iterable[str], working: Sequence[str] = ()) -> Markup:
    sums = html('<span class="ct-working">{}</span>', "\n".join(working)) if working else NOTHING
    return html("<p>{}{}{}</p>", text, rule_tags(rules), sums)


def note(title: str, text: str, rules: Iterable[str]) -> Markup:
    return html(
        '<details class="ct-aside"><summary>{}</summary>{}</details>',
        title,
        explanation(text, rules),
    )


def verdict(words: str) -> Markup:
    return paragraph(words, "ct-advice")


def for_those_who_ask(workings: Markup) -> Markup:
    return html(
        '<details class="ct-aside" data-remember="chances">'
        "<summary>Reasons and chances</summary>{}</details>",
        workings,
    )


def workings(
    reason: str,
    win_label: str,
    points_label: str,
    game_label: str,
    rows: Iterable[Figures],
    assumes: str,
) -> Markup:
    """The coach's whole reason, its figures, and what they take for granted.

    With a `game_label`, the chance is only a round's, and that of the game has a column too.
    """
    key = f"“Chance” is the {win_label}, and “points” the {points_label}."
    heads = ["move", "chance", "points", "game", "verdict"]
    cells = [
        [row.title, row.chance, f"{row.points:.1f}".replace("-", "−"), row.game, row.verdict]
        for row in rows
    ]
    if game_label:
        key += f" “Game” is the {game_label}, which decides the verdict."
    else:
        for row in (heads, *cells):
            del row[3]
    return html(
        '<div class="ct-workings">{}</div>',
        join(
            (
                paragraph(reason),
                paragraph(key),
                grid(heads, cells),
                paragraph(assumes, "ct-small"),
            )
        ),
    )
