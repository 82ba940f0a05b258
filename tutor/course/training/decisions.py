"""A matter of judgement as an exercise: the best move in a position, or the price of its card."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from tutor.coach.coaching import reasons_of
from tutor.course.exercises.exercise import Exercise, Kind, Mistake, PriceRange, position_text
from tutor.course.exercises.exercise_text import content_id
from tutor.course.exercises.validation import validate
from tutor.course.training.dilemmas import prices_of
from tutor.drawing.price import FairPrice
from tutor.engine.position import View
from tutor.engine.record import Record
from tutor.engine.timeline import Timeline
from tutor.records.source import tidy

# These ids mark matters of judgement, which say nothing about whether a rule is known.
PREFIX = "decision-"
COUNTED = "All counters are counted for you."


class CardPrice(NamedTuple):
    """What the coach found, so that a question about it can be put without the coach."""

    fair: FairPrice
    reasons: tuple[tuple[int, tuple[object, ...]], ...]  # counters on the card, and the facts there


def decision_exercise(
    record: Record,
    length: int,
    accepted: Iterable[str],
    *,
    question: str,
    title: str = "",
    praise: str = "",
    mistakes: Mapping[str, str] | None = None,
    hints: Iterable[str] = (),
) -> Exercise:
    """The decision after `length` lines of a record."""
    exercise = replace(
        _unworded(record, length),
        question=tidy(question),
        title=tidy(title),
        accepted=tuple(map(str, accepted)),
        praise=tidy(praise),
        mistakes=tuple(Mistake(str(move), tidy(say)) for move, say in (mistakes or {}).items()),
        hints=tuple(map(tidy, hints)),
    )
    validate(exercise)
    return exercise


def price_exercise(
    record: Record, price: CardPrice, *, title: str, hints: Iterable[str]
) -> Exercise:
    """The coach counts the others' counters, so the learner is shown them too."""
    bare, fair = _unworded(record, len(record.entries)), price.fair
    view = Timeline.of(record).view(bare.seat)
    why = dict(_reason(view, fair, *each) for each in price.reasons)
    return replace(
        bare,
        kind=Kind.WORK_OUT,
        question=f"How many counters should this {fair.card} carry before you take it? {COUNTED}",
        title=title,
        hints=tuple(hints),
        all_open=True,
        price=PriceRange(fair, *sensible_prices(fair), why.get(False, ""), why.get(True, "")),
    )


def sensible_prices(fair: FairPrice) -> tuple[int, int | None]:
    """The lowest and the highest answer: all that lead to no mistake, and any near the price."""
    if fair.price is None:
        return fair.most + 1 if fair.either_from is None else fair.either_from, None
    near = 1 + (fair.price >= 5) + (fair.price >= 15)
    lowest = max(min(fair.price - near, fair.either_from or 0), 0)
    return lowest, None if fair.take_from is None else max(fair.price + near, fair.take_from)


def _reason(
    view: View, fair: FairPrice, counters: int, facts: tuple[object, ...]
) -> tuple[bool, str]:
    """Whether the coach takes the card with so many counters on it, and why."""
    takes, prices = fair.price is not None and counters >= fair.price, prices_of(view.game)
    there, move = prices.with_counters(view, counters), prices.move(takes)
    said = reasons_of(view.game).in_brief(there, move, facts)
    return takes, f"With {counters} on it, the coach says: “{said}”"


def _unworded(record: Record, length: int) -> Exercise:
    """Its id depends on the position alone."""
    timeline = Timeline.of(record, length)
    bare = Exercise(
        id="",
        game=record.setup.game,
        rules=(timeline.rules.governing_rule(timeline.state),),
        kind=Kind.ACCEPT,
        question="",
        position=position_text(record, length),
        you=timeline.state.to_move or "",
    )
    return replace(bare, id=PREFIX + content_id(bare).removeprefix("own-"))
