"""Games and positions for the coach's tests."""

from random import Random

import tutor
from tests.positions import moments_of
from tutor.engine.game import timeline_of

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


def position(*lines, players=3):
    header = f"game: No Thanks!\nplayers: {', '.join(NAMES[:players])}\nseed: 1\nposition\n"
    return tutor.loads(header + "\n".join(lines))


def mover(game):
    return game.view(game.to_move)


def played(
    seed, players=3, *, cards_left=None, levels=("casual", "careful", "beginner"), **options
):
    """A game played until so many cards are left, or to the end."""
    game = tutor.new_game("No Thanks!", NAMES[:players], seed, **options)
    chance = Random(seed)
    bots = {name: tutor.bot(chance.choice(levels), seed) for name in game.players}
    while game.to_move and mover(game).cards_left != cards_left:
        game.play(bots[game.to_move](mover(game)))
    return game


def views(game):
    """The view at each decision that was made."""
    timeline = timeline_of(game)
    return [
        timeline.view(line.seat, moment)
        for line, moment in zip(timeline.lines, moments_of(timeline), strict=False)
        if line.move
    ]
