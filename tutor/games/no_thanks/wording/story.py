"""One player's game of No Thanks!, told from its facts."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from tutor.coach.judgement import LEAST_LOSS, Observation
from tutor.coach.story import Tale, Voice
from tutor.engine.timeline import Timeline
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.state import TAKE, State

_NARROW, _DEAR, _LONG_SERIES, _MANY_COUNTERS = 5, 10, 4, 15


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
            "Nothing is hidden by then, so it can be worked out.",
        )
    takings = [each for each in _takings(timeline, seat) if each.line >= own[0].line]
    hasty = {each.line for each in slips if each.theme == "takes-too-early"}
    early = [each for each in takings if each.line in hasty]
    ran_out = _ran_out(takings, say)
    if ran_out and _cost([each for each in takings if each.forced]) >= _cost(early):
        return ran_out
    lost = {each.theme: sum(one.loss for one in slips if one.theme == each.theme) for each in slips}
    theme = max(lost, key=lost.__getitem__, default="")
    if early and (theme == "takes-too-early" or ran_out):
        return _too_early(early, say)
    alike = [each for each in slips if each.theme == theme]
    if not alike:
        return None
    worst = cast(State, timeline.moment(max(alike, key=lambda each: each.loss).line).state)
    card = worst.offered
    if theme == "misses-a-lap":
        return Tale(
            say("You could have earned more counters", f"{name} could have earned more counters"),
            f"The {card} was worth sending round again.",
        )
    if theme == "last-card":
        return Tale("The last card had a better ending", "It could have been worked out.")
    if card in cast(State, timeline.state).cards[seat] or card == _state(timeline).offered:
        return Tale(
            say(f"You took a risk with the {card}", f"{name} took a risk with the {card}"),
            "It was worth taking sooner.",
        )
    return Tale(
        say(f"You let the {card} get away", f"{name} let the {card} get away"),
        "It was worth taking, and went to somebody else.",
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
    highest = scoring.series(cards)[-1][0]
    return Tale(
        say("You won by keeping your score low", f"{name} won by keeping the score low"),
        say(f"Your dearest card was the {highest}.", f"{name}'s dearest card was the {highest}."),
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


def _ran_out(takings: list[_Taking], say: Voice) -> Tale | None:
    forced = [each for each in takings if each.forced]
    if _cost(forced) < _DEAR:
        return None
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
            f"The dearest was the {card}, which cost {cost} points." if cost > 1 else "",
        )
    return Tale(
        say(f"You took the {card} too early", f"{name} took the {card} too early"),
        f"That one card cost {cost} points." if cost > 1 else "",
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
