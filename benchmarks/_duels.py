"""One player at a table of one other kind, through the tournament that classes use."""

from collections.abc import Mapping
from functools import partial

from benchmarks import Settings
from benchmarks._positions import FIRST_SEED
from tutor.coach.matches import Fixture, PlayedGame, Player, Series
from tutor.coach.standings import PlayerStanding, TournamentResults
from tutor.coach.tournament import schedule


def duel(
    settings: Settings, game: str, seats: int, one: Player | str, rest: Player | str, games: int
) -> PlayerStanding:
    players = {"one": one} | {f"rival {seat}": rest for seat in range(1, seats)}
    planned = schedule(game, players, games=games, seed=FIRST_SEED)
    played = settings.map(partial(_play, planned.entrants), planned.fixtures)
    results = TournamentResults(game, list(planned.entrants), played, len(played))
    if results.forfeits or results.unfinished:
        raise RuntimeError(f"a benchmark game went wrong:\n{results}")
    return next(each for each in results.standings if each.name == "one")


def _play(entrants: Mapping[str, Player | str], fixture: Fixture) -> PlayedGame:
    series = Series([fixture], entrants)
    series.play(None, lambda: None)
    return series.played[0]


def shown(standing: PlayerStanding) -> str:
    return f"{standing.share:.1%} ({standing.low:.1%} to {standing.high:.1%})"
