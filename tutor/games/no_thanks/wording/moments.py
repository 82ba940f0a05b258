"""One decision in No Thanks!, as a review tells it: what was done, and the main reason."""

from tutor.coach.judgement import Judgement
from tutor.coach.story import Voice
from tutor.engine.moves import Move
from tutor.engine.position import rivals
from tutor.games.no_thanks import reasons as facts
from tutor.games.no_thanks.rules.scoring import adds
from tutor.games.no_thanks.rules.state import TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

_CHEAP, _A_GOOD_PILE = 6, 5
_TRIED = "it came out ahead when the coach tried both moves many times"


def title(view: NoThanksView, _move: Move) -> str:
    if not view.pot:
        return f"The {view.offered}, with nothing on it"
    return f"The {view.offered}, with {view.pot} on it"


def done(view: NoThanksView, move: Move, say: Voice) -> str:
    card, pot, name = view.offered, view.pot, say.name
    if move == TAKE and pot < 2:
        return say(f"You took the {card}.", f"{name} took the {card}.")
    if move == TAKE:
        return say(
            f"You took the {card} with {pot} counters on it.",
            f"{name} took the {card} with {pot} counters on it.",
        )
    if pot < 2:
        return say(f"You refused the {card}.", f"{name} refused the {card}.")
    return say(
        f"You refused the {card} with {pot} counters on it.",
        f"{name} refused the {card} with {pot} counters on it.",
    )


def gist(_view: NoThanksView, judged: Judgement, say: Voice) -> str:
    return {
        "takes-too-early": say("You took it too early.", f"{say.name} took it too early."),
        "holds-out-too-long": say("You held out too long.", f"{say.name} held out too long."),
        "misses-a-lap": "It was worth sending round.",
        "one-lap-too-many": "It was too good to send round.",
        "last-card": "The last card had a better ending.",
    }[judged.theme]


def reason(view: NoThanksView, judged: Judgement, say: Voice) -> str:
    takes, found = judged.advice.best == TAKE, judged.advice.facts
    if isinstance(found[0], facts.Solved):
        why = _on_the_last_card(found[0], takes)
    else:
        why = (_for_taking if takes else _for_refusing)(view, found, say)
    if judged.move == judged.advice.best:
        return f"Taking was right: {why}." if takes else f"Refusing was right: {why}."
    return f"Taking was better: {why}." if takes else f"Refusing was better: {why}."


def _for_taking(view: NoThanksView, found: tuple[object, ...], say: Voice) -> str:
    price, name, pot, held = facts.price_of(view), say.name, view.pot, view.counters
    if price.change <= 0:
        return _for_taking_a_free_card(view, price, say)
    refills = next((each for each in found if isinstance(each, facts.Refills)), None)
    join = next((each for each in found if isinstance(each, facts.MayJoin)), None)
    if pot and held == 1:
        return say("you were down to your last counter", f"{name} was down to the last counter")
    if pot and held <= facts.FEW_COUNTERS:
        return say(f"you had only {held} counters left", f"{name} had only {held} counters left")
    if price.change == 1:
        return "it added just one point, which is what refusing cost too"
    if price.change <= _CHEAP:
        return f"it added only {price.change} points to the score"
    if join:
        return say(
            f"the {join.gap} could still come, and join it to your {join.own}",
            f"the {join.gap} could still come, and join it to {name}'s {join.own}",
        )
    if refills and refills.forced and held < min(view.counted[seat] for seat in rivals(view)):
        return say(
            "counting showed that you had the fewest counters, and could run out",
            f"counting showed that {name} had the fewest counters, and could run out",
        )
    if refills and pot >= _A_GOOD_PILE:
        return f"those {pot} counters could pay for refusing worse cards later"
    if held <= facts.FEW_COUNTERS or (refills and refills.forced):
        return say(
            "you could not afford to go on refusing", f"{name} could not afford to go on refusing"
        )
    if pot >= facts.FEW_COUNTERS:
        return f"{pot} counters were already a fair price for it"
    return _TRIED


def _for_taking_a_free_card(view: NoThanksView, price: facts.Price, say: Voice) -> str:
    assert view.offered is not None
    others, name = rivals(view), say.name
    if any(not view.counted[seat] for seat in others):
        return "it added no points, and counting showed that another player could not refuse it"
    if any(adds(view.cards[seat], view.offered) < view.offered for seat in others):
        return "it added no points, and it fitted another player's cards too"
    if price.neighbours:
        own = price.neighbours[0]
        return say(
            f"it went with your {own}, and somebody else could grab it",
            f"it went with {name}'s {own}, and somebody else could grab it",
        )
    return "its counters paid for the whole card, and somebody else could grab it"


def _for_refusing(view: NoThanksView, found: tuple[object, ...], say: Voice) -> str:
    cost, name, pot, held = facts.price_of(view).change, say.name, view.pot, view.counters
    lap = next((each for each in found if isinstance(each, facts.ComesBack)), None)
    more = len(view.players)
    if cost <= _CHEAP and lap:
        if lap.share < facts.USUALLY:
            return f"it had a fair chance of coming back with {more} more counters"
        if lap.fits_nobody_else:
            return f"it fitted nobody else, so was likely to come back with {more} more counters"
        return f"it was likely to come back with {more} more counters"
    burden = next((each for each in found if isinstance(each, facts.Burdens)), None)
    if cost <= _CHEAP and burden:
        return f"it was likely to add {burden.adds} points to another player's cards instead"
    if cost <= 1:
        return _TRIED
    if any(not view.counted[seat] for seat in rivals(view)):
        return f"the card cost {cost} points, and counting showed that somebody could not refuse it"
    if not pot:
        return f"the card cost {cost} points, and came with no counters at all"
    if pot == 1:
        return f"one counter was too little for a card that added {cost + pot} points"
    if cost > 3 * pot:
        return f"{pot} counters were too few for a card that added {cost + pot} points"
    if lap:
        return f"the card still cost {cost} points, and was likely to come back with more counters"
    if held > 2 * facts.FEW_COUNTERS:
        return say(
            f"the card still cost {cost} points, and you had {held} counters to refuse with",
            f"the card still cost {cost} points, and {name} had {held} counters to refuse with",
        )
    return f"the card still cost {cost} points, and refusing cost only one counter"


def _on_the_last_card(solved: facts.Solved, takes: bool) -> str:
    best, other = (solved.taking, solved.passing) if takes else (solved.passing, solved.taking)
    if best.prospect.sure > other.prospect.sure:
        if best.prospect.sure == 1:
            return "on this last card, it made sure of the win"
        return "on this last card, it made sure of a share of the win"
    if best.prospect.expected > other.prospect.expected:
        if best.prospect.expected == 1:
            return "on this last card, it led to a win if everybody played their best"
        return "on this last card, it led to a shared win if everybody played their best"
    if best.prospect.saving > other.prospect.saving:
        return "on this last card, it led to a lower score"
    if best.prospect.possible > other.prospect.possible:
        return "on this last card, it gave the others a chance to go wrong"
    return "on this last card, it gave nothing away"
