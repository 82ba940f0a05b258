"""A No Thanks! table as HTML, and in words."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from tutor.drawing import pieces
from tutor.drawing.html import grid, paragraph
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.drawing.pieces import WHOLE_TABLE, Look
from tutor.drawing.totals import seat_badges, totals_on_felt, totals_sheet
from tutor.engine.position import rivals
from tutor.engine.words import count, does, listing, signed
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.events import Passed
from tutor.games.no_thanks.rules.view import NoThanksView

_LONGEST_STACK = 4
_MOST_WITH_SUMS = 4  # players; any more sums would push a phone's buttons out of sight


@lru_cache(maxsize=512)
def card(number: int, classes: str = "", *, label: str | None = None, origin: str = "") -> Markup:
    """One card. Its colour runs from blue, for the cheapest, to red."""
    face = html('<b style="--hue:{}">{}</b>', round(210 * (35 - number) / 32), number)
    label = str(number) if label is None else label
    fly = "" if "ghost" in classes else f"card-{number}"
    return pieces.card(face, label, f"nt {classes}", fly=fly, origin=origin)


def stacks(cards: Collection[int], offered: int | None = None) -> Markup:
    """Each series as one stack under its counting card, and an outline where `offered` would go."""
    drawn = {run[0]: _stack(run) for run in scoring.series(cards)}
    if offered is not None:
        drawn[offered] = card(offered, "ghost", label=f"the {offered} would go here")
    return _row(drawn[first] for first in sorted(drawn))


def _stack(run: range) -> Markup:
    if len(run) == 1:
        return card(run[0])
    tucked = [card(number, "free", label="") for number in run[1:]]
    if len(run) > _LONGEST_STACK:
        tucked[:-1] = [pieces.card(html("<b>…</b>"), "", "nt free")]
    label = f"series {run[0]} to {run[-1]}, which costs {run[0]}"
    # Drawn last to first, so that the counting card lies on top.
    stack = join([*reversed(tucked), card(run[0], "counting", label="")])
    return html('<span class="nt-stack" role="img" aria-label="{}">{}</span>', label, stack)


def draw(view: NoThanksView, look: Look) -> Markup:
    if not look.needed.seats:
        return _close_up(view, look)
    look = look._replace(needed=WHOLE_TABLE) if view.scored else look
    seats = {seat: _seat(view, seat, look) for seat in range(len(view.players))}
    most = max(len(view.cards[seat]) for seat in rivals(view))
    crowded = most * (len(view.players) - 1) > 22 or len(view.players) > 5
    scored = view.scored and not look.bare
    centre = _summary(view) if scored else _centre(view, look)
    if look.totals and view.over:
        centre = totals_on_felt(look.totals)
    classes = "nt-table" + (" crowded" if crowded else "") + (" scored" if scored else "")
    return pieces.arrange(view, seats, centre, classes)


def shows_counters(view: NoThanksView, seat: int, look: Look) -> bool:
    hidden = look.covered and not view.options["open_counters"] and seat >= view.scored
    return view.counters_shown[seat] and seat in look.needed.counts and not hidden


def _close_up(view: NoThanksView, look: Look) -> Markup:
    needed, spots = look.needed, []
    if needed.deck:
        spots.append(pieces.face_down(view.cards_left, "cards left"))
    if needed.middle:
        pot = f"{view.pot} on the card" if needed.pot else "on offer"
        chips = _pot(view) if needed.pot and view.pot else NOTHING
        offer = html('<div class="nt-own">{}{}</div>', _offer(view), chips)
        spots.append(pieces.captioned(offer, pot))
    for seat in (*rivals(view), view.seat):
        held, note = _cards(view, seat, look), ""
        if shows_counters(view, seat, look):
            held += pieces.counters(view.counted[seat])
            note = count(view.counted[seat], "counter")
        if held:
            spots.append(pieces.owned(view, seat, html('<div class="nt-own">{}</div>', held), note))
    cards = sum(len(view.cards[seat]) for seat in needed.cards)
    return pieces.close_up(
        spots, cards + len(spots) - 1 + needed.middle + len(needed.counts), "nt-table"
    )


def _cards(view: NoThanksView, seat: int, look: Look) -> Markup:
    if seat not in look.needed.cards:
        return NOTHING
    offered = view.offered if seat == view.seat == view.turn and look.guides else None
    cards = view.cards[seat]
    return stacks(cards, offered) if look.works_out else _row(map(card, cards))


def _seat(view: NoThanksView, seat: int, look: Look) -> Markup:
    body, counters, own = _cards(view, seat, look), view.counted[seat], seat == view.seat
    if own and shows_counters(view, seat, look):
        chips = html('<div class="ct-spot">{}</div>', pieces.counters(counters))
        body = html('<div class="nt-own">{}{}</div>', body, chips)
    won = seat in (look.totals.winners if look.totals else _winners(view)) and not look.bare
    badges = [pieces.badge("winner", "gold")] if won else []
    badges += seat_badges(None if view.over else look.totals, seat, own=own)
    return pieces.seat(view, seat, _status(view, seat, look), body, badges, won=won)


def _winners(view: NoThanksView) -> Collection[int]:
    return scoring.winners(view.cards, view.counted) if view.over else ()


def _row(drawn: Iterable[Markup]) -> Markup:
    return html('<div class="nt-stacks">{}</div>', join(drawn))


def _status(view: NoThanksView, seat: int, look: Look) -> str:
    cards, counters = view.cards[seat], view.counted[seat]
    shown, score = shows_counters(view, seat, look), signed(scoring.score(cards, counters))
    if not (look.works_out and look.scores and seat in look.needed.cards):
        hidden = "counters hidden" * (seat in look.needed.counts)
        return count(counters, "counter") if shown else hidden
    if seat < view.scored and seat != view.seat:
        return f"score {score}"
    cost = f"cards cost {scoring.cost(cards)}"
    if shown and seat != view.seat and len(view.players) > _MOST_WITH_SUMS:
        return f"{count(counters, 'counter')} · score {score}"
    if shown:
        # A narrow seat breaks the sum between its terms, never as "cost 27 − 25".
        terms = f"− {count(counters, 'counter')}", f"= {score}"
        return " ".join([cost, *(term.replace(" ", "\N{NO-BREAK SPACE}") for term in terms)])
    says_so = len(view.players) < 6 and seat in look.needed.counts
    return f"{cost} · counters hidden" if says_so else cost


def _offer(view: NoThanksView) -> Markup:
    if view.offered is None:
        return pieces.card("", "", "nt ghost faint")
    return card(view.offered, label=f"the card on offer: {view.offered}", origin="stock")


def _pot(view: NoThanksView) -> Markup:
    payer = next((each.seat for each in reversed(view.history) if isinstance(each, Passed)), None)
    return pieces.counters(view.pot, fly="pot", origin=f"seat-{payer}")


def _centre(view: NoThanksView, look: Look) -> Markup:
    return html(
        '<div class="nt-side">{}</div><div class="nt-offer">{}</div><div class="nt-side">{}</div>',
        pieces.face_down(view.cards_left, "cards left") if look.needed.deck else NOTHING,
        _offer(view),
        pieces.captioned(_pot(view), f"{view.pot} on the card") if look.needed.pot else NOTHING,
    )


def _summary(view: NoThanksView) -> Markup:
    rows = [
        (view.players[seat], scoring.arithmetic(view.cards[seat], view.counted[seat]))
        for seat in range(view.scored)
    ]
    winners = [view.players[seat] for seat in _winners(view)]
    return pieces.summary(("Player", "Cards − counters = score"), rows, winners)


def score_sheet(view: NoThanksView, look: Look) -> Markup:
    if not look.works_out:
        return paragraph("The scores are hidden for now.")
    rows = [
        (name, scoring.arithmetic(cards, view.counted[seat]))
        if shows_counters(view, seat, look)
        else (name, f"{scoring.counting_cards(cards)} − hidden")
        for seat, (name, cards) in enumerate(zip(view.players, view.cards, strict=True))
    ]
    note = paragraph("A series costs only its lowest card. The lowest score wins.", "ct-small")
    return (
        grid(("Player", "Cards − counters = score"), rows)
        + note
        + totals_sheet(None if view.over else look.totals)
    )


def describe(view: NoThanksView, look: Look) -> str:
    sentences = []
    for seat, (name, cards) in enumerate(zip(view.players, view.cards, strict=True)):
        owned = listing(map(scoring.run_text, scoring.series(cards)) if look.works_out else cards)
        shown = shows_counters(view, seat, look)
        counters = f", with {count(view.counted[seat], 'counter')}" if shown else ""
        sentences.append(f"{does(name, 'have')} {owned or 'no cards'}{counters}.")
    if view.to_move:
        sentences.append(
            f"{view.to_move} must decide on the {view.offered}, which carries "
            f"{count(view.pot, 'counter')}. The deck has {count(view.cards_left, 'card')} left."
        )
    return " ".join(sentences) + (" Game over." if view.over else "")
