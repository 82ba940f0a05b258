"""Why the best move is best, from the position's own numbers and what the rollouts counted."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.coach.estimates import Estimate, is_close
from tutor.coach.race import FIRST_FACT
from tutor.engine.position import rivals
from tutor.engine.words import count, listing, percent, sentence, signed, who, whose
from tutor.games.no_thanks.coaching import last_card
from tutor.games.no_thanks.rollouts.rollout import COMES_BACK, RUNS_OUT, TAKER
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.state import TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

NEARLY_ALWAYS = 0.95
WORTH_MENTIONING = 0.08
SETTLED = 0.005


def reason(view: NoThanksView, ranked: Sequence[Estimate]) -> str:
    assert view.offered is not None
    if len(ranked) == 1:
        return sentence(f"{who(view.you, 'have')} no counters, so must take the {view.offered}")
    if ranked[0].exact:
        return _on_the_last_card(view, view.offered)
    best, other = ranked
    if best.move == TAKE:
        parts = _for_taking(view, view.offered, best, other)
    else:
        parts = _for_passing(view, view.offered, best)
    if all(each.win < SETTLED for each in ranked):
        parts.append("the game is all but lost either way, so this is about the final scores")
    elif all(each.win > 1 - SETTLED for each in ranked):
        parts.append("the game is all but won either way")
    elif is_close(ranked):
        parts.append(
            f"it is a close call: {'passing' if best.move == TAKE else 'taking'} does about as well"
        )
    return " ".join(map(sentence, parts))


def assumes(view: NoThanksView, ranked: Sequence[Estimate]) -> str:
    if ranked[0].exact:
        return (
            "This is exact. Nothing is hidden on the last card, as everybody's counters can be "
            "counted. It assumes that everybody plays their best, and a tie shares the win."
        )
    return (
        f"The estimate assumes that {who(view.you, 'play')} as well as the coach from here, "
        "against a mix of weak and strong styles that fit each opponent's moves so far. Any unseen "
        "card may come next, and everybody's counters were counted."
    )


def _for_passing(view: NoThanksView, card: int, passing: Estimate) -> list[str]:
    price, comes_back = _price(view, view.seat, card), _fact(passing, COMES_BACK)
    more = f"with {len(view.players)} more counters {_how_often(comes_back)}"
    if price <= 0 and comes_back >= 0.5:
        if all(_adds(view, seat, card) == card for seat in rivals(view)):
            return [f"the {card} fits nobody else's cards, so after a pass it comes back {more}"]
        return [f"{_taking(view, card)}, but after a pass it comes back {more}"]
    parts = [
        f"{_taking(view, card)}, while a pass costs "
        + (
            f"one of {whose(view.you)} {view.counters} counters"
            if view.counters > 1
            else f"{whose(view.you)} last counter"
        )
    ]
    rival, share = _likeliest_taker(view, passing)
    if comes_back >= 0.5:
        parts.append(f"the card then comes back {more}")
    elif share >= 0.5:
        name, added = view.players[rival], _adds(view, rival, card)
        burden = f", and it costs {who(name)} {added} less the counters on it" if added > 0 else ""
        parts.append(f"{who(name, 'end')} up with it {_how_often(share)}{burden}")
    else:
        parts.append(f"somebody else takes it {_how_often(1 - _fact(passing, TAKER))}")
    return parts


def _for_taking(view: NoThanksView, card: int, taking: Estimate, passing: Estimate) -> list[str]:
    parts = [_taking(view, card)]
    if _price(view, view.seat, card) > 0:
        parts += _what_makes_up_for_it(view, card, taking, passing)
    if len(parts) == 1 or (len(parts) == 2 and _fact(passing, COMES_BACK) < 0.5):
        parts.append(_risk_of_passing(view, card, passing))
    return parts


def _what_makes_up_for_it(
    view: NoThanksView, card: int, taking: Estimate, passing: Estimate
) -> list[str]:
    parts = []
    after_take, after_pass = _fact(taking, RUNS_OUT), _fact(passing, RUNS_OUT)
    if view.pot:
        after = view.counters + view.pot
        supply = f"it lifts {whose(view.you)} counters from {view.counters} to {after}"
        if after_pass - after_take >= WORTH_MENTIONING:
            parts.append(
                f"{supply}, which cuts the risk of being forced to take a card from "
                f"{percent(after_pass)} to {percent(after_take)}"
            )
        elif view.pot >= 3 and view.cards_left >= 3:
            parts.append(f"{supply}, with {view.cards_left} cards still to refuse or take")
    elif view.counters <= 3:
        parts.append(f"it saves a counter, and {who(view.you, 'have')} only {view.counters}")
    unseen, own = view.unseen, view.cards[view.seat]
    odds = view.cards_left / len(unseen)
    for step in (-1, 1):
        if card + step in unseen and card + 2 * step in own and odds >= 0.25:
            joins = f"the {card + step} would join it to {whose(view.you)} {card + 2 * step}"
            return [*parts, f"{joins}, and has a {percent(odds)} chance of coming up"]
    return parts


def _risk_of_passing(view: NoThanksView, card: int, passing: Estimate) -> str:
    rival, share = _likeliest_taker(view, passing)
    name, comes_back = view.players[rival], _fact(passing, COMES_BACK)
    if broke := [seat for seat in rivals(view) if not view.counted[seat]]:
        name = who(view.players[broke[0]], "have")
        return f"by the count {name} no counters left, so the {card} cannot come back"
    if share >= 0.5:
        suits = (
            f"the {card} fits {whose(name)} cards, and " if _adds(view, rival, card) < card else ""
        )
        return f"{suits}after a pass {who(name, 'get')} the card {_how_often(share)}"
    if comes_back < NEARLY_ALWAYS:
        lost = _how_often(1 - comes_back)
        return f"after a pass somebody takes the {card} before it comes back {lost}"
    return (
        f"after a pass it would probably come back, but with only {len(view.players)} more counters"
    )


def _on_the_last_card(view: NoThanksView, card: int) -> str:
    best, other = last_card.solve(view)
    taking, passing = (best, other) if best.move == TAKE else (other, best)
    now = f"taking the {card} now {_result(view, taking.ending)}"
    taker = who(view.players[passing.ending.taker], "take")
    pot = count(view.pot + passing.ending.passes, "counter")
    later = (
        f"with best play after a pass, {taker} it with {pot}, which {_result(view, passing.ending)}"
    )
    parts = ["this is the last card, so it can be worked out exactly", now, later]
    if best.prospect.sure > other.prospect.sure:
        move = "taking" if best is taking else "passing"
        prize = "the win" if best.prospect.sure == 1 else "that share of the win"
        if best.prospect.sure == best.prospect.expected:
            parts.append(f"only {move} makes sure of {prize}, whatever the others do")
    elif (
        best is passing
        and passing.prospect.possible > passing.prospect.expected == taking.prospect.expected
    ):
        parts.append("a pass still gives the others a chance to go wrong")
    return " ".join(map(sentence, parts))


def _result(view: NoThanksView, ending: last_card.Ending) -> str:
    """How an ending turns out for the view's seat: "wins for Ann, 20 to 25"."""
    own, best_other = ending.scores[view.seat], min(ending.scores[seat] for seat in rivals(view))
    leaders = [
        who(view.players[seat]) for seat in rivals(view) if ending.scores[seat] == best_other
    ]
    if own == best_other:
        return f"ties {who(view.you)} with {listing(leaders)} on {signed(own)}"
    verb = "wins" if own < best_other else "loses"
    return f"{verb} for {who(view.you)}, {signed(own)} to {signed(best_other)}"


def _taking(view: NoThanksView, card: int) -> str:
    """What taking does to the score: "taking the 20 and 3 counters adds 17 points to …"."""
    price, owner = _price(view, view.seat, card), whose(view.you)
    counters = f" and {count(view.pot, 'counter')}" if view.pot else ""
    if price > 0:
        effect = f"adds {count(price, 'point')} to {owner} score"
    elif price < 0:
        effect = f"lowers {owner} score by {count(-price, 'point')}"
    else:
        effect = f"leaves {owner} score as it is"
    own = view.cards[view.seat]
    neighbours = [each for each in (card - 1, card + 1) if each in own]
    fits = f", as it goes with {owner} {listing(neighbours)}" if neighbours else ""
    return f"taking the {card}{counters} {effect}{fits}"


def _how_often(share: float) -> str:
    if share == 1:
        return "in every simulated game"
    return f"in {percent(share)} of the simulated games"


def _likeliest_taker(view: NoThanksView, estimate: Estimate) -> tuple[int, float]:
    shares = {seat: _fact(estimate, TAKER + step) for step, seat in enumerate(rivals(view), 1)}
    return max(shares.items(), key=lambda item: item[1])


def _fact(estimate: Estimate, column: int) -> float:
    return estimate.facts[column - FIRST_FACT]


def _adds(view: NoThanksView, seat: int, card: int) -> int:
    return scoring.adds(view.cards[seat], card)


def _price(view: NoThanksView, seat: int, card: int) -> int:
    return _adds(view, seat, card) - view.pot
