"""What taking and refusing would do in a No Thanks! position."""

from tutor.coach.hints import Hint, Note, Option
from tutor.engine.position import rivals
from tutor.engine.words import count, signed, who
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.state import PASS, TAKE
from tutor.games.no_thanks.rules.view import NoThanksView


def explain(view: NoThanksView) -> Hint:
    card = view.offered
    assert card is not None
    options = [_take(view, card)]
    notes = [_suits_others(view, card)]
    if PASS in view.moves:
        options.append(_pass(view, card))
    else:
        text = "Refusing costs a counter, and you have none."
        notes.insert(0, Note("Why can't I refuse?", text, ("nt.forced",)))
    return Hint(tuple(options), tuple(notes))


def _take(view: NoThanksView, card: int) -> Option:
    mine, counters = view.cards[view.seat], view.counters + view.pot
    fit = scoring.fit(mine, card)
    text = f"The {card} {fit or f'stands alone, so it adds {card} points'}."
    if view.pot:
        text += f" You collect {count(view.pot, 'counter')}."
    now, after = scoring.score(mine, view.counters), scoring.score((*mine, card), counters)
    text += f" Your score goes from {signed(now)} to {signed(after)}"
    text += "." if view.cards_left else ", and the game ends."
    missing = _gaps(mine, card)
    text += "".join(f" It leaves a gap at {each}. {_whereabouts(view, each)}" for each in missing)
    working = (
        f"now   {scoring.arithmetic(mine, view.counters)}",
        f"after {scoring.arithmetic((*mine, card), counters)}",
    )
    rules = (
        "nt.take",
        *["nt.series"] * bool(fit),
        *["nt.deck"] * bool(missing),
        *["nt.end"] * (not view.cards_left),
    )
    return Option(TAKE, TAKE.label, text, rules, working)


def _pass(view: NoThanksView, card: int) -> Option:
    seats, mine = len(view.players), view.cards[view.seat]
    left = view.counters - 1
    text = f"Costs one counter, which leaves you {left or 'none'}."
    forced = next((seat for seat in rivals(view) if not view.counted[seat]), None)
    carried = view.pot + seats
    text += f" If the {card} came back it would carry {carried} counters"
    if forced is not None:
        source = "as you can see" if view.counters_shown[forced] else "by counting"
        text += (
            f", but it cannot: {source}, {who(view.players[forced], 'have')} no counters and "
            "would have to take it."
        )
    else:
        text += "." if left else ", and you would have to take it."
    working = (f"after {scoring.arithmetic(mine, left)}",)
    rules = ("nt.pass", *(["nt.forced"] if forced is not None or not left else []))
    return Option(PASS, PASS.label, text, rules, working)


def _suits_others(view: NoThanksView, card: int) -> Note:
    suited = [
        f"It suits {who(name)}: it {fit}."
        for seat, name in enumerate(view.players)
        if seat != view.seat and (fit := scoring.fit(view.cards[seat], card))
    ]
    text = " ".join(suited) or (
        f"Nobody else has a card next to it, so it would add {card} points for any of them."
    )
    return Note(f"Who else can use the {card}?", text, ("nt.series",))


def _gaps(mine: tuple[int, ...], card: int) -> list[int]:
    """The single cards that would then be missing between `card` and another of the seat's."""
    return [card + step for step in (-1, 1) if card + step not in mine and card + 2 * step in mine]


def _whereabouts(view: NoThanksView, card: int) -> str:
    for name, cards in zip(view.players, view.cards, strict=True):
        if card in cards:
            return f"The {card} cannot come, as {who(name, 'have')} it."
    if card not in view.deck:
        return f"The {card} is never dealt in this variant."
    if not view.cards_left:
        return f"The {card} is among the nine removed, as the deck is empty."
    unseen = len(view.unseen)
    return (
        f"The {card} may be among the nine removed. The chance that it is still to come is "
        f"{view.cards_left} in {unseen} ({view.cards_left / unseen:.0%})."
    )
