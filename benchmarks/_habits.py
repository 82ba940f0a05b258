"""Bad habits to plant in a good player, one for each theme.

A habit is given the view and the move that `expert` would make, and returns its own move, or None
where it has no opportunity. It goes by the position alone, and never asks the coach for a theme.
"""

from collections.abc import Callable
from random import Random
from typing import Any

from tutor.games.last_one.careful import is_wild, longest_suit, playing
from tutor.games.last_one.hints import goes_out
from tutor.games.last_one.rules.cards import EIGHT, FOUR, JOKER, card_of
from tutor.games.last_one.rules.legality import can_play
from tutor.games.no_thanks.rules.scoring import adds

Habit = Callable[[Any, Any], str | None]


def _other(view: Any, move: str) -> str:
    return next(each for each in view.moves if each != move)


def _swaps(sound: str, prices: range) -> Habit:
    """Makes the other move when `sound` is right, and taking would add so many points."""

    def habit(view: Any, move: str) -> str | None:
        price = adds(view.cards[view.seat], view.offered) - view.pot
        return _other(view, move) if view.cards_left and move == sound and price in prices else None

    return habit


def _last_card(view: Any, move: str) -> str | None:
    return None if view.cards_left else _other(view, move)


def _plain(view: Any) -> list[Any]:
    """The plays of cards that are not wild, cheapest first."""
    plays = (each for each in view.moves if each.card and not is_wild(each.card))
    return sorted(plays, key=lambda each: each.card.value)


def _is_ordinary_turn(view: Any, move: Any) -> bool:
    return view.phase == "turn" and move.card is not None and not goes_out(view, move)


def _wastes(view: Any, move: Any) -> str | None:
    wild = next(filter(is_wild, view.hand), None)
    if not (wild and _is_ordinary_turn(view, move) and move in _plain(view)):
        return None
    suit = longest_suit(view.hand)
    return playing(view, wild, card_of(EIGHT, suit) if wild == JOKER else suit)


def _hoards(view: Any, move: Any) -> str | None:
    if _is_ordinary_turn(view, move) and is_wild(move.card):
        return ["draw", *_plain(view)][-1]
    return None


def _misnames(view: Any, move: Any) -> str | None:
    ways = [each for each in view.moves if each.card == move.card and each != move]
    return Random(view.fingerprint()).choice(ways) if ways and not goes_out(view, move) else None


def _draws(view: Any, move: Any) -> str | None:
    return "draw" if _is_ordinary_turn(view, move) and move in _plain(view) else None


def _misjudges(view: Any, move: Any) -> str | None:
    if view.phase != "chain" or goes_out(view, move):
        return None
    return "pass" if move.card else view.moves[0]


def _stays_in(view: Any, move: Any) -> str | None:
    """Overlooks what a three can do. Even this player puts down a last card on a turn."""
    if not goes_out(view, move) or (len(view.hand) == 1 and view.phase != "add"):
        return None
    return next(each for each in view.moves if not goes_out(view, each))


def _picks_cheapest(view: Any, move: Any) -> str | None:
    plain = [each for each in _plain(view) if each.card.rank != FOUR]
    return plain[0] if _is_ordinary_turn(view, move) and move in plain[1:] else None


def _forgets(_view: Any, move: Any) -> str | None:
    return move.removesuffix(" last one") if move.call else None


def _misplays(view: Any, _move: Any) -> str | None:
    """Takes no notice of a named suit, until one card has been sent back."""
    wrong = [card for card in view.hand if not can_play(view, card)]
    return f"misplay {wrong[0]}" if view.suit and wrong and not view.shown[view.seat] else None


HABITS: dict[str, dict[str, Habit]] = {
    "No Thanks!": {
        "takes-too-early": _swaps("pass", range(1, 16)),
        "holds-out-too-long": _swaps("take", range(1, 36)),
        "misses-a-lap": _swaps("pass", range(-99, 1)),
        "one-lap-too-many": _swaps("take", range(-99, 1)),
        "last-card": _last_card,
    },
    "Last One": {
        "wastes-wild-cards": _wastes,
        "hoards-wild-cards": _hoards,
        "misnames-wild-cards": _misnames,
        "draws-needlessly": _draws,
        "misjudges-chains": _misjudges,
        "misses-going-out": _stays_in,
        "picks-the-wrong-card": _picks_cheapest,
        "forgets-the-call": _forgets,
        "misplays-cards": _misplays,
    },
}
