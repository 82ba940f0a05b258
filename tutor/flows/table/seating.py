"""Who plays each seat: a person, a computer level, or a program of the user's own."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy

from tutor.coach.bots import LEVELS, bot
from tutor.coach.presence import has_coach, require_coach
from tutor.engine.game import Game, header_of, timeline_of
from tutor.engine.position import View

PERSON = "person"
USUAL_LEVEL = "casual"
_QUICK_LEVELS = ("beginner", "casual", "careful")
Program = Callable[[View], str]
Player = str | Program  # PERSON, a level or a program


class Seating:
    def __init__(self, game: Game, players: Sequence[Player]) -> None:
        self._game = game
        self.players = list(players)
        self.computers: dict[int, Program] = {
            seat: bot(player, game.seed) if isinstance(player, str) else player
            for seat, player in enumerate(players)
            if player != PERSON
        }

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == PERSON]

    def is_quick(self, seat: int) -> bool:
        """Whether its player is a level that needs no time to think."""
        return self.players[seat] in _QUICK_LEVELS

    def ending(self) -> Callable[[], list[str]]:
        """Work, safe on another thread, that finds the computers' remaining moves."""
        game, computers = copy(self._game), self.computers

        def moves() -> list[str]:
            made = []
            while (seat := timeline_of(game).state.turn) in computers:
                made.append(computers[seat](game.view(game.players[seat])))
                game.play(made[-1])
            return made

        return moves


def levels_on_offer() -> Sequence[str]:
    return LEVELS if has_coach() else _QUICK_LEVELS


def players_for(
    game: Game, you: str | Iterable[str] | None = None, opponents: Player | None = None
) -> list[Player]:
    """What the caller leaves open comes from the record, which is updated."""
    if opponents is not None and not callable(opponents):
        bot(opponents)  # refuses an unknown level
        if opponents not in _QUICK_LEVELS:
            require_coach()
    setup = timeline_of(game).setup
    recorded = header_of(game).get("seats", PERSON).split(", ")
    if you is None:
        people = {seat for seat, kind in enumerate(recorded) if kind == PERSON}
    else:
        names = you if isinstance(you, Iterable) and not isinstance(you, str) else [you]
        people = set(map(setup.seat_of, names))
    offered = levels_on_offer()
    levels = {
        seat: kind if kind in offered else offered[-1]
        for seat, kind in enumerate(recorded)
        if kind in LEVELS
    }
    players: list[Player] = [
        PERSON if seat in people else opponents or levels.get(seat, USUAL_LEVEL)
        for seat in range(len(setup.players))
    ]
    kinds = (player if isinstance(player, str) else "program" for player in players)
    header_of(game)["seats"] = ", ".join(kinds)
    return players
