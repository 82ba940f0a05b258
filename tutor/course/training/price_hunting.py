"""Finds cards whose price is worth asking for. It is slow, and needs the coach."""

from collections.abc import Iterator
from itertools import product
from statistics import fmean
from typing import Any, NamedTuple

from tutor.coach.advice import advise
from tutor.coach.bots import bot
from tutor.coach.coaching import RIVALS
from tutor.coach.pricing import fair_price
from tutor.course.training.decisions import CardPrice, sensible_prices
from tutor.course.training.dilemmas import Dilemma, prices_of
from tutor.course.training.hunting import EASIEST, SAMPLES, against, as_text, decisions
from tutor.course.training.puzzles import PricePuzzle, view_at
from tutor.drawing.price import FairPrice
from tutor.engine import catalogue
from tutor.engine.position import View

LEAST_REACH = 4
"""A card that can carry fewer counters than this leaves too little to choose from."""
WIDEST = 3
"""Where either move will do at more sizes than this, the price hardly matters."""
ADDED_BY_A_MISS = {"beginner": 200, "casual": 250, "careful": 450}
"""The difficulty rises by this much, as far as that level's own price is from the coach's."""
FAR = 6


class Candidate(NamedTuple):
    position: str
    fair: FairPrice
    dilemma: Dilemma[Any]


def candidates(game: str, dilemma: Dilemma[Any], seed: int | str) -> Iterator[Candidate]:
    """Without end, the cards at which a dilemma arose, with their counters given back."""
    seen: set[str] = set()
    for state in decisions(game, seed):
        if dilemma.looks(catalogue.ruleset(game).view(state, 0, (), False)) is None:
            continue
        position = as_text(prices_of(game).emptied(state))
        if position not in seen and (fair := fair_price(view_at(position))):
            seen.add(position)
            yield Candidate(position, fair, dilemma)


def priced_cards(game: str, dilemma: Dilemma[Any], seed: int | str) -> Iterator[PricePuzzle]:
    return filter(None, map(price_puzzle, candidates(game, dilemma, seed)))


def price_puzzle(candidate: Candidate) -> PricePuzzle | None:
    """The position as a puzzle, if an answer outside the range is wrong against any rivals."""
    position, fair, dilemma = candidate
    view = view_at(position)
    prices = prices_of(view.game)
    last_refusal = fair.most if fair.either_from is None else fair.either_from - 1
    arises = dilemma.looks(prices.with_counters(view, max(last_refusal, 0))) is not None
    if not (arises and _is_sharp(fair) and holds(view, fair, 1, SAMPLES, doubt=1)):
        return None
    too_few = max(sensible_prices(fair)[0] - 1, 0) if last_refusal >= 0 else None
    reasons = []
    for pot, takes in ((too_few, False), (fair.take_from, True)):
        if pot is not None:
            advice = advise(prices.with_counters(view, pot))
            if advice.close or advice.best != prices.move(takes):
                return None
            reasons.append((pot, advice.facts))
    price = CardPrice(fair, tuple(reasons))
    return PricePuzzle(view.game, dilemma.name, _difficulty(view, fair), position, price)


def holds(view: View, fair: FairPrice, seed: int, samples: int, doubt: float = 0) -> bool:
    """Whether the nearest and the furthest wrong answers lead to the worse move.

    It must be worse by `doubt` times the noise.
    """
    prices, (lowest, highest) = prices_of(view.game), sensible_prices(fair)
    calls = dict.fromkeys((0, lowest - 1) if lowest else (), False)
    if highest is not None:
        calls |= dict.fromkeys((min(highest, fair.most), fair.most), True)
    for (pot, takes), rivals in product(calls.items(), RIVALS):
        best, *others = against(prices.with_counters(view, pot), seed, rivals, samples)
        doubtful = any(each.behind < doubt * each.noise for each in others)
        if best.move != prices.move(takes) or doubtful:
            return False
    return True


def _own_price(level: str, view: View, most: int, seed: int = 0) -> int | None:
    """The fewest counters at which a computer level takes the card."""
    prices, player = prices_of(view.game), bot(level, seed)
    taken = (
        n for n in range(most + 1) if player(prices.with_counters(view, n)) == prices.move(True)
    )
    return next(taken, None)


def _is_sharp(fair: FairPrice) -> bool:
    if fair.most < LEAST_REACH:
        return False
    if fair.either_from is None:
        return True
    lowest, highest = sensible_prices(fair)
    if highest is None or (lowest == 0 and highest >= fair.most):  # nothing would be wrong
        return False
    return fair.take_from is not None and fair.take_from - fair.either_from <= WIDEST


def _difficulty(view: View, fair: FairPrice) -> int:
    def miss(level: str, seed: int) -> float:
        own, coach = (
            fair.most + 1 if each is None else each
            for each in (_own_price(level, view, fair.most, seed), fair.price)
        )
        return min(abs(own - coach) / FAR, 1)

    added = (
        most * fmean(miss(level, seed) for seed in range(4))
        for level, most in ADDED_BY_A_MISS.items()
    )
    return int(round(EASIEST + sum(added), -1))
