"""One player's game of Last One, told from its facts."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from tutor.coach.judgement import LEAST_LOSS, Observation
from tutor.coach.story import Tale, Voice
from tutor.engine.timeline import Timeline
from tutor.games.last_one.careful import is_wild
from tutor.games.last_one.rules import events
from tutor.games.last_one.rules.cards import JOKER, hand_value
from tutor.games.last_one.rules.moves import DRAW
from tutor.games.last_one.rules.state import Cards, State

_NARROW, _AN_ATTACK, _A_HABIT = 10, 4, 3
_PENALISED = ("forgets-the-call", "misplays-cards")


class _LostRound(NamedTuple):
    number: int
    hand: Cards  # what was left at its end
    attacked: int  # cards drawn for attacks


def setback(timeline: Timeline, seat: int, own: Sequence[Observation], say: Voice) -> Tale | None:
    rounds, name = _lost_rounds(timeline, seat, own[0].line), say.name
    marked = [each for each in own if each.theme in _PENALISED or each.loss >= LEAST_LOSS["?!"]]

    def in_lost_rounds(theme: str) -> list[int]:
        numbers = (_at(timeline, each.line).round for each in marked if each.theme == theme)
        return [number for number in numbers if number in (each.number for each in rounds)]

    if missed := in_lost_rounds("misses-going-out"):
        return Tale(
            _one_slip("misses-going-out", say),
            "The whole hand could have gone down at once."
            if _at(timeline, 0).single_round
            else f"In round {missed[-1]}, the whole hand could have gone down at once.",
        )
    calls = sum(each.theme == "forgets-the-call" for each in own)
    if calls > 1:
        return Tale(
            say(f"You forgot “last one” {calls} times", f"{name} forgot “last one” {calls} times"),
            "Forgetting the call costs a card each time.",
        )
    if calls and (in_lost_rounds("forgets-the-call") or not rounds):
        return Tale(
            _one_slip("forgets-the-call", say),
            "That costs a card, just when the round is nearly won.",
        )
    misplays = sum(each.theme == "misplays-cards" for each in own)
    if misplays > 1:
        return Tale(
            say(
                f"You tried {misplays} cards that did not fit",
                f"{name} tried {misplays} cards that did not fit",
            ),
            "Each try costs a penalty card.",
        )
    if habit := _habit(own, say):
        return habit
    worst = max(rounds, key=lambda each: hand_value(each.hand), default=None)
    if worst and not _at(timeline, 0).single_round:
        return _worst_round(worst, say)
    if worst and worst.attacked >= _AN_ATTACK:
        return Tale(_attacked(worst.attacked, say), "")
    slip = max(marked, key=lambda each: (each.theme in _PENALISED, each.loss), default=None)
    return Tale(_one_slip(slip.theme, say), "") if slip else None


def success(timeline: Timeline, seat: int, say: Voice) -> Tale:
    state, name = cast(State, timeline.state), say.name
    if state.single_round:
        return Tale(say("You went out first", f"{name} went out first"), "")
    ends = [each.seat for each in timeline.events if isinstance(each, events.WentOut)]
    won, rounds = ends.count(seat), len(ends)
    if rounds == 1:
        return Tale(say("You went out, and won", f"{name} went out, and won"), "")
    if won == rounds:
        return Tale(
            say("You won every round", f"{name} won every round"), f"It took {rounds} rounds."
        )
    return Tale(
        say("You were the last one in", f"{name} was the last one in"),
        say(f"You won {won} of the {rounds} rounds.", f"{name} won {won} of the {rounds} rounds."),
    )


def result(timeline: Timeline, seat: int, say: Voice) -> str:
    state, name = cast(State, timeline.state), say.name
    if state.in_play[seat] and not state.over:
        return ""
    if state.limit is None:
        return _cards_left(state, seat, say)
    total, limit = state.totals[seat], state.limit
    if total == limit:
        return say("You landed exactly on the limit.", f"{name} landed exactly on the limit.")
    if total > limit:
        return say(
            f"You finished {total - limit} over the limit.",
            f"{name} finished {total - limit} over the limit.",
        )
    if not total:
        return ""
    if limit - total <= _NARROW:
        return f"It was close: {total} points, with the limit at {limit}."
    return say(
        f"You stayed {limit - total} below the limit.",
        f"{name} stayed {limit - total} below the limit.",
    )


def _habit(own: Sequence[Observation], say: Voice) -> Tale | None:
    slips, name = [each for each in own if each.loss >= LEAST_LOSS["?!"]], say.name
    spent = sum(each.theme == "wastes-wild-cards" for each in slips)
    drew = sum(each.move == DRAW for each in slips)
    if max(spent, drew) < _A_HABIT:
        return None
    if spent >= drew:
        return Tale(
            say("You spent eights and jokers too soon", f"{name} spent eights and jokers too soon"),
            f"That happened {spent} times.",
        )
    return Tale(
        say("You drew when it was better to play", f"{name} drew when it was better to play"),
        f"That happened {drew} times.",
    )


def _cards_left(state: State, seat: int, say: Voice) -> str:
    """The margin of a single round, in which points decide nothing."""
    left, name = len(state.hands[seat]), say.name
    if not left:
        nearest = min(len(hand) for hand in state.hands if hand)
        if nearest == 1:
            return "Another player was down to one card."
        return f"Everybody else still had {nearest} cards or more."
    if left == 1:
        return say("You had just one card left.", f"{name} had just one card left.")
    return say(f"You had {left} cards left.", f"{name} had {left} cards left.")


def _one_slip(theme: str, say: Voice) -> str:
    name = say.name
    return {
        "wastes-wild-cards": say(
            "You spent an eight or a joker too soon", f"{name} spent an eight or a joker too soon"
        ),
        "hoards-wild-cards": say(
            "You kept an eight or a joker too long", f"{name} kept an eight or a joker too long"
        ),
        "misnames-wild-cards": say(
            "You could have named something better", f"{name} could have named something better"
        ),
        "draws-needlessly": say(
            "You missed a chance to play a card", f"{name} missed a chance to play a card"
        ),
        "misjudges-chains": say("You misjudged an attack", f"{name} misjudged an attack"),
        "misses-going-out": say("You missed a way to go out", f"{name} missed a way to go out"),
        "picks-the-wrong-card": say("You picked the wrong card", f"{name} picked the wrong card"),
        "forgets-the-call": say(
            "You forgot to call “last one”", f"{name} forgot to call “last one”"
        ),
        "misplays-cards": say(
            "You tried a card that did not fit", f"{name} tried a card that did not fit"
        ),
    }[theme]


def _worst_round(lost: _LostRound, say: Voice) -> Tale:
    number, hand, drawn = lost
    name, points, wild = say.name, hand_value(hand), hand_value(filter(is_wild, hand))
    when = f"That was in round {number}, which cost {points} points."
    if drawn > _AN_ATTACK:
        return Tale(_attacked(drawn, say), when)
    if 2 * wild >= points and JOKER in hand:
        return Tale(
            say("You were caught holding a joker", f"{name} was caught holding a joker"), when
        )
    if 2 * wild >= points:
        return Tale(
            say("You were caught holding an eight", f"{name} was caught holding an eight"), when
        )
    if len(hand) == 1:
        return Tale(
            say(
                f"You were one card from winning round {number}",
                f"{name} was one card from winning round {number}",
            ),
            f"That card cost {points} points.",
        )
    return Tale(
        say(f"You were caught with {len(hand)} cards", f"{name} was caught with {len(hand)} cards"),
        when,
    )


def _attacked(drawn: int, say: Voice) -> str:
    return say(
        f"You drew {drawn} cards under attack", f"{say.name} drew {drawn} cards under attack"
    )


def _lost_rounds(timeline: Timeline, seat: int, first_line: int) -> list[_LostRound]:
    """From the round of this line on."""
    lost, number, drawn = [], _at(timeline, first_line).round, 0
    for event in timeline.events[timeline.moment(first_line).round_start :]:
        match event:
            case events.RoundBegan():
                number, drawn = event.number, 0
            case events.DrewPenalty(rule="lo.penalty") if event.seat == seat:
                drawn += event.number
            case events.HandShown() if event.seat == seat:
                lost.append(_LostRound(number, event.hand, drawn))
    return lost


def _at(timeline: Timeline, line: int) -> State:
    return cast(State, timeline.moment(line).state)
