"""From a view to what the rollouts deal their samples from."""

from bisect import bisect_left, bisect_right
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from tutor.games.last_one.coaching.evidence import Clue, Evidence, JokerStory
from tutor.games.last_one.rollouts.beliefs import CLUE, GAINED, SHOWED, TICKETS, weigh
from tutor.games.last_one.rollouts.bits import CARDS, DECK, FACES, FIRST_JOKER, JOKERS
from tutor.games.last_one.rollouts.encoding import lay_out
from tutor.games.last_one.rollouts.playouts import WORLD
from tutor.games.last_one.rollouts.styles import CAREFUL, MIX, STYLES
from tutor.games.last_one.rules.view import LastOneView

MOST_STORIES = 4
RESPECT = 0.1  # However odd their moves, a rival may be a good player with a plan.
Pools = defaultdict[int, int]  # a set of cards for each batch


def worlds_of(view: LastOneView) -> NDArray[np.void]:
    """One world for each story of the jokers. There is seldom more than one."""
    evidence = Evidence(view)
    stories = evidence.joker_stories()[:MOST_STORIES]
    worlds = np.zeros(len(stories), WORLD)
    for world, story in zip(worlds, stories, strict=True):
        world["unseen"] = unseen = lay_out(world["table"], view, evidence.known.values())
        hidden = _hidden_pools(unseen, evidence, story)
        steps = _steps_by_seat(evidence, story)
        for place, seat in enumerate(evidence.known):
            if seat == view.seat:
                world["styles"][place, CAREFUL] = 1.0
            else:
                _add_rival(world, place, steps[seat], hidden)
    return worlds


def add_penalty_card(worlds: NDArray[np.void], view: LastOneView) -> None:
    """Give the mover one more card from the stock in every sample, if there is one to give."""
    if not view.stock_size and len(view.pile) == 1:
        return
    for world in worlds:
        table, slot = world["table"], int(world["slots"])
        if not view.stock_size:
            world["unseen"] = DECK ^ int(table["hands"].sum()) ^ 1 << int(table["top"])
        world["holder"][slot], world["pool"][slot] = table["mover"], DECK
        world["tickets"][slot] = np.arange(TICKETS) % CARDS
        world["slots"] += 1
        table["on_last_card"] &= ~(1 << int(table["mover"]))


def _hidden_pools(unseen: int, evidence: Evidence, story: JokerStory) -> Pools:
    pools: Pools = defaultdict(int, {0: unseen & FACES})
    for card, batch in evidence.batch_of.items():
        bit = unseen & FACES & 1 << card
        pools[0] ^= bit
        pools[batch] |= bit
    jokers = unseen & JOKERS
    for batch in story.hidden:
        pools[batch] |= jokers & -jokers
        jokers &= jokers - 1
    return pools


def _steps_by_seat(evidence: Evidence, story: JokerStory) -> dict[int, list[Clue]]:
    by_seat: dict[int, list[Clue]] = {seat: [] for seat in evidence.known}
    batches = iter(story.shown)
    for step in evidence.steps:
        is_joker = step.kind == SHOWED and step.card == FIRST_JOKER
        by_seat[step.seat].append(step._replace(batch=next(batches)) if is_joker else step)
    return by_seat


def _add_rival(world: np.void, place: int, steps: list[Clue], hidden: Pools) -> None:
    # With hindsight, a card in this hand is one still hidden, or one that it showed later.
    pools = hidden.copy()
    cards = []
    for step in steps:
        card = step.card
        if step.kind == SHOWED:
            card += card == FIRST_JOKER and pools[step.batch] >> card & 1
            pools[step.batch] |= 1 << card
        cards.append(card)

    slots: list[int] = []  # the batch of each hidden card, oldest first
    clues = []
    for step, card in zip(steps, cards, strict=True):
        kind, _, _, batch, allowed, face, phase, defending, fewest = step
        first = last = 0
        if kind == GAINED:
            slots.append(batch)
            allowed = pools[batch]
        elif kind == SHOWED:
            first, last = bisect_left(slots, batch), bisect_right(slots, batch) - 1
            del slots[first]
        clues.append((kind, card, allowed, first, last, face, phase, defending, fewest))

    start = int(world["slots"])
    world["slots"] = end = start + len(slots)
    world["holder"][start:end] = place
    world["pool"][start:end] = [hidden[batch] for batch in slots]
    credit = np.empty(STYLES)
    weigh(np.array(clues, CLUE), np.empty((CARDS, CARDS)), credit, world["tickets"][start:])
    chances = np.exp(credit - credit.max()) * MIX
    world["styles"][place] = (1 - RESPECT) * chances / chances.sum()
    world["styles"][place, CAREFUL] += RESPECT
