"""A Last One table as HTML, and in words."""

from collections.abc import Iterator
from functools import lru_cache

from tutor.drawing import pieces
from tutor.drawing.html import grid, paragraph
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.drawing.pieces import WHOLE_TABLE, Look
from tutor.engine.moves import NewRound
from tutor.engine.words import count, does, who
from tutor.games.last_one.rules.cards import (
    FOUR,
    JOKER,
    RANKS,
    SUIT_NAMES,
    SUIT_SIGNS,
    Card,
    card_of,
    hand_value,
)
from tutor.games.last_one.rules.events import Attacked, CardPlayed
from tutor.games.last_one.rules.legality import next_in_chain, penalty, why_not
from tutor.games.last_one.rules.rounds import arithmetic
from tutor.games.last_one.rules.state import DIRECTIONS
from tutor.games.last_one.rules.view import LastOneView

_MOST_BACKS = 14


@lru_cache(maxsize=2048)
def card(
    shown: Card,
    classes: str = "",
    *,
    stands_for: Card | None = None,
    label: str | None = None,
    fly: str = "",
    origin: str = "",
) -> Markup:
    """One card, face up. A joker shows the card that it `stands_for`."""
    spoken = shown.spoken
    if shown.suit:
        corner = html("<small>{}{}</small>", RANKS[shown.rank], sign(shown.suit))
        face, kind = html("<b></b>{0}{0}", corner), f"{shown.suit} rank-{RANKS[shown.rank]}"
    else:
        face, kind = html("<b></b><small>{}</small>", join("JOKER", "<br>")), "joker"
    if stands_for and stands_for != shown:
        face += html('<em class="{}">{}</em>', stands_for.suit, _short(stands_for))
        spoken += f" as {stands_for.spoken}"
    label = spoken if label is None else label
    return pieces.card(face, label, f"lo {kind} {classes}", fly=fly, origin=origin)


def sign(suit: str) -> Markup:
    """A suit as a shape. The character in it is seen only where styles are dropped."""
    return html('<i class="lo-sign {}">{}</i>', suit, SUIT_SIGNS[suit])


def _short(named: Card) -> Markup:
    return RANKS[named.rank] + sign(named.suit)


def draw(view: LastOneView, look: Look) -> Markup:
    if not look.needed.seats:
        return _close_up(view, look)
    seats = {seat: _seat(view, seat, look) for seat in range(len(view.players))}
    if any(view.added_up) and not look.bare:
        return pieces.arrange(view, seats, _summary(view), "lo-table scored")
    return pieces.arrange(view, seats, _centre(view, look), "lo-table", _attack(view))


def _centre(view: LastOneView, look: Look) -> Markup:
    # A joker that goes out in a chain stands for no card, so it has no place on the ladder.
    in_chain = view.aggressor is not None and view.top != JOKER
    middle = _ladder(view, look) if in_chain else _pile(view)
    stock = pieces.face_down(view.stock_size, "stock") if look.needed.deck else NOTHING
    return html('{}{}<div class="lo-news">{}</div>', stock, middle, join(_news(view, look)))


def _close_up(view: LastOneView, look: Look) -> Markup:
    """The seat's own hand, and perhaps the pile."""
    seat, hand = view.seat, view.hand
    notes = [f"worth {hand_value(hand)}"] * (look.works_out and look.scores)
    notes += [f"total {view.totals[seat]}"] * (seat in look.needed.counts)
    held = pieces.fan(_held(view, seat, hand, index, look) for index in range(len(hand)))
    middle = html('<div class="lo-middle">{}</div>', _centre(view, look))
    spots = [middle] * look.needed.middle + [pieces.owned(view, seat, held, " · ".join(notes))]
    return pieces.close_up(spots, len(hand), "lo-table")


def _won(view: LastOneView, seat: int) -> bool:
    return view.over and seat == view.went_out


def _out(view: LastOneView, seat: int) -> str:
    return "" if view.in_play[seat] or view.single_round else ", out"


def visible_hand(view: LastOneView, seat: int, look: Look) -> tuple[Card, ...] | None:
    return None if look.covered and not view.added_up[seat] else view.open_hands[seat]


def _seat(view: LastOneView, seat: int, look: Look) -> Markup:
    hand, size = visible_hand(view, seat, look), view.hand_sizes[seat]
    status = count(size, "card")
    if hand and seat == view.seat and look.works_out and look.scores:
        status += f" worth {hand_value(hand)}"
    total = f"total {view.totals[seat]}"
    if view.limit and (seat == view.seat or len(view.players) < 5):
        total += f" of {view.limit}"
    if view.totals[seat] or (look.scores and any(view.totals) and not view.single_round):
        status = f"{status} · {total}" if size or view.in_play[seat] else total
    if hand is None:
        slots = _backs(view, seat)
    else:
        slots = [_held(view, seat, hand, index, look) for index in range(len(hand))]
    badges, won = _badges(view, seat, look), _won(view, seat) and not look.bare
    return pieces.seat(view, seat, status, pieces.fan(slots), badges, won=won)


def _backs(view: LastOneView, seat: int) -> list[Markup]:
    backs = [
        pieces.card("", "", "back", fly=f"back-{seat}-{index}", origin="stock")
        for index in range(min(view.hand_sizes[seat], _MOST_BACKS))
    ]
    return [pieces.slot(back) for back in backs]


def _held(view: LastOneView, seat: int, hand: tuple[Card, ...], index: int, look: Look) -> Markup:
    held, own = hand[index], seat == view.seat
    classes, label = [], held.spoken
    if own and look.guides and view.moves:
        blocked = why_not(view, held)
        classes.append("blocked" if blocked else "playable")
        label += ", cannot be played" if blocked else ", playable"
    if own and held in view.drawn:
        classes.append("new")
        label += ", new"
    picked = own and held in look.selected
    classes += ["picked"] * picked
    fly = f"JOKER-{seat}-{hand[:index].count(JOKER)}" if held == JOKER else held
    as_button = own and look.buttons
    drawn = card(held, " ".join(classes), label="" if as_button else label, fly=fly, origin="stock")
    if as_button:
        click = f"unpick:{held}" if picked else f"card:{held}"  # so that a doubled one counts once
        return pieces.card_button(drawn, label, click, enabled=look.active, pressed=picked or None)
    return pieces.slot(drawn)


def _badges(view: LastOneView, seat: int, look: Look) -> list[Markup]:
    wanted = [
        ("aggressor", "hot", seat == view.aggressor),
        ("defender", "gold", seat == view.defender),
        ("last one", "hot", view.hand_sizes[seat] == 1 and view.went_out is None),
        ("winner" if view.over else "won the round", "gold", seat == view.went_out),
        ("out", "hot", bool(_out(view, seat))),
        ("dealer", "", seat == view.dealer and _just_dealt(view)),
    ]
    if look.bare:
        wanted = wanted[-2:]  # the others are what the rules call a player, which a test may ask
    return [pieces.badge(text, tone) for text, tone, shown in wanted if shown]


def _just_dealt(view: LastOneView) -> bool:
    """In a position that was laid out, as for a question, nobody was seen to deal."""
    return len(view.pile) < 2 and any(isinstance(each, NewRound) for each in view.history)


def _top(view: LastOneView) -> Markup:
    played = next((each for each in reversed(view.history) if isinstance(each, CardPlayed)), None)
    fly = f"played-{len(view.pile)}" if view.pile[-1] == JOKER else view.pile[-1]
    origin = f"seat-{played.seat}" if played else "stock"
    return card(view.pile[-1], stands_for=view.top, fly=fly, origin=origin)


def _pile(view: LastOneView) -> Markup:
    if not view.pile:
        return pieces.captioned(pieces.card("", "", "ghost faint"), "pile")
    beneath = join(card(each, "beneath", label="") for each in view.pile[-3:-1])
    return pieces.captioned(html('<div class="lo-pile">{}{}</div>', beneath, _top(view)), "pile")


def _ladder(view: LastOneView, look: Look) -> Markup:
    """The chain so far, then outlines of the next two cards."""
    top, rungs = view.top_card, []
    for rank in range(max(FOUR, top.rank - 3), top.rank):
        link, depth = card_of(rank, top.suit), top.rank - rank + 1
        real = view.pile[-depth] if depth <= len(view.pile) else link
        rungs.append(pieces.slot(card(real, stands_for=link)))
    rungs.append(pieces.captioned(_top(view), f"draw {penalty(top)}" if look.works_out else "pile"))
    coming = None if view.debt and view.debt.rule == "lo.penalty" else next_in_chain(top)
    for classes in ("ghost", "ghost faint"):
        if coming and look.guides:
            outline = pieces.card(_short(coming), f"space for the {coming.spoken}", classes)
            rungs.append(pieces.captioned(outline, f"draw {penalty(coming)}"))
            coming = next_in_chain(coming)
    return html('<div class="lo-ladder" role="group" aria-label="the chain">{}</div>', join(rungs))


def _news(view: LastOneView, look: Look) -> Iterator[Markup]:
    way = "↻\u00a0clockwise" if view.direction == 1 else "↺\u00a0anticlockwise"
    if view.round and look.needed.seats:
        yield html("<span>{}{}</span>", f"Round {view.round} · " * look.scores, way)
    if suit := view.suit:
        yield html('<span class="lo-named">{} {} named</span>', sign(suit), SUIT_NAMES[suit])
    # A question's picture has this once, under the chain.
    if look.works_out and look.needed == WHOLE_TABLE and _attack(view):
        yield html('<span class="lo-stake">{} cards at stake</span>', penalty(view.top_card))


def _attack(view: LastOneView) -> Markup:
    if view.aggressor is None or view.defender is None:
        return NOTHING
    # An answer lands one event before the roles change, and until then nobody is under attack.
    latest = (each for each in reversed(view.history) if isinstance(each, CardPlayed | Attacked))
    if isinstance(next(latest, None), CardPlayed):
        return NOTHING
    return pieces.arrow(view, view.aggressor, view.defender, "attacks")


def _summary(view: LastOneView) -> Markup:
    rows = []
    for seat, (name, hand) in enumerate(zip(view.players, view.open_hands, strict=True)):
        total = view.totals[seat]
        if seat == view.went_out:
            rows.append((name, "no cards: 0", str(total)))
        elif view.added_up[seat] and hand:
            value = hand_value(hand)
            ending = _out(view, seat)
            rows.append((name, arithmetic(hand), f"{total - value} + {value} = {total}{ending}"))
    totals = f"Total (out at {view.limit})" if view.limit else "Total"
    heads = (f"Round {view.round}", "Cards left", totals)
    winners = [name for seat, name in enumerate(view.players) if _won(view, seat)]
    return pieces.summary(heads, rows, winners)


def score_sheet(view: LastOneView, look: Look) -> Markup:
    rows = []
    for seat, name in enumerate(view.players):
        points = [result[seat] for result in view.results if result[seat] is not None]
        earlier = view.totals[seat] - sum(filter(None, points[-8:]))
        terms = " + ".join(map(str, ([earlier] if earlier else []) + points[-8:])) or "–"
        rows.append((name, terms, f"{view.totals[seat]}{_out(view, seat)}"))
    note = (
        "Cards left in a hand count: joker 40, eight 25, ace 15, ten to king 10, others their "
        "number."
    )
    if view.limit:
        note = f"A total of {view.limit} or more puts a player out. {note}"
    sheet = grid(("Player", "Rounds", "Total"), rows)
    return sheet if look.bare else sheet + paragraph(note, "ct-small")


def describe(view: LastOneView, look: Look) -> str:
    sentences = []
    for seat, name in enumerate(view.players):
        hand = visible_hand(view, seat, look)
        cards = (
            " ".join(each.face for each in hand) if hand else count(view.hand_sizes[seat], "card")
        )
        held = f"{does(name, 'are')} out" if _out(view, seat) else f"{does(name, 'hold')} {cards}"
        sentences.append(f"{held} (total {view.totals[seat]}).")
    if view.top:
        named = f", with {SUIT_NAMES[view.suit]} named" if view.suit else ""
        way = DIRECTIONS[view.direction]
        sentences.append(f"The top card is the {view.top.face}{named}, and play goes {way}.")
    if view.aggressor is not None and view.defender is not None:
        defender = who(view.players[view.defender])
        sentences.append(f"{does(view.players[view.aggressor], 'attack')} {defender}.")
    if view.to_move:
        sentences.append(f"{view.to_move} must decide.")
    return " ".join(sentences) + (" Game over." if view.over else "")
