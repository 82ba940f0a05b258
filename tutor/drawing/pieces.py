"""The things on any card table: cards, counters, seats. Each game's picture arranges them.

`fly` names a piece, so that the surface can move it from where it last lay. A piece that is new
comes from the piece named by `origin`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.drawing.html import escape
from tutor.engine.position import View, rivals

_MOST_COUNTERS_DRAWN = 11


class Look(NamedTuple):
    """How to draw a view."""

    buttons: bool = False  # the hand's cards are buttons, which report "card:4H"
    active: bool = False  # and they can be pressed now
    guide: bool = True  # show what can be played, or where the offered card would go
    sums: bool = True  # work out costs and values; off where they are the question
    selected: frozenset[str] = frozenset()  # cards to draw as picked
    covered: bool = False  # hide the seat's own secrets too, from a room or the next player
    bare: bool = False  # only what a real table would show, as in a test: no guide and no sums

    @property
    def guides(self) -> bool:
        return self.guide and not self.bare

    @property
    def works_out(self) -> bool:
        return self.sums and not self.bare


def _motion(fly: str, origin: str) -> str:
    return (f' data-fly="{fly}"' if fly else "") + (f' data-from="{origin}"' if origin else "")


def card(face: str, label: str, classes: str = "", *, fly: str = "", origin: str = "") -> str:
    """A card with the HTML `face` on it. Without a label, screen readers pass over it."""
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return f'<span class="ct-card {classes}" {role}{_motion(fly, origin)}>{face}</span>'


def card_button(
    drawn: str, label: str, click: str, *, enabled: bool = True, pressed: bool | None = None
) -> str:
    """A drawn card that reports `click`. It stays focusable when it is not enabled."""
    state = "" if enabled else ' aria-disabled="true"'
    state += "" if pressed is None else f' aria-pressed="{str(pressed).lower()}"'
    return (
        f'<button type="button" class="ct-slot ct-once" data-click="{escape(click)}" '
        f'aria-label="{escape(label)}"{state}>{drawn}</button>'
    )


def captioned(html: str, caption: str) -> str:
    return f'<div class="ct-spot">{html}<span>{escape(caption)}</span></div>'


def face_down(number: int, caption: str) -> str:
    """The deck or stock, which new cards come from."""
    kind = "back" if number else "ghost"
    return captioned(card(f"<b>{number}</b>", f"{number} cards", kind, fly="stock"), caption)


def counters(number: int, *, fly: str = "", origin: str = "") -> str:
    """A row of counters. Say the number in words beside it, as a long row is cut short."""
    chips = "".join(
        f"<i{_motion(fly and f'{fly}-{index}', origin)}></i>"
        for index in range(min(number, _MOST_COUNTERS_DRAWN))
    )
    return f'<span class="ct-counters" aria-hidden="true">{chips}</span>'


def badge(text: str, tone: str = "") -> str:
    """`tone` is "", "hot" or "gold"."""
    return f'<span class="ct-badge {tone}">{escape(text)}</span>'


def seat(view: View, index: int, status: str, body: str, badges: Iterable[str] = ()) -> str:
    """One player's place. `status` is text; `body` and `badges` are HTML."""
    name = escape(view.players[index])
    deciding = view.turn == index
    classes = "ct-seat" + (" own" if index == view.seat else "") + (" deciding" if deciding else "")
    pointer = '<span role="img" aria-label="to move">▶</span> ' if deciding else ""
    return (
        f'<div class="{classes}" role="group" aria-label="{name}" data-fly="seat-{index}" '
        f'data-fixed><div class="ct-who"><b title="{name}">{pointer}<bdi>{name}</bdi></b>'
        f"<span>{escape(status)}</span>{''.join(badges)}</div>{body}</div>"
    )


def arrange(view: View, seats: dict[int, str], centre: str, classes: str) -> str:
    """The felt: the others along the top, this seat at the bottom."""
    others = "".join(seats[index] for index in rivals(view))
    return (
        f'<div class="ct-felt {classes} seats-{len(view.players)}">'
        f'<div class="ct-rivals">{others}</div><div class="ct-centre">{centre}</div>'
        f"{seats[view.seat]}</div>"
    )
