"""What the picture of a No Thanks! question needs."""

import re

from tutor.course.exercises.needs import Posing
from tutor.drawing.pieces import WHOLE_TABLE, Needed
from tutor.games.no_thanks.rules.events import Forced, Passed, Took
from tutor.games.no_thanks.rules.view import NoThanksView

_OF_CARDS = ("card points of", "points added for")
_OF_ONE_SEAT = (*_OF_CARDS, "score of", "counters of")
_OF_THE_ROUND = ("next player", "counters on the card")


def needed(view: NoThanksView, posing: Posing) -> Needed:
    told = posing.outcome or posing.asks_only(*_OF_CARDS)
    if not (
        (told and posing.asks_only(*_OF_ONE_SEAT, *_OF_THE_ROUND))
        or (posing.by_move and posing.asks_only(*_OF_ONE_SEAT))
    ):
        return WHOLE_TABLE
    phrases = {each.quantity.phrase for each in posing.measures}
    about = {each.seat for each in posing.measures if each.quantity.names_a_player}
    numbers = set(map(int, re.findall(r"\b\d\d?\b", posing.words)))
    decided = posing.outcome.of_kind(Passed, Took) if posing.outcome else []
    moves_on = bool(decided) or not posing.outcome

    cards = set() if phrases == {"counters of"} else set(about)
    # A card that the words point to is shown, with its owner.
    cards |= {seat for seat in posing.named if numbers & set(view.cards[seat])}
    if "points added for" in phrases and view.offered:
        # To see that a rival's neighbouring card is no help is the point of such a question.
        neighbours = {view.offered - 1, view.offered + 1}
        cards |= {seat for seat, held in enumerate(view.cards) if neighbours & set(held)}

    counts_counters = not posing.asks_only(*_OF_CARDS, "next player")
    counters = about | {view.seat} if posing.by_move else set(about) if counts_counters else set()
    counted = any(not view.counters_shown[seat] for seat in counters)
    if counted or (posing.outcome and posing.outcome.of_kind(Forced)):
        counters = set(range(len(view.players)))

    round_the_table = counted or bool(phrases & set(_OF_THE_ROUND))
    offer = moves_on or round_the_table or "points added for" in phrases
    return Needed(
        seats=round_the_table or any(each.seat not in about for each in decided),
        cards=frozenset(cards),
        counts=frozenset(counters),
        middle=offer,
        pot=offer and counts_counters,
        deck=view.cards_left < len(decided) + moves_on,
    )
