"""Positions from whole games, for the sections that time or compare advice."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

import tutor
from tutor.engine import catalogue
from tutor.engine.position import View
from tutor.games.last_one.rules.cards import PLAIN_CARDS

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
FIRST_SEED = 9_000_000
"""The benchmark's deals start here. Tuning keeps away from them."""


def positions(game: str, number: int) -> list[View]:
    """Real choices from every stage of play and every size of table."""
    return list(islice(_sampled(game), number))


def large_hands(game: str, number: int) -> list[View]:
    """Last One with 20 to 29 cards in hand. Half have a joker, and half may add to a three."""
    views = []
    for seed in range(FIRST_SEED, FIRST_SEED + number):
        chance, players, size = Random(seed), NAMES[: 2 + seed % 5], 20 + seed // 5 % 10
        cards = [card for card in PLAIN_CARDS if card != "3H"]
        chance.shuffle(cards)
        hands = [["JOKER"] * chance.choice((0, 0, 1, 2)), *([] for _ in players[1:])]
        for hand in hands:
            wanted = size - len(hand) if hand is hands[0] else chance.randint(1, 20 // len(players))
            hand += [cards.pop() for _ in range(wanted)]
        lines = [
            f"{name} holds {' '.join(hand)}" for name, hand in zip(players, hands, strict=True)
        ]
        lines += ["pile 3H", f"Ann to {chance.choice(('move', 'add'))}"]
        header = f"game: {game}\nplayers: {', '.join(players)}\nseed: {seed}\nposition\n"
        views.append(tutor.loads(header + "\n".join(lines)).view("Ann"))
    return views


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
