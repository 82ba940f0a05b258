"""One decision in Last One, as a review tells it: what was done, and the main reason.

The reason sets the best move against the one that was made, so it never names a merit of both.
"""

from typing import cast

from tutor.coach.judgement import Judgement
from tutor.coach.story import Voice
from tutor.games.last_one import hints
from tutor.games.last_one.careful import is_wild
from tutor.games.last_one.reasons import Blocks
from tutor.games.last_one.rules.cards import (
    JACK,
    JOKER,
    SUIT_NAMES,
    THREE,
    TWO,
    Card,
    hand_value,
    without,
)
from tutor.games.last_one.rules.events import CardPlayed, DrewByChoice
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.rounds import still_in
from tutor.games.last_one.rules.state import Phase
from tutor.games.last_one.rules.view import LastOneView

_NEARLY_OUT, _NOTABLE_POINTS, _A_REAL_RISK = 2, 5, 0.1


def title(view: LastOneView, move: LastOneMove) -> str:
    if move.card:
        alone, in_round = f"The {move.card.face}", f"Round {view.round}: the {move.card.face}"
    elif move.verb == "name":
        alone, in_round = "The starting card", f"Round {view.round}: the starting card"
    elif view.phase is Phase.CHAIN:
        alone, in_round = "An attack", f"Round {view.round}: an attack"
    elif view.phase is Phase.ADD:
        alone, in_round = "After a three", f"Round {view.round}: after a three"
    else:
        top = view.top_card.face
        alone, in_round = f"Drawing on the {top}", f"Round {view.round}: drawing on the {top}"
    return alone if view.single_round else in_round


def done(view: LastOneView, move: LastOneMove, say: Voice) -> str:
    name, card, named = say.name, move.card and move.card.face, _named(move)
    if move.verb == "misplay":
        return say(f"You tried to play the {card}.", f"{name} tried to play the {card}.")
    if _forgets_the_call(view, move):
        return say(
            f"You played the {card} without calling “last one”.",
            f"{name} played the {card} without calling “last one”.",
        )
    if move.verb == "draw":
        return say("You drew instead of playing.", f"{name} drew instead of playing.")
    if move.verb == "name":
        return say(f"You named {named}.", f"{name} named {named}.")
    if not card and view.phase is Phase.CHAIN:
        return say("You did not answer the attack.", f"{name} did not answer the attack.")
    if not card:
        return say("You added nothing to the three.", f"{name} added nothing to the three.")
    if named and move.card == JOKER:
        return say(
            f"You played the joker as the {named}.", f"{name} played the joker as the {named}."
        )
    if named:
        return say(
            f"You played the {card} and named {named}.",
            f"{name} played the {card} and named {named}.",
        )
    if view.phase is Phase.ADD:
        return say(f"You added the {card} to the three.", f"{name} added the {card} to the three.")
    return say(f"You played the {card}.", f"{name} played the {card}.")


def gist(view: LastOneView, judged: Judgement, say: Voice) -> str:
    move, best, name = cast(LastOneMove, judged.move), cast(LastOneMove, judged.better), say.name
    if judged.theme == "misjudges-chains":
        if not move.card:
            return "An answer was better."
        if view.phase is Phase.CHAIN:
            return "It was better to stay out of it."
        return "It was the wrong time to attack."
    if judged.theme in ("picks-the-wrong-card", "hoards-wild-cards") and not best.card:
        return "It was better kept."
    if judged.theme == "misnames-wild-cards" and move.card == JOKER:
        return "The joker had a better use."
    if judged.theme == "hoards-wild-cards":
        return "It was time for the joker." if best.card == JOKER else "It was time for an eight."
    return {
        "wastes-wild-cards": "It was too good to spend yet.",
        "misnames-wild-cards": "There was something better to name.",
        "draws-needlessly": say("You had a card to play.", f"{name} had a card to play."),
        "misses-going-out": say("You could have gone out.", f"{name} could have gone out."),
        "picks-the-wrong-card": "Another card should have gone first.",
        "forgets-the-call": say("You forgot the call.", f"{name} forgot the call."),
        "misplays-cards": "That card did not fit.",
    }[judged.theme]


def reason(view: LastOneView, judged: Judgement, say: Voice) -> str:
    move, best = cast(LastOneMove, judged.move), cast(LastOneMove, judged.better)
    if move.verb == "misplay":
        return _why_not_allowed(view)
    if judged.slip and best.card == move.card:
        return "Calling was better: forgetting cost a penalty card."
    if judged.slip:
        return "Forgetting cost a penalty card, and another move was better anyway."
    if move == best:
        others = (cast(LastOneMove, each.move) for each in judged.advice.ranked if each.loss)
        other = min(others, key=lambda each: each.verb == "draw", default=best)
        return f"That was right: {_Contrast(view, judged, best, other, say).why()}."
    why, named = _Contrast(view, judged, best, move, say).why(), _named(best)
    if best.verb == "draw":
        return f"Drawing was better: {why}."
    if best.verb == "pass":
        return f"Passing was better: {why}."
    if best.card == JOKER and named:
        return (
            f"The joker was better as the {named}: {why}."
            if move.card == JOKER
            else f"The joker as the {named} was better: {why}."
        )
    if best.card is None or best.card == move.card:
        return f"Naming {named} was better: {why}."
    if named:
        return f"The {best.card.face}, naming {named}, was better: {why}."
    return f"The {best.card.face} was better: {why}."


def _why_not_allowed(view: LastOneView) -> str:
    if view.phase is Phase.CHAIN:
        return "It cost a penalty card: only the next card up, or a joker, answers an attack."
    if view.suit:
        return f"It cost a penalty card: {SUIT_NAMES[view.suit]} had been named."
    return f"It cost a penalty card: it did not match the {view.top_card.face}."


def _named(move: LastOneMove) -> str:
    return move.named.face if isinstance(move.named, Card) else SUIT_NAMES.get(move.named or "", "")


def _forgets_the_call(view: LastOneView, move: LastOneMove) -> bool:
    return move.verb == "play" and len(view.hand) == 2 and not move.call


def _result(view: LastOneView, move: LastOneMove) -> object:
    found = hints.facts(view, move)
    return found.result if isinstance(found, hints.Play) else found


def _precious(card: Card | None) -> int:
    return card.value if card and is_wild(card) else 0


class _Contrast:
    """Each method gives one kind of reason for `best` over `other`, or nothing."""

    def __init__(
        self,
        view: LastOneView,
        judged: Judgement,
        best: LastOneMove,
        other: LastOneMove,
        say: Voice,
    ) -> None:
        self.view, self.advice, self.say = view, judged.advice, say
        self.best, self.other = best, other
        self.does, self.other_does = _result(view, best), _result(view, other)
        self.fewest = min(view.hand_sizes[seat] for seat in still_in(view) if seat != view.seat)

    def why(self) -> str:
        return (
            self._going_out()
            or self._in_a_chain()
            or self._saving_a_wild_card()
            or self._stopping_a_rival()
            or self._playing_at_all()
            or self._not_attacking()
            or self._shedding_in_danger()
            or self._effect()
            or self._holding_back()
            or self._suit()
            or self._shedding()
            or "it came out ahead when the coach tried both moves many times"
        )

    def _going_out(self) -> str:
        if not hints.goes_out(self.view, self.best) or hints.goes_out(self.view, self.other):
            return ""
        if len(self.view.hand) == 1:
            return "it was the last card, and won the round"
        return self.say(
            "your whole hand could go down before anybody else played",
            f"{self.say.name}'s whole hand could go down before anybody else played",
        )

    def _in_a_chain(self) -> str:
        view, say, name = self.view, self.say, self.say.name
        if view.phase is not Phase.CHAIN or (self.best.card and self.other.card):
            return ""
        attacked = view.defender == view.seat
        if self.best.card and attacked:
            return say(
                "you were under attack, and an answer turned it back",
                f"{name} was under attack, and an answer turned it back",
            )
        if self.best.card:
            return "it got rid of a card, and turned the attack on the attacker"
        if self.other.card == JOKER and not attacked:
            return "the attack was on somebody else, so it was not worth a joker"
        if self.other.card == JOKER:
            return "the joker was worth more than stopping this attack"
        if isinstance(self.other_does, hints.Attack) and self.other_does.answer:
            return say(
                "your answer could be answered too, with more cards for you to draw",
                f"that answer could be answered too, with more cards for {name} to draw",
            )
        return ""

    def _stopping_a_rival(self) -> str:
        victim = _victim(self.does)
        if victim is None or victim == _victim(self.other_does):
            return ""
        if self.view.hand_sizes[victim] == 1:
            return "it held up a player who had only one card left"
        if self.view.hand_sizes[victim] == _NEARLY_OUT:
            return "it held up a player who had only two cards left"
        return ""

    def _playing_at_all(self) -> str:
        if self.other.card or not self.best.card:
            return ""
        if self.view.phase is Phase.ADD:
            return "a three is a free chance to get rid of any card"
        if not hints.drawable(self.view, 1, played=0):
            return "it got rid of a card"
        return self.say(
            "it made your hand smaller, and drawing made it bigger",
            f"it made {self.say.name}'s hand smaller, and drawing made it bigger",
        )

    def _not_attacking(self) -> str:
        answer = self.other_does.answer if isinstance(self.other_does, hints.Attack) else None
        if not answer or answer.replies or answer.chance < _A_REAL_RISK:
            return ""
        if isinstance(self.does, hints.Attack) or _precious(self.best.card):
            return ""
        return self.say(
            "one answer could turn your own attack back on you",
            f"one answer could turn the attack back on {self.say.name}",
        )

    def _saving_a_wild_card(self) -> str:
        kept = self.other.card
        if not kept or _precious(kept) <= _precious(self.best.card):
            return ""
        if _precious(self.best.card):
            return "it saved the joker, which can be any card later"
        return f"it saved the {kept.face}, which can go on any card later"

    def _shedding_in_danger(self) -> str:
        view, points = self.view, self._points_shed()
        if points and self.fewest <= _NEARLY_OUT:
            return f"it got rid of {points} points when another player was nearly out"
        if points and view.limit and view.totals[view.seat] + hand_value(view.hand) >= view.limit:
            return self.say(
                f"it got rid of {points} points when your hand could take you over the limit",
                f"it got rid of {points} points when {self.say.name}'s hand could reach the limit",
            )
        return ""

    def _effect(self) -> str:
        view, say, name = self.view, self.say, self.say.name
        if type(self.does) is type(self.other_does):
            return ""
        match self.does:
            case hints.AddsToThree():
                return "a three lets a second card go down in the same turn"
            case hints.Attack(answer=hints.Answer(replies=(cover, *_))):
                return say(
                    f"it started an attack, and you held the {cover.face} in case of an answer",
                    f"it started an attack, and {name} held the {cover.face} in case of an answer",
                )
            case hints.Attack(cards=cards) if cards > 1:
                return f"it threatened the next player with {cards} more cards"
            case hints.Skips(following=view.seat):
                return say(
                    "it gave you another turn at once", f"it gave {name} another turn at once"
                )
            case hints.Skips():
                return "it made the next player miss a turn"
        return self._direction()

    def _direction(self) -> str:
        sizes = self.view.hand_sizes
        ours, theirs = (getattr(each, "following", None) for each in (self.does, self.other_does))
        if ours is None or theirs is None or self.view.seat in (ours, theirs):
            return ""
        if sizes[theirs] <= _NEARLY_OUT < sizes[ours]:
            return "it kept the turn away from a player who was nearly out"
        if sizes[theirs] < sizes[ours]:
            return "it gave the turn to a player with more cards"
        return ""

    def _holding_back(self) -> str:
        kept, played = self.other.card, self.best.card
        if not kept or _precious(played) or (played and played.rank == kept.rank):
            return ""
        if kept.rank == THREE:
            return f"it saved the {kept.face}, which can take any card with it at the end"
        if kept.rank in (TWO, JACK):
            return f"it saved the {kept.face}, which can stop a player later"
        return ""

    def _suit(self) -> str:
        suit, held = self._left(self.best)
        other_suit, other_held = self._left(self.other)
        if not suit or suit == other_suit:
            return ""
        if held > other_held:
            name, suits = self.say.name, SUIT_NAMES[suit]
            return self.say(
                f"it left {suits} to follow, and you had more of those",
                f"it left {suits} to follow, and {name} had more of those",
            )
        if self._drew_on(suit) and not self._drew_on(other_suit):
            return f"the next player had drawn on {SUIT_NAMES[suit]} before, so might have none"
        if any(isinstance(each, Blocks) and each.suit == suit for each in self.advice.facts):
            return f"the next player might have had no {SUIT_NAMES[suit]}"
        return ""

    def _shedding(self) -> str:
        points = self._points_shed()
        return f"it got rid of {points} points, and high cards should go first" if points else ""

    def _points_shed(self) -> int:
        """The best card's value, if that is clearly more and does save points in the end."""
        card, other = self.best.card, self.other.card
        if self.view.single_round or not card or not other:
            return 0
        ours, theirs = (self.advice.option(each).points for each in (self.best, self.other))
        return card.value if card.value - other.value >= _NOTABLE_POINTS and ours < theirs else 0

    def _drew_on(self, suit: str) -> bool:
        """Whether whoever follows the best move last met this suit by drawing."""
        following = getattr(self.does, "following", None)
        for event in reversed(self.view.history if following != self.view.seat else ()):
            if isinstance(event, DrewByChoice) and event.seat == following:
                if (event.suit or event.top.suit) == suit:
                    return True
            elif isinstance(event, CardPlayed) and (event.seat, event.card.suit) == (
                following,
                suit,
            ):
                return False
        return False

    def _left(self, move: LastOneMove) -> tuple[str, int]:
        """The suit to follow after a move, and how many ordinary cards of it the seat keeps."""
        view = self.view
        face = move.named or move.card or view.suit or view.top_card
        suit = face.suit if isinstance(face, Card) else face
        rest = without(view.hand, move.card) if move.card else view.hand
        return suit, sum(card.suit == suit and not is_wild(card) for card in rest)


def _victim(result: object) -> int | None:
    if isinstance(result, hints.Attack):
        return result.defender
    return result.victim if isinstance(result, hints.Skips) else None
