"""The coach's words in Last One: the whole reason, and the verdict in one sentence."""

from collections.abc import Sequence
from typing import cast, get_args

from tutor.coach.coaching import Reason
from tutor.coach.estimates import Estimate, is_close
from tutor.coach.hints import addressed
from tutor.engine.words import count, listing, percent, sentence, who, whose
from tutor.games.last_one import reasons as facts
from tutor.games.last_one.careful import is_wild
from tutor.games.last_one.hints import AddsToThree, Answer, Attack, Skips
from tutor.games.last_one.rules.cards import JOKER, KING, SUIT_NAMES, THREE, Card
from tutor.games.last_one.rules.legality import next_in_chain
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.rounds import still_in
from tutor.games.last_one.rules.state import Phase
from tutor.games.last_one.rules.view import LastOneView

POINTS_LABEL = "expected points added"
FACTS = (*get_args(facts.Fact), Attack, Answer, Skips, Card)


def win_label(_view: LastOneView) -> str:
    return "chance of going out first (if playing on carefully, against a mix of rivals)"


def outlook_label(view: LastOneView) -> str:
    return win_label(view) if view.single_round else "chance of winning the whole game"


def assumes(view: LastOneView, ranked: Sequence[Estimate]) -> str:
    return (
        f"The round was played out on up to {ranked[0].samples:,} deals of the unseen cards "
        "that fit the play so far. It assumes careful play after this move, against a mix of "
        "weak and strong rivals."
    ) + ("" if view.single_round else " The order also weighs the totals and the limit.")


def reason(view: LastOneView, ranked: Sequence[Estimate]) -> Reason:
    found, best = facts.reason(view, ranked), cast(LastOneMove, ranked[0].move)
    if isinstance(last := found[-1], facts.PutsOff):
        verdict = (
            f"“{last.other.short_label}” goes out at once, "
            f"but “{best.short_label}” may do more to win the game."
        )
    elif is_close(ranked) and not isinstance(found[0], facts.RunsOut):
        one, other = best.short_label, ranked[1].move.short_label
        verdict = f"A close call: “{one}” and “{other}” are about as good."
    else:
        verdict = in_brief(view, best, found)
    return Reason(found, explain(view, best, found), verdict)


def in_brief(view: LastOneView, best: LastOneMove, found: Sequence[facts.Fact]) -> str:
    return f"{best.label}: {_gist(addressed(view), found[0])}."


def explain(view: LastOneView, best: LastOneMove, found: Sequence[facts.Fact]) -> str:
    subjects = [_subject(view, best), *["it"] * (len(found) - 1)]
    return " ".join(
        sentence(_in_full(view, fact, it)) for fact, it in zip(found, subjects, strict=True)
    )


def _subject(view: LastOneView, move: LastOneMove) -> str:
    named = move.named
    name = f"the {named.face}" if isinstance(named, Card) else SUIT_NAMES.get(named or "")
    if move.card:
        return f"the joker, as {name}," if move.card == JOKER and name else f"the {move.card.face}"
    if name:
        return f"naming {name}"
    return {Phase.TURN: "drawing", Phase.ADD: "adding nothing"}.get(view.phase, "passing")


def _gist(view: LastOneView, fact: facts.Fact) -> str:
    """Why, with no percentages."""
    names = view.players
    match fact:
        case facts.OnlyMove():
            return "you have no card that fits"
        case facts.RunsOut(cards_after):
            return "you can go out at once" if cards_after else "it wins the round"
        case facts.Attacks(attack):
            must = "may have to draw" if attack.answer else "draws"
            return f"{names[attack.defender]} {must} {count(attack.cards, 'card')}"
        case facts.StaysOut(backfires=backfires) if backfires >= facts.NOTABLE:
            return "an answer could come back at you"
        case facts.StaysOut(card) | facts.Keeps(card):
            return f"you keep your {card.face} for later"
        case facts.MustGoOut():
            return "so near the limit, you must try to go out"
        case facts.AvoidsLimit():
            return "it helps you to stay below the limit"
        case facts.Hinders(skips):
            return f"{names[skips.victim]} misses a turn"
        case AddsToThree():
            return "you can add another card"
        case facts.TurnsAway(rival):
            return f"it turns play away from {names[rival]}"
        case facts.Sheds(points):
            return f"it gets rid of {points} points"
        case facts.Blocks(suit, rival):
            return f"{names[rival]} may have no {SUIT_NAMES[suit]}"
        case facts.KeepsToSuit(suit, held):
            return f"you will still hold {count(held, SUIT_NAMES[suit][:-1])}"
    return "that turned out best when the coach played on"


def _in_full(view: LastOneView, fact: facts.Fact, it: str) -> str:
    """`it` is what to call the best move."""
    me = view.you
    match fact:
        case facts.OnlyMove():
            return _only_move(view)
        case facts.RunsOut(0):
            return f"{it} is {whose(me)} last card, so it wins the round"
        case facts.RunsOut(by_threes=False):
            rival = who(view.players[view.after(view.seat)])
            return f"{it} starts a run of plays that empties the hand, and leaves {rival} no turn"
        case facts.RunsOut(1):
            return f"{it} lets {who(me)} add the last card at once and go out"
        case facts.RunsOut():
            return (
                f"{it} lets {who(me)} add a card, as does every further three, "
                "so the whole hand can go down in this turn"
            )
        case facts.Attacks():
            return _attacks(view, fact, it)
        case facts.StaysOut():
            return _stays_out(view, fact)
        case facts.Keeps(card) if is_wild(card):
            return f"{it} saves the {card.face}, which can go on any card later"
        case facts.Keeps(card) if card.rank == THREE:
            return f"{it} saves the {card.face}, which can take any card with it later"
        case facts.Keeps(card):
            return f"{it} keeps the {card.face} for a better moment"
        case facts.MustGoOut(room):
            return (
                f"{it} aims at going out, as no one card sheds enough to stay below the limit, "
                f"{count(room, 'point')} away"
            )
        case facts.AvoidsLimit(room, risk, other_risk):
            return (
                f"{it} cuts the risk of reaching the limit, {count(room, 'point')} away, "
                f"from {percent(other_risk)} to {percent(risk)}"
            )
        case facts.Hinders(skips, follow_up):
            draw = f"draw {count(skips.cards, 'card')} and " if skips.cards else ""
            then = f", so the {follow_up.face} can follow at once" if follow_up else ""
            return f"{it} makes {_holder(view, skips.victim)} {draw}miss a turn{then}"
        case AddsToThree():
            return f"{it} lets {who(me)} add any card of any suit"
        case facts.TurnsAway(rival):
            return f"{it} turns play away from {_holder(view, rival)}"
        case facts.Sheds(points, nearly_out=int(rival)):
            return f"{it} sheds {points} points before {_holder(view, rival)} can go out"
        case facts.Sheds(points, instead_of=Card() as other):
            return f"{it} sheds {points} points where the {other.face} sheds {other.value}"
        case facts.Sheds(points):
            return f"{it} sheds {points} points"
        case facts.Blocks(suit, rival, draws):
            return (
                f"{it} leaves {SUIT_NAMES[suit]}, after which {who(view.players[rival], 'draw')} "
                f"{percent(draws)} of the time"
            )
        case facts.KeepsToSuit(suit, held):
            return f"{it} leaves {SUIT_NAMES[suit]}, of which {who(me)} will hold {held}"
        case facts.PutsOff(other):
            return (
                f"“{other.short_label}” goes out at once, which is never a mistake, "
                "but putting that off may do more to win the game"
            )
        case facts.Ties(other):
            return f"the samples cannot tell {it} from “{other.label}”"
        case facts.Beats():
            return _beats(view, fact, it)


def _holder(view: LastOneView, seat: int) -> str:
    return f"{who(view.players[seat])} ({count(view.hand_sizes[seat], 'card')} left)"


def _only_move(view: LastOneView) -> str:
    me, top = view.you, view.top_card
    if view.phase is Phase.CHAIN:
        needed = cast(Card, next_in_chain(top))
        return f"with neither the {needed.face} nor a joker, {who(me)} can only pass"
    wanted = f"the {SUIT_NAMES[view.suit]} named" if view.suit else f"the {top.face}"
    return f"no card in {whose(me)} hand follows {wanted}, so {who(me)} must draw"


def _attacks(view: LastOneView, fact: facts.Attacks, it: str) -> str:
    attack, backfires = fact.attack, percent(fact.backfires)
    target, cards = _holder(view, attack.defender), count(attack.cards, "card")
    if attack.card.rank == KING:
        return f"nothing answers a king, so {it} costs {target} {cards}"
    if view.phase is Phase.CHAIN:
        text = f"{it} turns the attack on {target}, with {cards} at stake"
    elif attack.answer and attack.answer.replies:
        cover = attack.answer.replies[0].face
        text = f"{it} attacks {target} with the {cover} in hand against an answer"
    else:
        text = f"{it} attacks {target}"
    if fact.after_a_pass is not None:
        return (
            f"{text}: {who(view.you, 'pay')} for the chain {backfires} of the time, "
            f"and {percent(fact.after_a_pass)} after a pass"
        )
    if fact.backfires < facts.NOTABLE:
        return text
    return f"{text}, though it backfires {backfires} of the time"


def _stays_out(view: LastOneView, fact: facts.StaysOut) -> str:
    attack, keeps = fact.attack, f"passing keeps the {fact.kept.face}"
    if attack.defender == view.seat:
        text = f"{keeps} and the stake at {count(attack.cards, 'card')}"
    else:
        text = f"{keeps} and leaves the attack on {_holder(view, attack.defender)}"
    if fact.backfires < facts.NOTABLE:
        return text
    backfires = percent(fact.backfires)
    return f"{text}; an answer comes back to cost {who(view.you)} {backfires} of the time"


def _beats(view: LastOneView, fact: facts.Beats, it: str) -> str:
    wins = f"({percent(fact.win)} against {percent(fact.other_win)})"
    differ = percent(fact.win) != percent(fact.other_win)
    gains = [f"goes out first more often {wins}"] * (differ and fact.win > fact.other_win)
    if saved := round(max(fact.points_saved, 0)):
        gains.append(f"costs {count(saved, 'point')} less")
    if dealt := round(max(fact.points_dealt, 0)):
        duel = len(still_in(view)) == 2
        rival = who(view.players[view.after(view.seat)]) if duel else "each rival"
        gains.append(f"costs {rival} {count(dealt, 'point')} more")
    whole = "round" if view.single_round else "whole game"
    gain = listing(gains[:2]) or f"gives a better chance of winning the {whole}"
    price = f", though it goes out first less often {wins}" * (differ and fact.win < fact.other_win)
    return f"compared with “{fact.other.label}”, on average {it} {gain}{price}"
