"""A No Thanks! table for a still picture: what lies on it, with nothing worked out."""

from collections.abc import Iterable

from tutor.drawing.pieces import Look
from tutor.drawing.still import Face, Spot
from tutor.engine.words import count
from tutor.games.no_thanks.rules.view import NoThanksView
from tutor.games.no_thanks.table.picture import shows_counters


def sketch(view: NoThanksView, look: Look) -> list[Spot]:
    seats = [_seat(view, seat, look) for seat in range(len(view.players))]
    if view.offered is None:
        return seats
    note = f"{count(view.pot, 'counter')} on it · {count(view.cards_left, 'card')} left"
    return [Spot("On offer", note, faces([view.offered])), *seats]


def faces(cards: Iterable[int]) -> list[Face]:
    return [Face(str(card)) for card in sorted(cards)]


def _seat(view: NoThanksView, seat: int, look: Look) -> Spot:
    shown = shows_counters(view, seat, look)
    notes = [count(view.counted[seat], "counter") if shown else "counters hidden"]
    notes += ["no cards"] * (not view.cards[seat]) + ["to move"] * (view.turn == seat)
    return Spot(view.players[seat], " · ".join(notes), faces(view.cards[seat]))
