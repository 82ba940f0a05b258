"""`expert` against No Thanks! players that are built unlike the styles that it assumes.

None of them was used to train the rollouts' plan, but the stepper did lead to one trait of the
styles, thrift. `careful` plays the same deals, for comparison.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from benchmarks import Settings, print_table
from benchmarks._duels import duel, shown
from tutor.games.no_thanks.rules.scoring import adds, cost
from tutor.games.no_thanks.rules.view import NoThanksView

SEATS = 4


def stepper(view: NoThanksView) -> str:
    """Has three price limits, and holds out for a third of a card that only it can use."""
    assert view.offered is not None
    added = adds(view.cards[view.seat], view.offered)
    if not view.counters:
        return "take"
    if added <= 0:
        suited = sum(adds(cards, view.offered) <= 0 for cards in view.cards)
        takes = suited > 1 or 0 in view.counted or view.pot >= view.offered // 3
    else:
        short = 17 if view.cards_left > 3 else 4
        takes = added - view.pot <= (3 if view.counters > 8 else 9 if view.counters > 3 else short)
    return "take" if takes else "pass"


def forecaster(view: NoThanksView) -> str:
    """Prices a card by imagining hands that it may end with, and a counter by a square root."""
    assert view.offered is not None
    chance, own, unseen = Random(view.offered), set(view.cards[view.seat]), view.unseen
    neighbours = [card for card in unseen if abs(card - view.offered) <= 2]
    odds = 0.3 * view.cards_left / len(unseen)
    hands = [own | {card for card in neighbours if chance.random() < odds} for _ in range(12)]
    price = fmean(cost(hand | {view.offered}) - cost(hand) for hand in hands)
    supply = (view.counters + view.pot) ** 0.5 - max(view.counters - 1, 0) ** 0.5
    gain = view.pot + 1 + 0.5 * view.cards_left * supply
    return "take" if gain >= price or not view.counters else "pass"


def moody(view: NoThanksView) -> str:
    """Plays as the stepper for six cards, as the forecaster for the next six, and so on."""
    return (stepper if view.cards_left // 6 % 2 else forecaster)(view)


def run(settings: Settings) -> None:
    print(f"Among {SEATS} equal players, each would win {1 / SEATS:.0%}.\n")
    print_table(("row", "games", "expert wins", "careful wins"), _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    games = settings.size(400, 40)
    for rival in (stepper, forecaster, moody):
        if settings.wants(row := f"No Thanks!, {SEATS} players, {rival.__name__}"):
            expert, careful = (
                duel(settings, "No Thanks!", SEATS, level, rival, games)
                for level in ("expert", "careful")
            )
            yield row, expert.games, shown(expert), shown(careful)
