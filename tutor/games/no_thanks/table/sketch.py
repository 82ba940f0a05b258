"""A No Thanks! table for a still picture: what lies on it, with nothing worked out."""

from collections.abc import Iterable

from tutor.drawing.pieces import Look
from tutor.drawing.still import Face, Spot
from tutor.engine.words import count
from tutor.games.no_thanks.rules.view import NoThanksView
from tutor.games.no_thanks.table.picture import shows_counters


def sketch(view: NoThanksView, look: Look) -> list[Spot]:
    needed = look.needed
    seats = [
        _seat(view, seat, look)
        for seat in range(len(view.players))
        if needed.seats or seat in needed.cards | needed.counts
    ]
    if view.offered is None or not needed.middle:
        return seats
    notes = [f"{count(view.pot, 'counter')} on it"] * needed.pot
    notes += [f"{count(view.cards_left, 'card')} left"] * needed.deck
    return [Spot("On offer", " · ".join(notes), faces([view.offered])), *seats]


def faces(cards: Iterable[int]) -> list[Face]:
    return [Face(str(card)) for card in sorted(cards)]


def _seat(view: NoThanksView, seat: int, look: Look) -> Spot:
    needed, cards = look.needed, view.cards[seat]
    shown = shows_counters(view, seat, look)
    wanted = {
        count(view.counted[seat], "counter") if shown else "counters hidden": seat in needed.counts,
        "no cards": seat in needed.cards and not cards,
        "to move": needed.seats and view.turn == seat,
    }
    note = " · ".join(text for text, is_wanted in wanted.items() if is_wanted)
    return Spot(view.players[seat], note, faces(cards) if seat in needed.cards else ())
