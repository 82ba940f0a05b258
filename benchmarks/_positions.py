"""Positions from whole games, for the sections that time or compare advice."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

import tutor
from tutor.engine import catalogue
from tutor.engine.position import View

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
FIRST_SEED = 9_000_000
"""The benchmark's deals start here. Tuning keeps away from them."""


def positions(game: str, number: int) -> list[View]:
    """Real choices from every stage of play and every size of table."""
    return list(islice(_sampled(game), number))


def _sampled(name: str) -> Iterator[View]:
    sizes = catalogue.ruleset(name).seats
    for seed in count(FIRST_SEED):
        chance, players = Random(seed), NAMES[: sizes[seed % len(sizes)]]
        game = tutor.new_game(name, players, seed)
        bots = {player: tutor.bot(chance.choice(["casual", "careful"])) for player in players}
        choices = []
        while game.to_move:
            view = game.view(game.to_move)
            if len(view.moves) > 1:
                choices.append(view)
            game.play(bots[view.you](view))
        yield from chance.sample(choices, min(10, len(choices)))
