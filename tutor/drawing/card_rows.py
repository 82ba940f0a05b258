"""Rows of cards that are laid by clicking, in the exercise editor and on the score pad."""

from collections.abc import Iterable

from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.drawing.pieces import flag


def fan(cards: Iterable[Markup]) -> Markup:
    return html('<div class="ct-fan">{}</div>', join(cards))


def place(
    title: str,
    click: str,
    cards: Iterable[Markup],
    note: str = "",
    *,
    chosen: bool,
    enabled: bool = True,
) -> Markup:
    """A button that chooses the place, and the cards that lie there."""
    return html(
        '<div class="ct-place"><button type="button" data-click="{}"{}{}><bdi>{}</bdi></button>'
        "{}{}</div>",
        click,
        flag("aria-pressed", chosen),
        flag("aria-disabled", None if enabled else True),
        title,
        fan(cards),
        html("<span>{}</span>", note) if note else NOTHING,
    )


def dimmed(card: Markup) -> Markup:
    return html('<span class="ct-laid">{}</span>', card)


def deck(advice: str, rows: Iterable[Iterable[Markup]]) -> Markup:
    return html('<div class="ct-deck"><b>{}</b>{}</div>', advice, join(map(fan, rows)))


def laid_out(places: Iterable[Markup], cards_to_lay: Markup) -> Markup:
    return html('<div class="ct-felt ct-places">{}{}</div>', join(places), cards_to_lay)


def card_question(question: str, rows: Iterable[Iterable[Markup]], cancel: str = "") -> Markup:
    """A dialog over the table. With `cancel`, a button reports that."""
    button = '<button type="button" class="ct-cancel" data-click="{}">Cancel</button>'
    return html(
        '<div class="ct-chooser" role="dialog" aria-label="{0}"><div><b>{0}</b>{1}</div>{2}</div>',
        question,
        html(button, cancel) if cancel else NOTHING,
        join(map(fan, rows)),
    )
