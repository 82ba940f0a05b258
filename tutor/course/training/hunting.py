"""Finds puzzles in games between the computer levels. It is slow, and needs the coach."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import count
from random import Random
from statistics import fmean
from typing import Any

from tutor.coach.advice import Advice, advise
from tutor.coach.bots import bot
from tutor.coach.cancellation import stop_if_abandoned
from tutor.coach.coaching import RIVALS, Rivals, coaching_of
from tutor.coach.estimates import Estimate
from tutor.coach.race import Budget
from tutor.course.training.dilemmas import Dilemma, puzzles_of
from tutor.course.training.puzzles import Puzzle, view_at
from tutor.engine import catalogue
from tutor.engine.game import new_game, timeline_of
from tutor.engine.position import Position, View
from tutor.engine.record import Record
from tutor.engine.setup import YOU_AND_OTHERS, Setup
from tutor.records.header import write_header

GLANCE, SAMPLES = 128, 2048
CLEAR = 0.015
"""Every other move must lose this much chance of winning, even at the low end of its interval."""
ALL_BUT_WON = 0.9
EASIEST = 600
ADDED_BY_A_MISS = {"beginner": 300, "casual": 300, "careful": 400}
"""A puzzle's difficulty rises by this much if that level always misses it."""
ADDED_IF_NARROW, WIDE = 300, 0.12
"""And by up to this much, as the gap to the next move narrows from WIDE to nothing."""


def decisions(game: str, seed: int | str) -> Iterator[Position]:
    """Without end, the positions in which You decide, in games between `casual` and `careful`."""
    part, luck = puzzles_of(game), Random(f"puzzles/{seed}").random
    while True:
        names = YOU_AND_OTHERS[: part.SEATS[int(luck() * len(part.SEATS))]]
        bots = {name: bot("careful" if luck() < 0.7 else "casual") for name in names}
        played = new_game(game, names, int(luck() * 10**6), **part.OPTIONS)
        while mover := played.to_move:
            stop_if_abandoned()
            if mover == names[0]:
                yield timeline_of(played).state
            played.play(bots[mover](played.view(mover)))


class Hunt:
    """Is shown positions, and keeps the promising ones until it has a pair."""

    def __init__(self, dilemma: Dilemma[Any]) -> None:
        self._dilemma = dilemma
        self._promising: dict[tuple[Hashable, bool], list[Position]] = defaultdict(list)
        self._proven: dict[tuple[Hashable, bool], Puzzle] = {}

    def look_at(self, state: Position) -> list[Puzzle]:
        """Two puzzles that look alike and have opposite answers, or none yet."""
        view = catalogue.ruleset(state.game).view(state, 0, (), False)
        if (looks := self._dilemma.looks(view)) is None:
            return []
        ranked = against(view, 0, "strong", GLANCE)
        does = self._dilemma.does(view, ranked[0].move)
        if does is None or not _only_best(ranked, doubt=0):
            return []
        self._promising[looks, does].append(state)
        # Proof is dear, so the commoner answer waits until the rarer one has a puzzle.
        pair = sorted([(looks, True), (looks, False)], key=lambda key: len(self._promising[key]))
        return [self._proven.pop(key) for key in pair] if all(map(self._prove, pair)) else []

    def _prove(self, key: tuple[Hashable, bool]) -> bool:
        while key not in self._proven and self._promising[key]:
            puzzle = puzzle_at(self._promising[key].pop(), self._dilemma)
            if puzzle and puzzle.does == key[1]:
                self._proven[key] = puzzle
        return key in self._proven


def pairs(game: str, dilemma: Dilemma[Any], seed: int | str) -> Iterator[list[Puzzle]]:
    return filter(None, map(Hunt(dilemma).look_at, decisions(game, seed)))


def against(view: View, seed: int, rivals: Rivals, samples: int) -> list[Estimate]:
    return coaching_of(view.game).estimate_against(view, seed, rivals, Budget(samples, samples))


def puzzle_at(state: Position, dilemma: Dilemma[Any]) -> Puzzle | None:
    """The position as a puzzle, if weak rivals, strong rivals and the coach all agree."""
    position = as_text(state)
    view, answers = view_at(position), set()
    for seed, rivals in zip(count(1), RIVALS):
        answers.add(accepted := _only_best(against(view, seed, rivals, SAMPLES)))
        if not accepted or len(answers) > 1:
            return None
    advice = advise(view)
    best = advice.option(advice.best)
    others = [each for each in advice.options if each.move not in accepted]
    gap = min((min(each.loss, best.outlook - each.outlook) for each in others), default=WIDE)
    does = dilemma.does(view, advice.best)
    settled = any(each.outlook > ALL_BUT_WON for each in others)
    if advice.best not in accepted or gap < CLEAR or settled or does is None:
        return None
    return Puzzle(
        state.game,
        dilemma.name,
        does,
        _difficulty(view, accepted, gap),
        position,
        tuple(sorted(accepted, key=lambda move: (move != advice.best, move))),
        () if dilemma.why else advice.facts,
        round(100 * best.outlook),
        () if advice.exact or dilemma.why else _worse(advice, accepted),
    )


def _only_best(ranked: list[Estimate], doubt: float = 1) -> frozenset[str]:
    """The best move and its equals, if all the others are clearly behind."""
    best = frozenset(str(each.move) for each in ranked if each.value == ranked[0].value)
    others = [each for each in ranked if each.move not in best]
    clear = all(each.behind - doubt * each.noise >= CLEAR for each in others)
    return best if clear and (others or len(ranked) == 1) else frozenset()


def _difficulty(view: View, accepted: frozenset[str], gap: float) -> int:
    total = EASIEST + ADDED_IF_NARROW * max(1 - gap / WIDE, 0)
    for level, added in ADDED_BY_A_MISS.items():
        total += added * fmean(bot(level, seed)(view) not in accepted for seed in range(12))
    return int(round(total, -1))


def _worse(advice: Advice, accepted: frozenset[str]) -> tuple[tuple[str, int], ...]:
    """Moves that start with the same two words, as a card's namings do, are told of together."""
    chances: dict[str, int] = {}
    for option in advice.options:
        start = " ".join(option.move.split()[:2])
        if option.move not in accepted:
            chances[start] = max(chances.get(start, 0), round(100 * option.outlook))
    starts = {" ".join(move.split()[:2]) for move in accepted}
    return tuple(each for each in chances.items() if each[0] not in starts)


def as_text(state: Position) -> str:
    """The position alone: a puzzle does not ask the learner to remember the play."""
    setup = Setup(state.game, state.players, state.options, seed=0)
    facts = setup.rules.write_position(state)
    return "\n".join([*write_header(Record(setup)), "", "position", *facts]) + "\n"
