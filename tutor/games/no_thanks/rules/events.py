"""What can happen in No Thanks! wording/events.py has the sentence for each."""

from tutor.engine.moves import Event, SeatEvent, event


@event
class GoalSet(Event):
    rule = "nt.goal"


@event
class DeckShuffled(Event):
    rule = "nt.deck"
    tactical: bool


@event
class CountersDealt(Event):
    rule = "nt.counters"
    each: int


@event
class CountersKept(Event):
    rule = "nt.hidden"
    hidden: bool


@event
class TurnedUp(SeatEvent):
    rule: str  # the starting player's, or the taker's
    card: int


@event
class LastCard(Event):
    rule = "nt.end"
    card: int


@event
class Passed(SeatEvent):
    rule = "nt.pass"
    card: int


@event
class Forced(SeatEvent):
    rule = "nt.forced"
    card: int


@event
class Took(SeatEvent):
    rule = "nt.take"
    card: int
    pot: int


@event
class Fitted(SeatEvent):
    """A taken card has a neighbour. `below` and `above` are the runs that it touches."""

    rule = "nt.series"
    card: int
    below: range | None
    above: range | None


@event
class Ended(Event):
    rule = "nt.end"


@event
class Scored(SeatEvent):
    rule = "nt.score"
    cards: tuple[int, ...]
    counters: int


@event
class Won(SeatEvent):
    rule = "nt.goal"


@event
class Tied(Event):
    rule = "nt.tie"
    seats: tuple[int, ...]
