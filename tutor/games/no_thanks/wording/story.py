"""One player's game of No Thanks!, told from its facts."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from tutor.coach.judgement import LEAST_LOSS, Observation
from tutor.coach.story import Tale, Voice
from tutor.engine.timeline import Timeline
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.state import TAKE, State

_NARROW, _COSTLY = 5, 10  # points
_LONG_SERIES, _SCATTERED, _MANY_COUNTERS = 4, 6, 15


class _Taking(NamedTuple):
    line: int
    card: int
    pot: int
    cost: int  # to the score, at the time
    forced: bool


def setback(timeline: Timeline, seat: int, own: Sequence[Observation], say: Voice) -> Tale | None:
    slips, name = [each for each in own if each.loss >= LEAST_LOSS["?!"]], say.name
    if any(each.theme == "last-card" and each.loss == 1 for each in slips):
        return Tale(
            say("You could have won on the last card", f"{name} could have won on the last card"),
            "With no more cards to come, it can be worked out by counting.",
        )
    takings = [each for each in _takings(timeline, seat) if each.line >= own[0].line]
    hasty = {each.line for each in slips if each.theme == "takes-too-early"}
    early = [each for each in takings if each.line in hasty]
    forced = [each for each in takings if each.forced]
    if _cost(forced) >= max(_cost(early), _COSTLY):
        return _ran_out(forced, say)
    if _cost(early) >= _COSTLY:
        return _too_early(early, say)
    cards = _state(timeline).cards[seat]
    counted = len(scoring.series(cards))
    if counted >= _SCATTERED and len(takings) == len(cards):
        return Tale(
            say("Too few of your cards joined up", f"Too few of {name}'s cards joined up"),
            f"Of the {len(cards)} cards, {counted} counted towards the score.",
        )
    return (
        _worst_slip(timeline, seat, max(slips, key=lambda each: each.loss), say) if slips else None
    )


def success(timeline: Timeline, seat: int, say: Voice) -> Tale:
    state, name = _state(timeline), say.name
    cards, counters = state.cards[seat], state.counters[seat]
    run = max(scoring.series(cards), key=lambda each: (len(each), each[0]), default=range(0))
    if len(run) >= _LONG_SERIES:
        return Tale(
            say(
                f"You won with a series of {len(run)} cards",
                f"{name} won with a series of {len(run)} cards",
            ),
            f"From the {run[0]} to the {run[-1]}, only the {run[0]} counted.",
        )
    if counters >= _MANY_COUNTERS:
        return Tale(
            say(
                f"You won with {counters} counters in hand",
                f"{name} won with {counters} counters in hand",
            ),
            "Each one took a point off the score.",
        )
    if not cards:
        return Tale(say("You won without taking a card", f"{name} won without taking a card"), "")
    detail = f"The highest card that counted was the {scoring.series(cards)[-1][0]}."
    if any(each.forced for each in _takings(timeline, seat)):
        return Tale(
            say(
                "You ran out of counters, and still won",
                f"{name} ran out of counters, and still won",
            ),
            detail,
        )
    return Tale(
        say(
            "You won, and no card was forced on you",
            f"{name} won, and was never forced to take a card",
        ),
        detail,
    )


def result(timeline: Timeline, seat: int, say: Voice) -> str:
    if not timeline.state.over:
        return ""
    scores, name = list(timeline.rules.scores(timeline.state)), say.name
    behind = scores.pop(seat) - min(scores)
    if behind == 0:
        return "The win was shared."
    if abs(behind) == 1:
        return "A single point decided it."
    if behind < 0:
        return say(
            f"You finished {-behind} points ahead.", f"{name} finished {-behind} points ahead."
        )
    if behind <= _NARROW:
        return say(f"You lost by only {behind} points.", f"{name} lost by only {behind} points.")
    return say(f"You lost by {behind} points.", f"{name} lost by {behind} points.")


def _ran_out(forced: list[_Taking], say: Voice) -> Tale:
    # A card that brings no counters leaves its taker still without any, which is no new time.
    times = 1 + sum(each.pot > 0 for each in forced[:-1])
    name = say.name
    headline = {
        1: say("You ran out of counters", f"{name} ran out of counters"),
        2: say("You ran out of counters twice", f"{name} ran out of counters twice"),
    }.get(
        times,
        say(f"You ran out of counters {times} times", f"{name} ran out of counters {times} times"),
    )
    first, *rest = (each.card for each in sorted(forced, key=lambda each: -each.cost))
    if not rest:
        detail = say(
            f"That is how the {first} came to you.", f"That is how the {first} came to {name}."
        )
    elif len(rest) == 1:
        detail = say(
            f"That is how the {first} and the {rest[0]} came to you.",
            f"That is how the {first} and the {rest[0]} came to {name}.",
        )
    else:
        detail = say(
            f"That forced {len(forced)} cards on you, and the {first} hurt most.",
            f"That forced {len(forced)} cards on {name}, and the {first} hurt most.",
        )
    return Tale(headline, detail)


def _too_early(early: list[_Taking], say: Voice) -> Tale:
    dearest, name = max(early, key=lambda each: each.cost), say.name
    card, cost, number = dearest.card, dearest.cost, len(early)
    if number > 1:
        return Tale(
            say(f"You took {number} cards too early", f"{name} took {number} cards too early"),
            f"Of those, the {card} cost the most points: {cost}.",
        )
    return Tale(
        say(f"You took the {card} too early", f"{name} took the {card} too early"),
        f"That one card cost {cost} points.",
    )


def _worst_slip(timeline: Timeline, seat: int, slip: Observation, say: Voice) -> Tale:
    card, end, name = (
        cast(State, timeline.moment(slip.line).state).offered,
        _state(timeline),
        say.name,
    )
    if slip.theme == "last-card":
        return Tale("The last card had a better ending", "It could have been worked out.")
    if slip.move == TAKE:
        return Tale(
            say(f"You took the {card} too early", f"{name} took the {card} too early"),
            "It was better to say “No thanks!”",
        )
    if card in (*end.cards[seat], end.offered):
        return Tale(
            say(f"You took a risk with the {card}", f"{name} took a risk with the {card}"),
            "It was worth taking sooner.",
        )
    return Tale(
        say(f"You let the {card} get away", f"{name} let the {card} get away"),
        "It was worth taking, and went to somebody else.",
    )


def _takings(timeline: Timeline, seat: int) -> list[_Taking]:
    found = []
    for index, line in enumerate(timeline.lines):
        if line.seat == seat and line.move == TAKE:
            state = cast(State, timeline.moment(index).state)
            assert state.offered is not None
            cost = scoring.adds(state.cards[seat], state.offered) - state.pot
            found.append(_Taking(index, state.offered, state.pot, cost, not state.counters[seat]))
    return found


def _cost(takings: list[_Taking]) -> int:
    return sum(max(each.cost, 0) for each in takings)


def _state(timeline: Timeline) -> State:
    return cast(State, timeline.state)
