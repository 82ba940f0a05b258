"""A card's fair price: a sentence, and a strip with what to do at each number of counters."""

from typing import Literal, NamedTuple

from tutor.drawing.markup import Markup, html, join

Call = Literal["refuse", "either", "take"]
# Ticks and crosses would read as marks for an answer.
_SIGNS: dict[Call, str] = {"refuse": "no", "either": "≈", "take": "take"}
_CELLS = 11  # what a phone has room for
# Each is said of the present, and of the past.
_SOME = (
    "A fair price for this {card} is about {price} counters.",
    "A fair price for this {card} was about {price} counters.",
)
_ONE = (
    "A fair price for this {card} is about 1 counter.",
    "A fair price for this {card} was about 1 counter.",
)
_NOTHING = (
    "This {card} is worth taking even with no counters on it.",
    "This {card} was worth taking even with no counters on it.",
)
_NONE = (
    "No fair price for this {card} is within reach.",
    "No fair price for this {card} was within reach.",
)
_ROUND_UNTIL = (
    "This {card} adds no points, but is worth sending round until it carries about {price}.",
    "This {card} added no points, but was worth sending round until it carried about {price}.",
)
_ROUND_ENOUGH = (
    "This {card} adds no points, and has already reached its fair price of about {price}.",
    "This {card} added no points, and had already reached its fair price of about {price}.",
)
_ROUND_AGAIN = (
    "This {card} adds no points, but is worth sending round for as long as the counters last.",
    "This {card} added no points, but was worth sending round for as long as the counters lasted.",
)


class FairPrice(NamedTuple):
    """All are numbers of counters on the card. A limit that is out of reach is None."""

    card: int
    pot: int  # on it now
    most: int  # that can lie on it while this player still has a choice
    either_from: int | None  # from here either move will do
    price: int | None  # the fewest at which the coach takes
    take_from: int | None  # from here taking is plainly better
    free: bool = False  # the card adds no points, so to refuse it is to send it round for more

    def call(self, counters: int) -> Call:
        if self.take_from is not None and counters >= self.take_from:
            return "take"
        if self.either_from is not None and counters >= self.either_from:
            return "either"
        return "refuse"


def price_strip(fair: FairPrice, *, past: bool = False) -> Markup:
    return html(
        '<div class="ct-price"><p><b>{}</b> <span>{}</span></p>'
        '<ol aria-hidden="true">{}</ol></div>',
        headline(fair, past=past),
        " ".join(ranges(fair)),
        join(_cell(fair, counters) for counters in _shown(fair)),
    )


def headline(fair: FairPrice, *, past: bool = False) -> str:
    if fair.free and fair.price is None:
        words = _ROUND_AGAIN
    elif fair.free and fair.price:
        words = _ROUND_UNTIL if fair.pot < fair.price else _ROUND_ENOUGH
    else:
        words = {None: _NONE, 0: _NOTHING, 1: _ONE}.get(fair.price, _SOME)
    return words[past].format(card=fair.card, price=fair.price)


def ranges(fair: FairPrice) -> list[str]:
    """The strip in words."""
    by_call: dict[Call, list[int]] = {}
    for counters in range(fair.most + 1):
        by_call.setdefault(fair.call(counters), []).append(counters)
    said = []
    # With no other call, "up to 2" would suggest taking it at 3.
    if (refuse := by_call.get("refuse")) and len(by_call) > 1:
        said.append(f"Refuse it up to {refuse[-1]}." if refuse[-1] else "Refuse it at 0.")
    if either := by_call.get("either"):
        low, high = either[0], either[-1]
        at = f"Either move will do at {low}."
        said.append(f"Either move will do from {low} to {high}." if high > low else at)
    if fair.take_from:
        said.append(f"Take it from {fair.take_from}.")
    if fair.price is None and not fair.free:
        said.append("Somebody runs out of counters before it can carry enough.")
    return said


def _shown(fair: FairPrice) -> list[int | None]:
    """The numbers around the price, and the card's own if it lies beyond a gap."""
    centre = fair.most if fair.price is None else fair.price
    first = max(min(centre - _CELLS // 2, fair.most + 1 - _CELLS), 0)
    near = range(first, min(first + _CELLS, fair.most + 1))
    if fair.pot < near[0]:
        return [fair.pot, None, *near[2:]]
    if fair.pot > near[-1]:
        return [*near[:-2], None, fair.pot]
    return list(near)


def _cell(fair: FairPrice, counters: int | None) -> Markup:
    if counters is None:
        return html("<li>…</li>")
    call, now = fair.call(counters), " now" if counters == fair.pot else ""
    return html('<li class="{}{}">{}<i>{}</i></li>', call, now, counters, _SIGNS[call])
