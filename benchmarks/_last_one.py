"""What the benchmarks need to measure the Last One coach."""

from collections.abc import Callable
from functools import partial
from random import Random

from tutor.engine.moves import Move
from tutor.games.last_one.careful import answer, careful_move, longest_suit, playing
from tutor.games.last_one.coaching.simulation import Simulation
from tutor.games.last_one.players import casual
from tutor.games.last_one.rollouts.styles import LOOSE_DECLINES, MIX
from tutor.games.last_one.rules.cards import EIGHT, JOKER, card_of
from tutor.games.last_one.rules.legality import playable
from tutor.games.last_one.rules.state import Phase
from tutor.games.last_one.rules.view import LastOneView


def loose(view: LastOneView, luck: Random) -> Move:
    """Plays any card that fits, and now and then draws or passes by choice."""
    if view.phase in (Phase.NAME_SUIT, Phase.NAME_CARD):
        return casual(view, luck)
    if luck.random() < LOOSE_DECLINES:
        return view.moves[-1]
    if view.phase is Phase.CHAIN:
        return answer(view)
    card = luck.choice([card for card in view.hand if card in playable(view) or card == JOKER])
    suit = longest_suit(view.hand)
    named = card_of(EIGHT, suit) if card == JOKER else suit if card.rank == EIGHT else None
    return playing(view, card, named)


def assumed_player(seed: int) -> Callable[[LastOneView], Move]:
    """One rival, whose style is drawn from the assumed mix."""
    luck = Random(f"rival/{seed}")
    styles: list[Callable[[LastOneView], Move]] = [
        partial(casual, _luck=luck),
        careful_move,
        partial(loose, luck=luck),
    ]
    (style,) = luck.choices(styles, MIX)
    return lambda view: view.moves[0] if len(view.moves) == 1 else style(view)


def outcome(view: LastOneView, later: LastOneView) -> float | None:
    """Whether the seat went out first in the round of `view`; None while that round goes on."""
    if len(later.results) == len(view.results):
        return None
    return float(later.results[len(view.results)][view.seat] == 0)


def throughput(view: LastOneView, rollouts: int) -> int:
    """Play out the first legal move that many times, and return the number of moves made."""
    simulation = Simulation(view, 0)
    codes = simulation.codes([view.moves[0]])
    for start in range(0, rollouts, 4096):
        simulation.play_out(codes, start, min(4096, rollouts - start))
    return simulation.made
