"""A class's tables at a glance, and its standings."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.drawing.html import download_link, link, paragraph
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.engine.words import count, signed

_FAIR = "“Beaten” is the share of your rivals that you beat, so big and small tables count alike."


class Line(NamedTuple):
    rank: int
    name: str
    games: int
    wins: int
    share: float
    own: bool


class TableCard(NamedTuple):
    number: int
    players: Sequence[tuple[str, int | None, bool]]  # a name, any score, and whether away
    computers: int
    moves: int
    over: bool
    real_cards: bool


def standings(lines: Sequence[Line]) -> Markup:
    if not lines:
        return paragraph("The standings appear when a table has finished.", "ct-small")
    heads = join(html('<th scope="col">{}</th>', h) for h in ("Player", "Games", "Won", "Beaten"))
    rows = join(
        html(
            '<tr class="{}"><th scope="row">{}. <bdi translate="no">{}</bdi></th>'
            "<td>{}</td><td>{}</td><td>{:.0f}%</td></tr>",
            "ct-own" * own,
            *(rank, name, games, wins, 100 * share),
        )
        for rank, name, games, wins, share, own in lines
    )
    table = '<table class="ct-grid"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>{}'
    return html(table, heads, rows, paragraph(_FAIR, "ct-small"))


def record_link(title: str, text: str) -> Markup:
    return html("<p>{}</p>", download_link(f"{title.replace(',', '')}.game", text.encode()))


def overview(heading: str, cards: Sequence[TableCard], lines: Sequence[Line]) -> Markup:
    return html(
        '<div class="ct-heading" role="status">{}</div><div class="ct-hall">'
        '<div class="ct-table-cards">{}</div><div>{}</div></div>',
        heading,
        join(map(_card, cards)),
        standings(lines),
    )


def _card(card: TableCard) -> Markup:
    players = [
        html(
            '<li><bdi translate="no">{}</bdi>{}<b>{}</b></li>',
            name,
            html("<small>offline</small>") if away and not card.over else NOTHING,
            "" if score is None else signed(score),
        )
        for name, score, away in card.players
    ]
    if card.computers:
        players.append(html("<li><small>and {}</small></li>", count(card.computers, "computer")))
    state = "finished" if card.over else "real cards" if card.real_cards else f"move {card.moves}"
    swap = link("Use devices" if card.real_cards else "Use real cards", f"cards:{card.number}")
    return html(
        '<div class="ct-table-card {}"><b>Table {}</b> <small>{}</small><ul>{}</ul>{}</div>',
        "over" * card.over,
        card.number,
        state,
        join(players),
        swap if len(card.players) > 1 and not card.over else NOTHING,
    )
