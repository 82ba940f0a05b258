"""Games and positions for the tests of Last One's coach."""

from collections import Counter
from random import Random

import tutor
from tutor.engine.game import timeline_of
from tutor.games.last_one.rollouts.encoding import NUMBERS
from tutor.games.last_one.rules.cards import JOKER
from tutor.games.last_one.rules.legality import why_not

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
CARD_AT = {number: card for card, number in NUMBERS.items()} | {53: JOKER}


def position(*lines, players=2, header=""):
    """A game that starts from these position lines."""
    names = ", ".join(NAMES[:players])
    body = "\n".join(lines)
    return tutor.loads(f"game: Last One\nplayers: {names}\nseed: 1\n{header}\n\nposition\n{body}\n")


def view_of(game):
    return game.view(game.to_move)


def state_of(game):
    return timeline_of(game).state


def sloppy_move(game, luck: Random, *, draws=0.3, slips=0.0):
    """A move by somebody who often draws by choice, and may misplay or forget the call."""
    view = view_of(game)
    wrong = [card for card in view.hand if why_not(view, card)]
    if wrong and luck.random() < slips:
        return f"misplay {luck.choice(wrong)}"
    moves = view.legal_moves()
    if luck.random() < draws:
        return moves[-1]
    card = luck.choice(list(dict.fromkeys(move.card for move in moves[:-1] or moves)))
    move = luck.choice([move for move in moves if move.card == card])
    return move.removesuffix(" last one") if luck.random() < slips else move


def views_from_play(players, seed, level="casual", **options):
    """The mover's view at each decision of a game between computer players."""
    game = tutor.new_game("Last One", NAMES[:players], seed=seed, **options)
    player = tutor.bot(level, seed)
    while game.to_move:
        yield (view := view_of(game))
        game.play(player(view))


def cards_in(mask):
    return Counter(card for number, card in CARD_AT.items() if int(mask) >> number & 1)


def stock_of(table):
    return Counter(CARD_AT[number] for number in table["stock"][table["front"] : table["back"]])
