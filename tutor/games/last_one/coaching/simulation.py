"""Estimate every legal move by playing the round out on samples of the hidden cards."""

from collections.abc import Hashable
from copy import copy
from dataclasses import replace
from typing import cast

import numpy as np
from numpy.typing import NDArray

from tutor.coach.coaching import Rivals
from tutor.coach.compiled import rollout_seed
from tutor.coach.estimates import Estimate
from tutor.coach.race import VALUE, WIN, Budget, Results, race
from tutor.games.last_one.coaching.outlook import strengths
from tutor.games.last_one.coaching.worlds import add_penalty_card, worlds_of
from tutor.games.last_one.hints import goes_out
from tutor.games.last_one.rollouts import playouts
from tutor.games.last_one.rollouts.encoding import NUMBERS, encode
from tutor.games.last_one.rollouts.table import TABLE
from tutor.games.last_one.rules.cards import (
    EIGHT,
    JOKER,
    ORDINARY_RANKS,
    THREE,
    Card,
)
from tutor.games.last_one.rules.moves import DRAW, LastOneMove, action
from tutor.games.last_one.rules.rounds import still_in
from tutor.games.last_one.rules.state import Phase
from tutor.games.last_one.rules.view import LastOneView

# Work is counted in simulated moves. Large hands make long rollouts, and many options.
ADVICE = Budget(first=1024, most=16384, work=2_400_000)
QUICK = Budget(first=96, most=3072, drop_at=2.0)
TRIALS, WORK_OF_A_DEAL = 16, 8
MIX_OF = {"weak": (0.5, 0, 0.5), "strong": (0, 1, 0)}  # casual, careful and loose


class Simulation:
    """Rollouts of some moves from one view."""

    def __init__(self, view: LastOneView, seed: int) -> None:
        self.worlds = worlds_of(view)
        self.made = 0  # moves, in all the rollouts so far
        self._seed = rollout_seed(seed)
        self._tables = np.zeros(2, TABLE)
        totals = tuple(view.totals[seat] for seat in still_in(view))
        self._strengths = strengths(totals, view.options["limit"])

    def codes(self, moves: list[LastOneMove]) -> NDArray[np.int64]:
        table = self.worlds[0]["table"]
        return np.array([encode(move, table) for move in moves], np.int64)

    def cost(self, code: int) -> int:
        """About how much work a rollout of one move takes."""
        before = self.made
        self.play_out(np.array([code], np.int64), 0, TRIALS)
        return (self.made - before) // TRIALS + WORK_OF_A_DEAL

    def play_out(self, codes: NDArray[np.int64], start: int, count: int) -> Results:
        results = np.empty((len(codes), count, playouts.COLUMNS))
        self.made += playouts.play_out(
            self.worlds, self._tables, codes, self._strengths, self._seed, start, results
        )
        return results

    def going_out(self, start: int, count: int) -> Results:
        """The results, on the same deals, if the mover's hand went down now."""
        ended = copy(self)
        ended.worlds = self.worlds.copy()
        table = self.worlds[0]["table"]
        last_card = int(table["hands"][table["mover"]]).bit_length() - 1
        ended.worlds["table"]["hands"][:, table["mover"]] = 1 << last_card
        return ended.play_out(np.array([last_card], np.int64), start, count)


def estimate(view: LastOneView, seed: int, *, quick: bool = False) -> list[Estimate]:
    """One estimate for each legal move, best first.

    Of equivalent choices, such as many of a joker's, one is played out and the others share its
    figures. They come after the runner-up, so that "close" compares moves that really differ.
    """
    return _estimate(view, Simulation(view, seed), QUICK if quick else ADVICE)


def estimate_against(
    view: LastOneView, seed: int, rivals: Rivals, budget: Budget
) -> list[Estimate]:
    simulation = Simulation(view, seed)
    places = [place for place, seat in enumerate(still_in(view)) if seat != view.seat]
    simulation.worlds["styles"][:, places] = MIX_OF[rivals]
    return _estimate(view, simulation, budget)


def _estimate(view: LastOneView, simulation: Simulation, budget: Budget) -> list[Estimate]:
    groups: dict[Hashable, list[LastOneMove]] = {}
    for move in view.moves:
        groups.setdefault(_likeness(move, view, simulation.worlds), []).append(move)
    twins = {first: rest for first, *rest in groups.values()}
    codes = simulation.codes(list(twins))
    is_sure = np.array([goes_out(view, move) for move in twins])

    def play_out(indices: NDArray[np.int64], start: int, count: int) -> Results:
        results = simulation.play_out(codes[indices], start, count)
        if not is_sure.any():
            return results
        # `careful`, who plays on, can miss a way out by jacks and twos.
        missed = is_sure[indices, None] & (results[..., WIN] == 0)
        return np.where(missed[..., None], simulation.going_out(start, count), results)

    costs = list(map(simulation.cost, codes)) if budget.work else []
    ranked = _in_order(view, race(list(twins), play_out, budget, costs))
    copies = [
        replace(each, move=twin) for each in ranked for twin in twins[cast(LastOneMove, each.move)]
    ]
    return ranked[:2] + sorted(ranked[2:] + copies, key=lambda each: (each.loss, each.behind))


def _in_order(view: LastOneView, raced: list[Estimate]) -> list[Estimate]:
    # A move that was dropped early is measured against the leader, on the deals that they shared.
    ranked = [replace(each, outlook=max(raced[0].value - each.behind, 0.0)) for each in raced]
    # Piling cards on a rival first can be worth more, but winning the round is never a mistake.
    ranked = [
        replace(each, behind=0.0, margin=0.0) if goes_out(view, each.move) else each
        for each in ranked
    ]
    ranked.sort(key=lambda each: (each.loss, each.behind))
    if len(view.hand) == 1 or ranked[0].move == DRAW:  # Nor is it put off for a mere draw.
        ranked.sort(key=lambda each: not goes_out(view, each.move))
    return ranked


def _likeness(move: LastOneMove, view: LastOneView, worlds: NDArray[np.void]) -> Hashable:
    """What tells this move apart from the others."""
    named = move.named
    if move.card and move.card.rank == EIGHT and named:
        return EIGHT, named  # Outside a chain, one eight is as good as another.
    if not isinstance(named, Card) or view.phase is Phase.CHAIN:
        return move
    if named.rank == THREE:
        return THREE  # The card added covers it, so its suit does not matter.
    if named.rank not in ORDINARY_RANKS or any(card.rank == named.rank for card in view.hand):
        return move
    # Any other rank matters only for the rivals' cards that could follow it.
    world = worlds[0]
    rivals_may_hold = np.bitwise_or.reduce(world["pool"]) | world["table"]["hands"].sum()
    followers = int(rivals_may_hold) & 0xF << (NUMBERS[named] & 60) & ~(1 << NUMBERS[named])
    return JOKER, named.suit, followers >> (NUMBERS[named] & 60)


def cost_of_slip(view: LastOneView, move: LastOneMove, seed: int) -> float:
    """What the penalty card for a forgotten call or a misplay costs, on the scale of `loss`."""
    meant = action("play", move.card, move.named, call=True)
    if meant not in view.moves:
        meant = cast(LastOneMove, estimate(view, seed, quick=True)[0].move)
    simulation = Simulation(view, seed)
    codes = simulation.codes([meant])
    without_penalty = simulation.play_out(codes, 0, ADVICE.most)[..., VALUE].mean()
    add_penalty_card(simulation.worlds, view)
    with_penalty = simulation.play_out(codes, 0, ADVICE.most)[..., VALUE].mean()
    return max(float(without_penalty - with_penalty), 0.0)
