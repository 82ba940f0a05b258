"""Why the best move is best: what it does in this position, then what the samples showed."""

from collections.abc import Sequence
from typing import cast

from tutor.coach.estimates import Estimate
from tutor.engine.words import count, listing, percent, sentence, who, whose
from tutor.games.last_one.coaching.simulation import goes_out
from tutor.games.last_one.rollouts.playouts import (
    CHAIN_LOST,
    KNOCKED_OUT,
    NEXT_STUCK,
    RIVAL_POINTS,
)
from tutor.games.last_one.rules.cards import (
    ACE,
    EIGHT,
    FOUR,
    JACK,
    JOKER,
    KING,
    SUIT_NAMES,
    THREE,
    TWO,
    Card,
    card_of,
    hand_value,
    without,
)
from tutor.games.last_one.rules.legality import next_in_chain, penalty
from tutor.games.last_one.rules.moves import Action
from tutor.games.last_one.rules.rounds import still_in
from tutor.games.last_one.rules.state import Phase
from tutor.games.last_one.rules.view import LastOneView

NOTABLE = 0.03  # The smallest difference between two chances that a reason leans on.


def reason(view: LastOneView, estimates: Sequence[Estimate]) -> str:
    if len(estimates) == 1:
        return sentence(_only_move(view))
    case = _Case(view, estimates)
    if goes_out(view, case.move):
        return sentence(case.certainty())
    return f"{sentence(case.motive())} {sentence(case.comparison())}"


def _only_move(view: LastOneView) -> str:
    me, top = view.players[view.seat], view.top_card
    if view.phase is Phase.CHAIN:
        needed = cast(Card, next_in_chain(top))
        return f"with neither the {needed.face} nor a joker, {who(me)} can only pass"
    wanted = f"the {SUIT_NAMES[view.suit]} named" if view.suit else f"the {top.face}"
    return f"no card in {whose(me)} hand follows {wanted}, so {who(me)} must draw"


def _alike(card: Card | None, other: Card | None) -> bool:
    return card == other or bool(card and other and card.rank == other.rank == EIGHT)


class _Case:
    """The best move, set against the best one that uses another card."""

    def __init__(self, view: LastOneView, estimates: Sequence[Estimate]) -> None:
        self.view, self.best = view, estimates[0]
        self.move = move = cast(Action, self.best.move)
        others = (each for each in estimates if not _alike(cast(Action, each.move).card, move.card))
        self.other = next(others, estimates[1])
        self.other_move = cast(Action, self.other.move)
        self.me = view.players[view.seat]
        self.next = view.after(view.seat)
        self.rest = without(view.hand, move.card) if move.card else view.hand
        self.face = move.named if isinstance(move.named, Card) else move.card
        self.subject = f"the {move.card.face}" if move.card else f"naming {self._named()}"
        if move.card == JOKER and move.named:
            self.subject = f"the joker, as {self._named()},"

    def _named(self) -> str:
        named = self.move.named
        return f"the {named.face}" if isinstance(named, Card) else SUIT_NAMES.get(named or "", "")

    def _holder(self, seat: int) -> str:
        cards = count(self.view.hand_sizes[seat], "card")
        return f"{who(self.view.players[seat])} ({cards} left)"

    def certainty(self) -> str:
        if not self.rest:
            return f"{self.subject} is {whose(self.me)} last card, so it wins the round"
        if len(self.rest) == 1:
            return f"{self.subject} lets {who(self.me)} add the last card at once and go out"
        return (
            f"{self.subject} lets {who(self.me)} add a card, as does every further three, "
            "so the whole hand can go down in this turn"
        )

    def motive(self) -> str:
        if self.view.phase is Phase.CHAIN:
            return self._answer() if self.move.card else self._stay_out()
        if self.move.verb in ("draw", "pass"):
            kept = cast(Card, self.other_move.card)
            doing = "drawing" if self.move.verb == "draw" else "adding nothing"
            return f"{doing} {self._keeps() or f'keeps the {kept.face} for a better moment'}"
        merits = [self._limit(), self._effect(), self._points(), self._keeps(), self._suit()]
        if found := [merit for merit in merits if merit][:2]:
            return f"{self.subject} {', and '.join(found)}"
        if self.move.card:
            return f"{self.subject} gets rid of a card worth {self.move.card.value} points"
        return f"{self.subject} sets what {self._holder(self.next)} has to follow"

    def _answer(self) -> str:
        view, face = self.view, self.face
        target = self._holder(cast(int, view.aggressor))
        stake = penalty(cast(Card, next_in_chain(view.top_card)))
        if face and face.rank == KING:
            return f"nothing answers a king, so {self.subject} costs {target} {stake} cards"
        turns = f"{self.subject} turns the attack on {target}, with {stake} cards at stake"
        lost, otherwise = self.best.facts[CHAIN_LOST], self.other.facts[CHAIN_LOST]
        if self.other_move.card is None and otherwise > lost + NOTABLE:
            return (
                f"{turns}: {who(self.me, 'pay')} for the chain {percent(lost)} of the time, "
                f"and {percent(otherwise)} after a pass"
            )
        return f"{turns}, and it comes back to cost {who(self.me)} {percent(lost)} of the time"

    def _stay_out(self) -> str:
        view, card = self.view, cast(Card, self.other_move.card)
        lost = self.other.facts[CHAIN_LOST]
        if view.defender == view.seat:
            keeps = f"passing keeps the {card.face} and the stake at {penalty(view.top_card)} cards"
        else:
            target = self._holder(cast(int, view.defender))
            keeps = f"passing keeps the {card.face} and leaves the attack on {target}"
        if lost < NOTABLE:
            return keeps
        return f"{keeps}; an answer comes back to cost {who(self.me)} {percent(lost)} of the time"

    def _limit(self) -> str:
        view = self.view
        risk, otherwise = self.best.facts[KNOCKED_OUT], self.other.facts[KNOCKED_OUT]
        room = view.options["limit"] - view.totals[view.seat]
        away = f"the limit, {count(room, 'point')} away"
        dearest = max(card.value for card in view.hand)
        if (
            risk > 0.5
            and self.best.win > self.other.win
            and hand_value(view.hand) - dearest >= room
        ):
            return f"aims at going out, as no one card sheds enough to stay below {away}"
        if otherwise < risk + NOTABLE or room > hand_value(view.hand):
            return ""
        return f"cuts the risk of reaching {away}, from {percent(otherwise)} to {percent(risk)}"

    def _effect(self) -> str:
        view, face, target = self.view, self.face, self._holder(self.next)
        if face is None:
            return ""
        duel = len(still_in(view)) == 2
        if face.rank == FOUR:
            six = card_of(6, face.suit)
            cover = six if six in self.rest else JOKER if JOKER in self.rest else None
            ready = f" with the {cover.face} in hand against an answer" if cover else ""
            lost = percent(self.best.facts[CHAIN_LOST])
            return f"attacks {target}{ready}, backfiring {lost} of the time"
        if face.rank == THREE:
            return f"lets {who(self.me)} add any card of any suit"
        if face.rank in (TWO, JACK):
            draws = f"draw {count(view.options['two_draws'], 'card')} and " * (face.rank == TWO)
            follows = [
                card for card in self.rest if card.suit == face.suit or card.rank == face.rank
            ]
            again = f", so the {follows[-1].face} can follow at once" if duel and follows else ""
            return f"makes {target} {draws}miss a turn{again}"
        behind = view.after(view.seat, -view.direction)
        if face.rank == ACE and view.hand_sizes[self.next] < min(view.hand_sizes[behind], 4):
            return f"turns play away from {target}"
        return ""

    def _points(self) -> str:
        card, other, view = self.move.card, self.other_move.card, self.view
        if (
            card is None
            or (other and card.value <= other.value)
            or self.best.points >= self.other.points
        ):
            return ""
        sheds = f"sheds {card.value} points"
        rivals = [seat for seat in still_in(view) if seat != view.seat]
        nearest = min(rivals, key=lambda seat: view.hand_sizes[seat])
        if view.hand_sizes[nearest] <= 2:
            return f"{sheds} before {self._holder(nearest)} can go out"
        return f"{sheds} where the {other.face} sheds {other.value}" if other else sheds

    def _keeps(self) -> str:
        other = self.other_move.card
        if other is None or (self.move.card and self.move.card.rank in (other.rank, JOKER.rank)):
            return ""
        if other == JOKER or other.rank == EIGHT:
            return f"saves the {other.face}, which can go on any card later"
        if other.rank == THREE:
            return f"saves the {other.face}, which can take any card with it later"
        return ""

    def _suit(self) -> str:
        """The merit of the suit left on the pile, if the next card has to follow it."""
        face, named = self.face, self.move.named
        if face and face.rank in (THREE, FOUR):
            return ""
        suit = face.suit if face and (named is None or named == face) else named
        name = SUIT_NAMES[suit or ""]
        stuck = self.best.facts[NEXT_STUCK]
        if stuck > self.other.facts[NEXT_STUCK] + 3 * NOTABLE:
            return (
                f"leaves {name}, after which {who(self.view.players[self.next], 'draw')} "
                f"{percent(stuck)} of the time"
            )
        held = sum(card.suit == suit and card.rank != EIGHT for card in self.rest)
        return f"leaves {name}, of which {who(self.me)} will hold {held}" if held else ""

    def comparison(self) -> str:
        best, other = self.best, self.other
        label = f"“{other.move.label}”"
        if goes_out(self.view, self.other_move):
            return f"going out in this turn with {label} is sound too"
        if other.loss == 0:
            return f"the samples cannot tell it from {label}"
        gains, differ = [], percent(best.win) != percent(other.win)
        wins = f"{percent(best.win)} against {percent(other.win)}"
        if best.win > other.win and differ:
            gains.append(f"goes out first more often ({wins})")
        if (saved := other.points - best.points) >= 0.5:
            gains.append(f"costs {count(round(saved + 1e-9), 'point')} less")
        if (added := best.facts[RIVAL_POINTS] - other.facts[RIVAL_POINTS]) >= 0.5:
            rival = (
                "each rival" if len(still_in(self.view)) > 2 else who(self.view.players[self.next])
            )
            gains.append(f"costs {rival} {count(round(added + 1e-9), 'point')} more")
        gain = listing(gains[:2]) or "gives a better chance of winning the whole game"
        price = f", though it goes out first less often ({wins})"
        worse = best.win < other.win and differ
        return f"compared with {label}, on average it {gain}{price * worse}"
