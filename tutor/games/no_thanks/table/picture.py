"""A No Thanks! table as HTML, and in words."""

from collections.abc import Collection

from tutor.drawing import pieces
from tutor.drawing.html import grid
from tutor.drawing.pieces import Look
from tutor.engine.position import rivals
from tutor.engine.words import count, does, listing, signed
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.view import NoThanksView

_LONGEST_STACK = 4


def card(number: int, classes: str = "", *, label: str | None = None, origin: str = "") -> str:
    """One card. Its colour runs from blue, for the cheapest, to red."""
    face = f'<b style="--hue:{round(210 * (35 - number) / 32)}">{number}</b>'
    label = str(number) if label is None else label
    fly = "" if "ghost" in classes else f"card-{number}"
    return pieces.card(face, label, f"nt {classes}", fly=fly, origin=origin)


def stacks(cards: Collection[int], offered: int | None = None) -> str:
    """Each series as one stack under its counting card, and an outline where `offered` would go."""
    drawn = {run[0]: _stack(run) for run in scoring.series(cards)}
    if offered is not None:
        drawn[offered] = card(offered, "ghost", label=f"the {offered} would go here")
    return f'<div class="nt-stacks">{"".join(drawn[first] for first in sorted(drawn))}</div>'


def _stack(run: range) -> str:
    if len(run) == 1:
        return card(run[0])
    tucked = [card(number, "free", label="") for number in run[1:]]
    if len(run) > _LONGEST_STACK:
        tucked[:-1] = [pieces.card("<b>…</b>", "", "nt free")]
    label = f"series {run[0]} to {run[-1]}, which costs {run[0]}"
    # Drawn last to first, so that the counting card lies on top.
    return (
        f'<span class="nt-stack" role="img" aria-label="{label}">'
        f"{''.join(reversed(tucked))}{card(run[0], 'counting', label='')}</span>"
    )


def draw(view: NoThanksView, look: Look) -> str:
    seats = {seat: _seat(view, seat, look) for seat in range(len(view.players))}
    most = max(len(view.cards[seat]) for seat in rivals(view))
    crowded = most * (len(view.players) - 1) > 22 or len(view.players) > 5
    centre = _summary(view) if view.scored else _centre(view)
    classes = "nt-table" + (" crowded" if crowded else "") + (" scored" if view.scored else "")
    return pieces.arrange(view, seats, centre, classes)


def _counters_shown(view: NoThanksView, seat: int, look: Look) -> bool:
    hidden = look.covered and not view.options["open_counters"] and seat >= view.scored
    return view.counters_shown[seat] and not hidden


def _seat(view: NoThanksView, seat: int, look: Look) -> str:
    cards, counters, own = view.cards[seat], view.counted[seat], seat == view.seat
    offered = view.offered if own and look.guide and view.turn == seat else None
    body = stacks(cards, offered) if look.sums else _row(cards)
    if own and _counters_shown(view, seat, look):
        chips = pieces.captioned(pieces.counters(counters), count(counters, "counter"))
        body = f'<div class="nt-own">{body}{chips}</div>'
    won = view.over and seat in scoring.winners(view.cards, view.counted)
    badges = [pieces.badge("winner", "gold")] if won else []
    return pieces.seat(view, seat, _status(view, seat, look), body, badges)


def _row(cards: Collection[int]) -> str:
    return f'<div class="nt-stacks">{"".join(map(card, cards))}</div>'


def _status(view: NoThanksView, seat: int, look: Look) -> str:
    cards, counters = view.cards[seat], view.counted[seat]
    shown, score = _counters_shown(view, seat, look), signed(scoring.score(cards, counters))
    if not look.sums:
        return count(counters, "counter") if shown else "counters hidden"
    if seat < view.scored and seat != view.seat:
        return f"score {score}"
    cost = f"cards cost {scoring.cost(cards)}"
    if shown:
        return f"{cost} − {count(counters, 'counter')} = {score}"
    return f"{cost} · counters hidden" if len(view.players) < 6 else cost


def _centre(view: NoThanksView) -> str:
    if view.offered is None:
        offered = pieces.card("", "", "nt ghost faint")
    else:
        offered = card(view.offered, label=f"the card on offer: {view.offered}", origin="stock")
    payer = next((event.seat for event in reversed(view.history) if event.kind == "pass"), None)
    chips = pieces.counters(view.pot, fly="pot", origin=f"seat-{payer}")
    return (
        f'<div class="nt-side">{pieces.face_down(view.cards_left, "cards left")}</div>'
        f'<div class="nt-offer">{offered}</div>'
        f'<div class="nt-side">{pieces.captioned(chips, f"{view.pot} on the card")}</div>'
    )


def _summary(view: NoThanksView) -> str:
    rows = [
        (view.players[seat], scoring.arithmetic(view.cards[seat], view.counted[seat]))
        for seat in range(view.scored)
    ]
    return f'<div class="ct-summary">{grid(("Player", "Cards − counters = score"), rows)}</div>'


def score_sheet(view: NoThanksView, look: Look) -> str:
    if not look.sums:
        return "<p>The scores are hidden for now.</p>"
    rows = [
        (name, scoring.arithmetic(cards, view.counted[seat]))
        if _counters_shown(view, seat, look)
        else (name, f"{scoring.counting_cards(cards)} − hidden")
        for seat, (name, cards) in enumerate(zip(view.players, view.cards, strict=True))
    ]
    note = '<p class="ct-small">A series costs only its lowest card. The lowest score wins.</p>'
    return grid(("Player", "Cards − counters = score"), rows) + note


def describe(view: NoThanksView, look: Look) -> str:
    sentences = []
    for seat, (name, cards) in enumerate(zip(view.players, view.cards, strict=True)):
        owned = listing(map(scoring.run_text, scoring.series(cards)) if look.sums else cards)
        shown = _counters_shown(view, seat, look)
        counters = f", with {count(view.counted[seat], 'counter')}" if shown else ""
        sentences.append(f"{does(name, 'have')} {owned or 'no cards'}{counters}.")
    if view.to_move:
        sentences.append(
            f"{view.to_move} must decide on the {view.offered}, which carries "
            f"{count(view.pot, 'counter')}. The deck has {count(view.cards_left, 'card')} left."
        )
    return " ".join(sentences) + (" Game over." if view.over else "")
