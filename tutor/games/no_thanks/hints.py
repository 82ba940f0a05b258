"""What taking and refusing would do in No Thanks! wording/hints.py puts it into words."""

from dataclasses import dataclass

from tutor.engine.position import rivals
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.view import NoThanksView


@dataclass(frozen=True)
class Fit:
    """The runs of a seat's cards that the offered card would touch."""

    seat: int
    below: range | None
    above: range | None

    @property
    def stands_alone(self) -> bool:
        return not (self.below or self.above)


@dataclass(frozen=True)
class Gap:
    """A single card that would be missing between two of the seat's."""

    card: int
    owner: int | None
    dealt: bool  # in this variant
    chance: float  # that it is still to come


@dataclass(frozen=True)
class Take:
    card: int
    fit: Fit
    collected: int
    score_now: int
    score_after: int
    ends_game: bool
    gaps: tuple[Gap, ...]


@dataclass(frozen=True)
class Refuse:
    card: int
    counters_left: int
    comes_back_with: int  # counters, if everybody else refuses it too
    stopped_by: int | None  # the first seat on its way that has no counters


def take(view: NoThanksView, card: int) -> Take:
    mine = view.cards[view.seat]
    steps = (step for step in (-1, 1) if card + step not in mine and card + 2 * step in mine)
    return Take(
        card=card,
        fit=_fit(view, view.seat, card),
        collected=view.pot,
        score_now=scoring.score(mine, view.counters),
        score_after=scoring.score((*mine, card), view.counters + view.pot),
        ends_game=not view.cards_left,
        gaps=tuple(_gap(view, card + step) for step in steps),
    )


def refuse(view: NoThanksView, card: int) -> Refuse:
    stopped_by = next((seat for seat in rivals(view) if not view.counted[seat]), None)
    return Refuse(card, view.counters - 1, view.pot + len(view.players), stopped_by)


def others_suited(view: NoThanksView, card: int) -> list[Fit]:
    fits = (_fit(view, seat, card) for seat in sorted(rivals(view)))
    return [fit for fit in fits if not fit.stands_alone]


def _fit(view: NoThanksView, seat: int, card: int) -> Fit:
    return Fit(seat, *scoring.neighbours(view.cards[seat], card))


def _gap(view: NoThanksView, card: int) -> Gap:
    owner = next((seat for seat, cards in enumerate(view.cards) if card in cards), None)
    chance = view.cards_left / len(view.unseen) if card in view.unseen else 0.0
    return Gap(card, owner, card in view.deck, chance)
