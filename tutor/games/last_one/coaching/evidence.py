"""What this round's public events say about the hidden cards.

A *batch* is the set of cards that went into one stock: batch 0 is the deal, and each reshuffle
makes the next. Everybody sees which cards those are, and how many of them each player draws.
"""

from collections import Counter
from typing import NamedTuple

from tutor.engine.moves import Event
from tutor.games.last_one.rollouts.beliefs import CHOSE, GAINED, SHOWED
from tutor.games.last_one.rollouts.bits import FACES, FIRST_JOKER, NO_CARD, matching
from tutor.games.last_one.rollouts.encoding import NUMBERS, face_of
from tutor.games.last_one.rollouts.table import ADD, CHAIN, NAME_SUIT, TURN
from tutor.games.last_one.rules import events
from tutor.games.last_one.rules.cards import JOKER, Card, without
from tutor.games.last_one.rules.rounds import still_in
from tutor.games.last_one.rules.state import Cards
from tutor.games.last_one.rules.view import LastOneView


class Clue(NamedTuple):
    """A seat gains a hidden card, shows one, or makes a choice. `beliefs.CLUE` has the fields."""

    kind: int
    seat: int
    card: int = NO_CARD
    batch: int = 0
    allowed: int = 0
    face: int = NO_CARD
    phase: int = TURN
    defending: bool = False
    fewest: int = 0


class JokerStory(NamedTuple):
    """The jokers look alike, so after a reshuffle it may be unclear which one was played."""

    shown: tuple[int, ...]  # the batch of each joker shown so far
    hidden: tuple[int, ...]  # the batch of each one still hidden


class Evidence:
    """The round as steps, ending with the viewer showing their own hand."""

    def __init__(self, view: LastOneView) -> None:
        self.steps: list[Clue] = []
        self.known: dict[int, Cards] = dict.fromkeys(still_in(view), ())  # cards seen in a hand
        self.batch_of: dict[int, int] = {}  # each reshuffled card's latest batch
        self._sizes = {seat: view.hand_sizes[seat] for seat in self.known}
        self._joker_batches = [0] * (2 - view.pile.count(JOKER))
        self._batch = 0
        # A record that starts from a position has no event for the first of these.
        self._face: int | None = None
        self._phase = TURN
        self._defender: int | None = None
        self._latest_choice = 0

        self._go_back(view.history)
        for seat, size in self._sizes.items():
            self.steps += [Clue(GAINED, seat)] * size
        for event in view.history:
            self._read(event)
        unshown = view.hand
        for card in self.known[view.seat]:
            unshown = without(unshown, card)
        for card in unshown:
            self._show(view.seat, card)
        self.known[view.seat] = view.hand

    def _go_back(self, history: tuple[Event, ...]) -> None:
        """Work out the hand sizes and the hidden jokers as they were before these events."""
        at_first, later, batch = len(self._joker_batches), [], 0
        for event in history:
            if isinstance(event, events.Reshuffled):
                batch += 1
                at_first -= event.cards.count(JOKER)
                later += [batch] * event.cards.count(JOKER)
            elif isinstance(event, events.CardPlayed):
                self._sizes[event.seat] += 1
                at_first += event.card == JOKER
            elif isinstance(event, events.Drew):
                self._sizes[event.seat] -= event.number
        self._joker_batches = [0] * at_first + later

    def _read(self, event: Event) -> None:
        match event:
            case events.CardPlayed():
                self._play(event.seat, event.card, event.counts_as)
            case events.DrewByChoice():
                self._face, self._phase = face_of(event.top, event.suit), TURN
                self._choose(event.seat)
                self._gain(event.seat, event.number)
            case events.DrewPenalty():
                self._gain(event.seat, event.number)
            case events.Declined():
                self._face, self._phase = NUMBERS[event.top], CHAIN
                self._choose(event.seat)
            case events.SuitNamed():
                self._name(event.seat, face_of(JOKER, event.suit))
            case events.Attacked():
                self._phase, self._defender = CHAIN, event.defender
            case events.MayAdd():
                self._phase = ADD
            case events.AddedNothing() | events.Resumed():
                self._phase = TURN
            case events.PileStarted() | events.JokerNamed():
                self._face = NUMBERS[event.card]
            case events.Misplayed() if event.card not in self.known[event.seat]:
                self._show(event.seat, event.card)
                self.known[event.seat] += (event.card,)
            case events.Reshuffled():
                self._batch += 1
                self.batch_of.update((NUMBERS[card], self._batch) for card in event.cards)

    def _gain(self, seat: int, cards: int) -> None:
        self._sizes[seat] += cards
        self.steps += [Clue(GAINED, seat, batch=self._batch)] * cards

    def _show(self, seat: int, card: Card) -> None:
        number = NUMBERS[card]
        self.steps.append(Clue(SHOWED, seat, number, self.batch_of.get(number, 0)))

    def _play(self, seat: int, card: Card, counts_as: Card) -> None:
        if card in self.known[seat]:
            self.known[seat] = without(self.known[seat], card)
        else:
            self._show(seat, card)
        self._sizes[seat] -= 1
        self._latest_choice = len(self.steps) if self._face is not None else 0
        self._choose(seat, NUMBERS[card], NUMBERS[counts_as])
        self._face, self._phase = NUMBERS[counts_as], TURN

    def _name(self, seat: int, face: int) -> None:
        self._face = face
        if self._latest_choice:
            self.steps[self._latest_choice] = self.steps[self._latest_choice]._replace(face=face)
        else:
            self.steps.append(Clue(CHOSE, seat, face=face, phase=NAME_SUIT))

    def _choose(self, seat: int, card: int = NO_CARD, face: int = NO_CARD) -> None:
        top, phase = self._face, self._phase
        if top is None:
            return
        allowed = FACES if phase == ADD else 1 << top + 4
        if phase == TURN:
            allowed = matching(top)
        fewest = min([size for rival, size in self._sizes.items() if rival != seat])
        defending = seat == self._defender
        self.steps.append(Clue(CHOSE, seat, card, 0, allowed, face, phase, defending, fewest))

    def joker_stories(self) -> list[JokerStory]:
        """Each way to give the shown jokers to batches so that every hand's count works out."""
        if not any(self._joker_batches):
            shown = sum(step.kind == SHOWED and step.card == FIRST_JOKER for step in self.steps)
            return [JokerStory((0,) * shown, (0,) * (len(self._joker_batches) - shown))]
        held: Counter[tuple[int, int]] = Counter()
        # Stories are filed under the (seat, batch) pairs that they have used up.
        stories: dict[tuple[tuple[int, int], ...], JokerStory] = {
            (): JokerStory((), tuple(self._joker_batches))
        }
        for kind, seat, card, batch, *_ in self.steps:
            if kind == GAINED:
                held[seat, batch] += 1
            elif kind == SHOWED and card == FIRST_JOKER:
                stories = {
                    tuple(sorted([*used, (seat, source)])): JokerStory(
                        (*story.shown, source), story.hidden[:index] + story.hidden[index + 1 :]
                    )
                    for used, story in stories.items()
                    for index, source in enumerate(story.hidden)
                    if held[seat, source] > used.count((seat, source))
                }
            elif kind == SHOWED:
                held[seat, batch] -= 1
                stories = {
                    used: story
                    for used, story in stories.items()
                    if held[seat, batch] >= used.count((seat, batch))
                }
        return list(stories.values())
