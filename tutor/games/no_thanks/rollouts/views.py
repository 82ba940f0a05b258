"""Turn a view into the arrays that the rollouts read, with the view's seat as seat 0."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tutor.games.no_thanks.rollouts.cards import mask
from tutor.games.no_thanks.rollouts.family import family
from tutor.games.no_thanks.rollouts.inference import HANDS, guess_line_ups, seated, unread
from tutor.games.no_thanks.rollouts.plan import plan_for
from tutor.games.no_thanks.rollouts.rollout import SEAT, Model, Start
from tutor.games.no_thanks.rollouts.styles import Styles, whims
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.events import Passed, Took, TurnedUp
from tutor.games.no_thanks.rules.view import NoThanksView

T = TypeVar("T")


def start_of(view: NoThanksView) -> Start:
    assert view.offered is not None
    seats = [
        (mask(cards), counters, scoring.cost(cards), 0, 0)
        for cards, counters in zip(view.cards, view.counted, strict=True)
    ]
    unseen = view.unseen
    return Start(
        np.array(_from_seat(view, seats), SEAT),
        view.offered,
        view.pot,
        view.cards_left,
        np.array(unseen, np.int64),
        mask(unseen),
    )


def model_of(view: NoThanksView) -> Model:
    assert view.offered is not None
    players = len(view.players)
    line_ups = guess_line_ups(family(players), telling_decisions(view), view.offered)
    return Model(plan_for(players), line_ups, whims())


def model_among(pool: Styles, players: int) -> Model:
    """Every seat has a style from the pool, whatever it has played so far."""
    # Each seat meets every style equally often, so that none is favoured.
    chosen = np.array([np.roll(np.arange(pool.shape[1]), 7 * seat) for seat in range(players)])
    return Model(plan_for(players), unread(seated(pool, chosen)), whims())


def present_decision(view: NoThanksView) -> NDArray[np.int64]:
    """The decision that the view's own seat faces, as a row for `inference`."""
    fields = [0, 0, view.offered, view.pot, view.cards_left, mask(view.unseen)]
    hands = _from_seat(view, [mask(cards) for cards in view.cards])
    return np.array([*fields, *hands, *_from_seat(view, view.counted)], np.int64)


def telling_decisions(view: NoThanksView) -> NDArray[np.int64]:
    """Each rival's last refusal of each card, and each take that was not forced.

    The history is unwound from the present, as a game may have begun from a position.
    """
    players = len(view.players)
    _, _, _, pot, left, unseen, *table = present_decision(view).tolist()
    hands, counters = table[:players], table[players:]
    rows, refused = [], set()
    for event in reversed(view.history):
        if isinstance(event, TurnedUp):
            left, unseen = left + 1, unseen | 1 << event.card
        if not isinstance(event, Took | Passed):
            continue
        seat, card, took = (event.seat - view.seat) % players, event.card, isinstance(event, Took)
        if isinstance(event, Took):
            pot = event.pot
            hands[seat] &= ~(1 << card)
            counters[seat] -= pot
            telling = counters[seat] > 0
        else:
            pot -= 1
            counters[seat] += 1
            telling = (seat, card) not in refused
            refused.add((seat, card))
        if seat and telling:
            rows.append([seat, took, card, pot, left, unseen, *hands, *counters])
    return np.array(rows[::-1], np.int64).reshape(-1, HANDS + 2 * players)


def _from_seat(view: NoThanksView, by_seat: Sequence[T]) -> list[T]:
    return [*by_seat[view.seat :], *by_seat[: view.seat]]
