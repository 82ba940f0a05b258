"""One player at a table of one other kind, through the tournament that classes use."""

import sys

from benchmarks import Settings
from benchmarks._positions import FIRST_SEED
from tutor.coach.matches import Player
from tutor.coach.standings import PlayerStanding
from tutor.coach.tournament import hold, schedule


def duel(
    settings: Settings, game: str, seats: int, one: Player | str, rest: Player | str, games: int
) -> PlayerStanding:
    players = {"one": one} | {f"rival {seat}": rest for seat in range(1, seats)}
    planned = schedule(game, players, games=games, seed=FIRST_SEED)
    results = hold(planned, progress=sys.stderr.isatty(), workers=settings.workers)
    if results.interrupted:
        raise KeyboardInterrupt
    if results.forfeits or results.unfinished:
        raise RuntimeError(f"a benchmark game went wrong:\n{results}")
    return next(each for each in results.standings if each.name == "one")


def shown(standing: PlayerStanding) -> str:
    return f"{standing.share:.1%} ({standing.low:.1%} to {standing.high:.1%})"
