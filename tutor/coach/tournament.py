"""Rank players by rotating them through the seats of shared deals."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from numbers import Real
from random import Random

from tutor.coach.bots import bot
from tutor.coach.matches import STAND_IN, Fixture, Player, Series
from tutor.coach.printing import limited_printing
from tutor.coach.progress_bar import progress_bar
from tutor.coach.standings import TournamentResults
from tutor.engine import catalogue
from tutor.engine.chance import shuffled
from tutor.engine.errors import TutorError, quoted
from tutor.engine.names import name_key
from tutor.engine.numbers import whole
from tutor.engine.setup import LONGEST_NAME, checked_name, checked_seed

Entrants = Mapping[str, Player | str] | Iterable[Player | str]

USUAL_TABLE = 4
"""The seats at a table when there are more players than one table holds."""
MOST_GAMES = 1_000_000
MOVE_LIMIT = 5000
TIME_LIMIT = 10


@dataclass(frozen=True)
class Schedule:
    entrants: dict[str, Player | str]
    fixtures: list[Fixture]


def tournament(
    game: str,
    players: Entrants,
    *,
    games: int = 200,
    seats: int | None = None,
    seed: int = 0,
    move_limit: int = MOVE_LIMIT,
    progress: bool = True,
    time_limit: float | None = TIME_LIMIT,
    **options: object,
) -> TournamentResults:
    """Play a tournament, and return the results so far if it is interrupted.

    `game` is "No Thanks!" or "Last One", and `options` are those of `new_game`. `players` maps
    names to players, or lists them. A player is a function from a view to a move, or a level:
    "beginner", "casual", "careful" or "expert". Each plays `games` games, rounded up so that they
    sit in every seat of every deal. `seats` is the size of a table, and those left over go to
    `casual`. `seed` chooses the deals, `move_limit` stops an endless game, and `progress` shows a
    bar.

    A function that takes more than `time_limit` seconds over a move forfeits that game and the rest
    of its games. Compiling the coach does not count. To be timed, players run on another thread of
    this process: with `time_limit=None` there is no limit, and they run on yours.
    A notebook shows the first 1,000 lines that they print.

    The results have `standings`, `forfeits`, `rows()`, `game(number)`, `won_by(name)` and
    `lost_by(name)`, and can be given to `decisions`.

    >>> results = tutor.tournament("No Thanks!", {"Ann": lambda view: "take"}, games=30)
    >>> results.standings[-1].name
    'Ann'
    """
    seconds = _checked_time_limit(time_limit)
    planned = schedule(
        game, players, games=games, seats=seats, seed=seed, move_limit=move_limit, options=options
    )
    series, total = Series(planned.fixtures, planned.entrants), len(planned.fixtures)
    with (
        suppress(KeyboardInterrupt),
        progress_bar("Playing", "games", shown=progress) as bar,
        limited_printing(),
    ):
        series.play(seconds, lambda: bar(len(series.played), total))
    name = planned.fixtures[0].game
    return TournamentResults(name, list(planned.entrants), list(series.played), total)


def schedule(
    game: str,
    players: Entrants,
    *,
    games: int,
    seats: int | None = None,
    seed: int = 0,
    move_limit: int = MOVE_LIMIT,
    options: Mapping[str, object] | None = None,
) -> Schedule:
    rules = catalogue.ruleset(game)
    entrants = _entrants(players)
    if seats is None:
        seats = (
            USUAL_TABLE if len(entrants) > rules.seats[-1] else max(len(entrants), rules.seats[0])
        )
    seats = whole(f"seats for {rules.name}", seats, rules.seats[0], rules.seats[-1])
    games = whole("games", games, 1, MOST_GAMES // len(entrants))
    move_limit = whole("move_limit", move_limit, 1, 10**7)
    while len(entrants) < seats:
        entrants[_unused_name(STAND_IN, entrants)] = STAND_IN
    fixtures = []
    for number in range(-(-games // seats)):
        deal = int(Random(f"tournament/{checked_seed(seed)}/{number}").random() * 10**9)
        ring = shuffled(entrants, deal, "seating") * 2
        fixtures += [
            Fixture(rules.name, options or {}, deal, ring[first : first + seats], move_limit)
            for first in range(len(entrants))
        ]
    fixtures[0].start()  # Refuses bad options before any game is played.
    return Schedule(entrants, fixtures)


def _checked_time_limit(seconds: object) -> float | None:
    if seconds is None:
        return None
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not float(seconds) > 0:
        raise TutorError(
            f"time_limit must be a number of seconds above 0, or None, and not {quoted(seconds)}"
        )
    return float(seconds)


def _entrants(players: Entrants) -> dict[str, Player | str]:
    if isinstance(players, str | set | frozenset) or not isinstance(players, Iterable):
        raise TutorError('give the players by name, such as {"Ann": my_player, "Bo": "casual"}')
    entrants: dict[str, Player | str] = {}
    if isinstance(players, Mapping):
        for given, player in players.items():
            name = checked_name(given)
            if _unused_name(name, entrants) != name:
                raise TutorError(
                    f"two players are called {quoted(name)}: "
                    "names must differ by more than letter case"
                )
            entrants[name] = _checked_player(name, player)
    else:
        for player in players:
            name = _unused_name(_own_name(player), entrants)
            entrants[name] = _checked_player(name, player)
    if not entrants:
        raise TutorError("a tournament needs at least one player")
    return entrants


def _checked_player(name: str, player: Player | str) -> Player | str:
    if isinstance(player, str):
        bot(player)
    elif not callable(player):
        raise TutorError(
            f"the player {quoted(name)} is {type(player).__name__}: give a function, "
            'without brackets after its name, or a level such as "casual"'
        )
    return player


def _own_name(player: object) -> str:
    name = player if isinstance(player, str) else getattr(player, "level", None)
    name = str(name or getattr(player, "__name__", "player"))
    return "player" if name == "<lambda>" else name[: LONGEST_NAME - 5]


def _unused_name(name: str, taken: Iterable[str]) -> str:
    keys = set(map(name_key, taken))
    candidates = (name if number == 1 else f"{name} {number}" for number in range(1, len(keys) + 2))
    return next(each for each in candidates if name_key(each) not in keys)
