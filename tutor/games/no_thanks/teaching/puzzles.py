"""What No Thanks! puzzles are about. In each, the thing to do or not is to take the card."""

from collections.abc import Hashable

from tutor.course.training.decisions import COUNTED
from tutor.course.training.dilemmas import Dilemma
from tutor.engine.moves import Move
from tutor.games.no_thanks.players import price
from tutor.games.no_thanks.rules.state import TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

QUESTION = f"Find the move that gives you the best chance of winning. {COUNTED}"
SCORING_RULE = "nt.score"
SEATS: tuple[int, ...] = (3, 3, 4, 5)
OPTIONS: dict[str, int] = {"open_counters": True}


def _takes(_view: NoThanksView, move: Move) -> bool:
    return move == TAKE


def _costly(view: NoThanksView) -> Hashable | None:
    arises = view.counters and view.cards_left and 0 < price(view) < 24
    return (price(view) // 3, view.pot // 2) if arises else None


def _free(view: NoThanksView) -> Hashable | None:
    assert view.offered is not None
    arises = view.counters and view.cards_left and price(view) <= 0
    return (view.offered // 6, view.pot // 2) if arises else None


def _leaves_a_gap(view: NoThanksView) -> Hashable | None:
    assert view.offered is not None
    own, card = view.cards[view.seat], view.offered
    has_gap = any(card + 2 * step in own and card + step not in own for step in (-1, 1))
    return _costly(view) if has_gap else None


def _last(view: NoThanksView) -> Hashable | None:
    return (price(view) > 0, view.pot // 3) if view.counters and not view.cards_left else None


DILEMMAS: tuple[Dilemma[NoThanksView], ...] = (
    Dilemma(
        name="worth",
        title="Worth taking?",
        hint="How many points would the card add? Then ask how much you need counters: how many "
        "have you, and how many cards are still to come?",
        themes={"takes-too-early": False, "holds-out-too-long": True},
        looks=_costly,
        does=_takes,
    ),
    Dilemma(
        name="lap",
        title="Another lap?",
        hint="Even a card that costs you nothing may be worth sending round. Would it come back? "
        "Does it fit the others' cards, are they short of counters, and what would tempt them?",
        themes={"misses-a-lap": False, "one-lap-too-many": True},
        looks=_free,
        does=_takes,
    ),
    Dilemma(
        name="gap",
        title="Mind the gap",
        hint="Find the card that would join this one to yours. Has somebody taken it? If not, "
        "the more cards are left, the likelier it is to come.",
        themes={"gaps": True},
        looks=_leaves_a_gap,
        does=_takes,
    ),
    Dilemma(
        name="last",
        title="The last card",
        hint="Work out everybody's final score if you take it. Then ask who would end up with it "
        "if you refuse.",
        themes={"last-card": True},
        looks=_last,
        does=_takes,
    ),
)
