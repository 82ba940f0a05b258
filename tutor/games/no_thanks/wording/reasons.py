"""The coach's words in No Thanks!: the whole reason, and the verdict in one sentence."""

from collections.abc import Sequence
from typing import get_args

from tutor.coach.coaching import Reason
from tutor.coach.estimates import Estimate, is_close
from tutor.coach.hints import addressed
from tutor.engine.moves import Move
from tutor.engine.position import rivals
from tutor.engine.words import count, listing, percent, sentence, signed, who, whose
from tutor.games.no_thanks import reasons as facts
from tutor.games.no_thanks.last_card import LastCardEnding, Prospect, Solution
from tutor.games.no_thanks.rules.state import TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

POINTS_LABEL = "expected final score"
_PLAYED_ON = "that turned out better when the coach played the game on"
FACTS = (*get_args(facts.Fact), Solution, Prospect, LastCardEnding)


def win_label(view: NoThanksView) -> str:
    if not view.cards_left:
        return "chance of winning (if everybody plays their best)"
    return "chance of winning (if playing on like the coach, against a mix of rivals)"


outlook_label = win_label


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


def reason(view: NoThanksView, ranked: Sequence[Estimate]) -> Reason:
    found, takes = facts.reason(view, ranked), ranked[0].move == TAKE
    if not is_close(ranked):
        verdict = in_brief(view, ranked[0].move, found)
    elif ranked[0].points - ranked[1].points >= facts.NOTABLE_POINTS:
        best, other = _moves(takes)
        verdict = f"A close call: {other} scores better, but {best} may do more to win."
    else:
        verdict = "A close call: taking and refusing are about as good."
    return Reason(found, explain(view, ranked[0].move, found), verdict)


def in_brief(view: NoThanksView, best: Move, found: Sequence[facts.Fact]) -> str:
    match found:  # A card that costs nothing is taken now only because it may not come back.
        case (facts.Price(change), facts.CannotComeBack(rival), *_) if change <= 0:
            name = addressed(view).players[rival]
            return f"Take it: it costs you nothing, and {name} has no counters to send it back."
        case (facts.Price(change), facts.GoesElsewhere(), *_) if change <= 0:
            return "Take it: it costs you nothing, and somebody else may grab it."
    gists = filter(None, (_gist(addressed(view), fact, best == TAKE) for fact in found))
    gist = next(gists, _PLAYED_ON)
    return f"Take it: {gist}." if best == TAKE else f"Refuse it: {gist}."


def explain(view: NoThanksView, best: Move, found: Sequence[facts.Fact]) -> str:
    return " ".join(sentence(_in_full(view, fact, best == TAKE)) for fact in found)


def _moves(takes: bool) -> tuple[str, str]:
    return ("taking", "passing") if takes else ("passing", "taking")


def _gist(view: NoThanksView, fact: facts.Fact, takes: bool) -> str:
    """Why, with no percentages. Empty for a fact that does not speak for the advice."""
    match fact:
        case facts.MustTake():
            return "you have no counters"
        case facts.Solved(taking, passing):
            best, other = (taking, passing) if takes else (passing, taking)
            if best.prospect.sure > other.prospect.sure:
                prize = "the win" if best.prospect.sure == 1 else "a share of the win"
                return f"that makes sure of {prize}"
            better = "result" if best.prospect.expected > other.prospect.expected else "score"
            return f"if everybody plays their best, that gives you the better {better}"
        case facts.Price(change) if change < 0:
            return f"it lowers your score by {count(-change, 'point')}"
        case facts.Price(0):
            return "it costs you nothing"
        case facts.TooCostly(price):
            return f"taking it would cost you {count(price.change, 'point')}"
        case facts.ComesBack(share):
            will = "will probably" if share >= facts.USUALLY else "may"
            return f"it {will} come back with {len(view.players)} more counters"
        case facts.Burdens(rival, _, adds):
            return f"it will probably add {adds} points to {whose(view.players[rival])} cards"
        case facts.Refills():
            return f"its {count(view.pot, 'counter')} will help you to refuse worse cards"
        case facts.SavesCounter():
            return "you have few counters to spare"
        case facts.MayJoin(gap, own):
            return f"the {gap} may still come and join it to your {own}"
        case facts.SimulatedEnds():
            return _PLAYED_ON
    return ""


def _in_full(view: NoThanksView, fact: facts.Fact, takes: bool) -> str:
    card, names, me = view.offered, view.players, view.you
    match fact:
        case facts.MustTake():
            return f"{who(me, 'have')} no counters, so must take the {card}"
        case facts.Solved(taking, passing):
            return " ".join(map(sentence, _on_the_last_card(view, taking, passing, takes)))
        case facts.Price():
            return _taking(view, fact)
        case facts.TooCostly(price) if view.counters == 1:
            return f"{_taking(view, price)}, while a pass costs {whose(me)} last counter"
        case facts.TooCostly(price):
            counters = f"one of {whose(me)} {view.counters} counters"
            return f"{_taking(view, price)}, while a pass costs {counters}"
        case facts.ComesBack(share, fits_nobody_else):
            more = f"with {len(names)} more counters {_how_often(share)}"
            if fits_nobody_else:
                return f"the {card} fits nobody else's cards, so after a pass it comes back {more}"
            return f"after a pass the {card} comes back {more}"
        case facts.Burdens(rival, share, adds):
            return (
                f"after a pass {who(names[rival], 'end')} up with the {card} {_how_often(share)}, "
                f"and it adds {adds} points to {whose(names[rival])} cards"
            )
        case facts.GoesElsewhere(rival=int(rival), share=share, fits=fits):
            gets = f"after a pass {who(names[rival], 'get')} the card {_how_often(share)}"
            return f"the {card} fits {whose(names[rival])} cards, and {gets}" if fits else gets
        case facts.GoesElsewhere(share=share):
            return f"after a pass somebody else takes it {_how_often(share)}"
        case facts.CannotComeBack(rival):
            broke = who(names[rival], "have")
            return f"by the count {broke} no counters left, so the {card} cannot come back"
        case facts.Refills(counters, forced):
            lifts = f"but it lifts {whose(me)} counters from {view.counters} to {counters}"
            if forced is None:
                return f"{lifts}, with {view.cards_left} cards still to refuse or take"
            return (
                f"{lifts}, which cuts the risk of being forced to take a card from "
                f"{percent(forced[0])} to {percent(forced[1])}"
            )
        case facts.SavesCounter():
            return f"but it saves a counter, and {who(me, 'have')} only {view.counters}"
        case facts.MayJoin(gap, own, chance):
            joins = f"the {gap} would join it to {whose(me)} {own}"
            return f"{joins}, and its chance of coming up is {percent(chance)}"
        case facts.SimulatedEnds():
            return _outcome(view, fact, takes)
        case facts.Settled(won):
            return f"the game is all but {'won' if won else 'lost'} either way"
        case facts.Close():
            return f"it is a close call: {_moves(takes)[1]} does about as well"


def _outcome(view: NoThanksView, outcome: facts.SimulatedEnds, takes: bool) -> str:
    best, other = _moves(takes)
    points, score = count(round(abs(outcome.points_saved)), "point"), f"{whose(view.you)} score"
    if outcome.win > outcome.other_win and percent(outcome.win) != percent(outcome.other_win):
        gain = (
            f"{best} the {view.offered} makes the chance of winning {percent(outcome.win)}, "
            f"against {percent(outcome.other_win)} for {other}"
        )
    elif outcome.points_saved >= 1:
        return f"on average, {best} the {view.offered} leaves {score} {points} lower in the end"
    elif outcome.win > outcome.other_win:
        gain = f"{best} the {view.offered} wins a few more of the simulated games"
    elif outcome.points_saved > 0:
        return f"on average, {best} the {view.offered} leaves {score} a little lower in the end"
    else:
        gain = f"on average, {best} the {view.offered} ends a little better against the best rival"
    if outcome.points_saved <= -1:
        return f"{gain}, though it leaves {score} {points} higher on average"
    return gain


def _on_the_last_card(
    view: NoThanksView, taking: Solution, passing: Solution, takes: bool
) -> list[str]:
    taker = who(view.players[passing.ending.taker], "take")
    pot = count(view.pot + passing.ending.passes, "counter")
    later = _result(view, passing.ending)
    sentences = [
        "this is the last card, so it can be worked out exactly",
        f"taking the {view.offered} now {_result(view, taking.ending)}",
        f"with best play after a pass, {taker} it with {pot}, which {later}",
    ]
    best, other = (each.prospect for each in ((taking, passing) if takes else (passing, taking)))
    if other.sure < best.sure == best.expected:
        prize = "the win" if best.sure == 1 else "that share of the win"
        sentences.append(f"only {_moves(takes)[0]} makes sure of {prize}, whatever the others do")
    elif not takes and best.possible > best.expected == other.expected:
        sentences.append("a pass still gives the others a chance to go wrong")
    return sentences


def _result(view: NoThanksView, ending: LastCardEnding) -> str:
    """How an ending turns out for the view's seat: "wins for Ann, 20 to 25"."""
    own, best_other = ending.scores[view.seat], min(ending.scores[seat] for seat in rivals(view))
    leaders = [
        who(view.players[seat]) for seat in rivals(view) if ending.scores[seat] == best_other
    ]
    if own == best_other:
        return f"ties {who(view.you)} with {listing(leaders)} on {signed(own)}"
    verb = "wins" if own < best_other else "loses"
    return f"{verb} for {who(view.you)}, {signed(own)} to {signed(best_other)}"


def _taking(view: NoThanksView, price: facts.Price) -> str:
    owner = whose(view.you)
    counters = f" and {count(view.pot, 'counter')}" if view.pot else ""
    if price.change > 0:
        effect = f"adds {count(price.change, 'point')} to {owner} score"
    elif price.change < 0:
        effect = f"lowers {owner} score by {count(-price.change, 'point')}"
    else:
        effect = f"leaves {owner} score as it is"
    fits = f", as it goes with {owner} {listing(price.neighbours)}" if price.neighbours else ""
    return f"taking the {view.offered}{counters} {effect}{fits}"


def _how_often(share: float) -> str:
    return (
        "in every simulated game" if share == 1 else f"in {percent(share)} of the simulated games"
    )
