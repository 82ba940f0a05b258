"""The things on any card table: cards, counters, seats. Each game's picture arranges them.

`fly` names a piece, so that the surface can move it from where it last lay. A piece that is new
comes from the piece named by `origin`.
"""

from collections.abc import Iterable, Sequence
from typing import LiteralString, NamedTuple

from tutor.drawing.html import grid
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.engine.position import View, rivals
from tutor.engine.totals import Totals
from tutor.engine.words import does

_MOST_COUNTERS_DRAWN = 11
_MOST_LARGE_CARDS = 14
_FACES = ("fox", "bear", "owl", "frog", "rabbit", "cat", "penguin")
_ANY_SEAT = frozenset(range(len(_FACES)))


class Needed(NamedTuple):
    """The parts of a table that a picture shows. Without `seats`, it is a close-up of the rest."""

    seats: bool = True  # who sits where, and whose turn it is
    cards: frozenset[int] = _ANY_SEAT  # the seats whose cards are shown
    counts: frozenset[int] = _ANY_SEAT  # and those whose counters or totals are
    middle: bool = True  # the card on offer, or the pile
    pot: bool = True  # the counters on that card
    deck: bool = True


WHOLE_TABLE = Needed()


class Look(NamedTuple):
    """How to draw a view."""

    buttons: bool = False  # the hand's cards are buttons, which report "card:4H"
    active: bool = False  # and they can be pressed now
    guide: bool = True  # show what can be played, or where the offered card would go
    sums: bool = True  # work out costs and values; off where they are the question
    selected: frozenset[str] = frozenset()  # cards to draw as picked
    covered: bool = False  # hide the seat's own secrets too, from a room or the next player
    bare: bool = False  # only what a real table would show, as in a test: no guide and no sums
    scores: bool = True  # off where points are not the subject, unless some have been scored
    needed: Needed = WHOLE_TABLE  # less, where it is the picture of a question
    totals: Totals | None = None  # where games are added up; with this game once it is over

    @property
    def guides(self) -> bool:
        return self.guide and not self.bare

    @property
    def works_out(self) -> bool:
        return self.sums and not self.bare


def flag(name: str, value: object) -> Markup:
    """An attribute, with the space before it. Nothing, if the value is None or empty."""
    text = str(value).lower() if isinstance(value, bool) else value
    return html(' {}="{}"', name, text) if text else NOTHING


def card(face: str, label: str, classes: str = "", *, fly: str = "", origin: str = "") -> Markup:
    """A card with `face` on it. Without a label, screen readers pass over it."""
    template: LiteralString = (
        '<span class="ct-card {0}" role="img" aria-label="{1}" translate="no"{2}{3}>{4}</span>'
        if label
        else '<span class="ct-card {0}" aria-hidden="true" translate="no"{2}{3}>{4}</span>'
    )
    motion = flag("data-fly", fly), flag("data-from", origin)
    return html(template, classes, label, *motion, face)


def card_button(
    drawn: Markup,
    label: str,
    click: str,
    *,
    enabled: bool = True,
    pressed: bool | None = None,
    once: bool = True,
) -> Markup:
    """A drawn card that reports `click`. It stays focusable when it is not enabled.

    With `once`, a double click counts as one, and a click on an earlier position as none.
    """
    return html(
        '<button type="button" class="{}" data-click="{}" aria-label="{}"{}{}>{}</button>',
        "ct-slot ct-once" if once else "ct-slot",
        click,
        label,
        flag("aria-disabled", None if enabled else True),
        flag("aria-pressed", pressed),
        drawn,
    )


def slot(drawn: Markup) -> Markup:
    """A card's place in a fan."""
    return html('<span class="ct-slot">{}</span>', drawn)


def fan(slots: Iterable[Markup]) -> Markup:
    held = list(slots)
    many = " many" * (len(held) > _MOST_LARGE_CARDS)
    return html('<div class="ct-fan{}" style="--cards:{}">{}</div>', many, len(held), join(held))


def captioned(drawn: Markup, caption: str) -> Markup:
    return html('<div class="ct-spot">{}<span>{}</span></div>', drawn, caption)


def face_down(number: int, caption: str) -> Markup:
    """The deck or stock, which new cards come from."""
    face, kind = html("<b>{}</b>", number), "back" if number else "ghost"
    return captioned(card(face, f"{number} cards", kind, fly="stock"), caption)


def counters(number: int, *, fly: str = "", origin: str = "") -> Markup:
    """A row of counters. Say the number in words beside it, as a long row is cut short."""
    chips = join(
        html("<i{}{}></i>", flag("data-fly", fly and f"{fly}-{index}"), flag("data-from", origin))
        for index in range(min(number, _MOST_COUNTERS_DRAWN))
    )
    return html('<span class="ct-counters" aria-hidden="true">{}</span>', chips)


def badge(text: str, tone: str = "") -> Markup:
    """`tone` is "", "hot" or "gold"."""
    return html('<span class="ct-badge {}">{}</span>', tone, text)


def seat(
    view: View,
    index: int,
    status: str,
    body: Markup,
    badges: Iterable[Markup] = (),
    *,
    won: bool = False,
) -> Markup:
    """One player's place."""
    deciding = view.turn == index
    return html(
        '<div class="ct-seat{classes}" role="group" aria-label="{name}" data-fly="seat-{index}" '
        'data-fixed><div class="ct-who"><i class="ct-face {face}"></i>'
        '<b style="--letters:{letters}">{pointer}<bdi translate="no">{name}</bdi></b> {badges}'
        '<span class="ct-status">{status}</span></div><div class="ct-held">{body}</div></div>',
        classes=" own" * (index == view.seat) + " deciding" * deciding + " won" * won,
        name=view.players[index],
        letters=_longest_word(view.players[index]),
        index=index,
        face=_FACES[index % len(_FACES)],
        pointer=html('<i class="ct-pointer" role="img" aria-label="to move"></i>') * deciding,
        status=status,
        badges=join(badges),
        body=body,
    )


def _longest_word(name: str) -> int:
    return max(map(len, name.split()), default=1)


def arrow(view: View, source: int, target: int, verb: str) -> Markup:
    """An arrow from one seat to another, for `arrange`. It is read out as name, `verb`, name."""
    order = [*rivals(view), view.seat]
    start, end = order.index(source) + 1, order.index(target) + 1
    first, last = sorted((start, end))
    own = last == len(order)
    return html(
        '<div class="ct-arrow{}" style="--first:{};--last:{}">'
        '<bdi class="ct-spoken" translate="no">{}</bdi><i role="img" aria-label="{}"></i>'
        '<bdi class="ct-spoken" translate="no">{}</bdi></div>',
        " backwards" * (start > end) + " own" * own + " straight" * (own and first == 1),
        first,
        last + own,  # where the seats are rows, the centre lies before the viewer's
        view.players[source],
        verb,
        view.players[target],
    )


def arrange(
    view: View, seats: dict[int, Markup], centre: Markup, classes: str, arrow: Markup = NOTHING
) -> Markup:
    """The felt: the others along the top, this seat at the bottom."""
    return html(
        '<div class="ct-felt ct-seated {} seats-{}" style="--rivals:{};--letters:{}">'
        '<div class="ct-seating"><div class="ct-rivals">{}</div>{}'
        '<div class="ct-centre">{}</div>{}</div></div>',
        classes,
        len(view.players),
        len(view.players) - 1,
        max(map(_longest_word, view.players)),
        join(seats[index] for index in rivals(view)),
        arrow,
        centre,
        seats[view.seat],
    )


def close_up(spots: Iterable[Markup], cards: int, classes: str) -> Markup:
    """A felt with no seats, on which a few `cards` are drawn as large as they fit."""
    return html(
        '<div class="ct-felt ct-close-up {}"><div style="--across:{}">{}</div></div>',
        classes,
        max(cards, 1),
        join(spots),
    )


def owned(view: View, index: int, drawn: Markup, note: str = "") -> Markup:
    """A player's cards in a close-up, over the player's name."""
    name = _name(view.players[index])
    return captioned(drawn, join([html("<b>{}</b>", name), *filter(None, [note])], " · "))


def summary(
    heads: Sequence[str], rows: Iterable[Sequence[str]], winners: Sequence[str] = ()
) -> Markup:
    """The scoring, laid on the felt, with a cup for the `winners` of the game."""
    named = ((_name(name), *figures) for name, *figures in rows)
    return _victory(winners) + html('<div class="ct-summary">{}</div>', grid(heads, named))


def _name(name: str) -> Markup:
    return html('<bdi translate="no">{}</bdi>', name)


def _victory(winners: Sequence[str]) -> Markup:
    if not winners:
        return NOTHING
    words = does(winners[0], "win") if len(winners) == 1 else "A shared win"
    return html('<div class="ct-victory"><bdi>{}!</bdi></div>', words)
