"""The facts of a class's games, as they lie on a shelf: who sat where, the moves and results."""

import secrets
from dataclasses import asdict, dataclass, field
from random import Random
from typing import Any

from tutor.coach.bots import bot
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.engine.game import Game, header_of, new_game, timeline_of
from tutor.flows.table.seating import PERSON
from tutor.live.activities.activity import SEED_BITS
from tutor.live.activities.tables.standings import (
    COMPUTER_SEAT,
    Result,
    Standing,
    Who,
    results_of,
    seated,
    standings,
)
from tutor.live.ledger import Shelf
from tutor.live.pupils import COMPUTER, Register

_LATE_MOVES = 12  # a game taken over after more moves than this is not counted


@dataclass
class Match:
    """One table's game. `seats` has pupils' ids."""

    round: int
    number: int
    seats: list[int]
    seed: int
    moves: list[str] = field(default_factory=list)
    sealed: dict[str, str] = field(default_factory=dict)  # answers in a chain, by seat
    late: list[int] = field(default_factory=list)
    real_cards: bool = False
    given_up: bool = False  # its result with real cards is not waited for
    results: list[list[Any]] = field(default_factory=list)  # empty until it is over

    @property
    def people(self) -> list[int]:
        return [each for each in self.seats if each != COMPUTER_SEAT]

    @property
    def title(self) -> str:
        return f"Game {self.round}, table {self.number}"


class Tournament:
    def __init__(self, shelf: Shelf, pupils: Register) -> None:
        self._shelf, self._pupils = shelf, pupils
        self._plan = shelf.get("plan")
        self._rules = catalogue.ruleset(self._plan["game"])
        found = (Match(**v) for (_, name), v in shelf.facts.items() if name.startswith("match "))
        self.matches = sorted(found, key=lambda match: (match.round, match.number))

    @property
    def round(self) -> int:
        return self.matches[-1].round if self.matches else 0

    @property
    def current(self) -> list[Match]:
        return [match for match in self.matches if match.round == self.round]

    @property
    def playing(self) -> list[Match]:
        return [match for match in self.current if not (match.results or match.given_up)]

    def match_of(self, pupil: int) -> Match | None:
        return next((match for match in self.current if pupil in match.seats), None)

    def keep(self, match: Match) -> None:
        self._shelf.put(f"match {match.round} {match.number}", asdict(match))

    def deal(self, pupils: list[int]) -> None:
        """Seat them for the next game."""
        size, round_, shared = self._plan["size"], self.round + 1, secrets.randbits(SEED_BITS)
        if self._plan["one_table"]:
            size = max(size, min(len(pupils), self._rules.seats[-1]))
        for seats in seated(pupils, self.standings(), size, Random()):
            self._add(round_, seats, shared)

    def seat_late(self, pupil: int) -> Match:
        """In a computer's place, at the game that is least far on, or else at a new table."""
        free = [m for m in self.playing if COMPUTER_SEAT in m.seats and not m.real_cards]
        if not free:
            seats = [pupil] + [COMPUTER_SEAT] * (self._plan["size"] - 1)
            return self._add(self.round, seats, self.current[0].seed)
        match = min(free, key=lambda each: len(each.moves))
        match.seats[match.seats.index(COMPUTER_SEAT)] = pupil
        match.late += [pupil] * (len(match.moves) > _LATE_MOVES)
        self.keep(match)
        return match

    def swap_cards(self, match: Match) -> None:
        """Between real ones and devices. A deal that has been given away meanwhile is replaced."""
        if self._is_told(match.seed):
            match.seed, match.moves, match.sealed = secrets.randbits(SEED_BITS), [], {}
        match.real_cards = not match.real_cards
        self.keep(match)

    def players(self, match: Match) -> list[str]:
        return [self._plan["level"] if each == COMPUTER_SEAT else PERSON for each in match.seats]

    def game(self, match: Match) -> Game:
        """It is played again from the moves, so it has the names of today."""
        names = [
            f"{COMPUTER} {match.seats[: seat + 1].count(each)}"
            if each == COMPUTER_SEAT
            else self._pupils.name_of(each)
            for seat, each in enumerate(match.seats)
        ]
        game = new_game(self._plan["game"], names, match.seed, **self._plan["options"])
        header_of(game).update(title=match.title, seats=", ".join(self.players(match)))
        for move in match.moves:
            game.play(move)
        return game

    def note_end(self, match: Match, game: Game) -> None:
        winners = [game.players.index(name) for name in game.winners]
        found = results_of(match.seats, list(game.scores.values()), self._rules.best, winners)
        match.results = [list(result) for result in found]

    def play_out(self, match: Match, level: str) -> None:
        """The computer finishes the game for everybody. One with real cards is left uncounted."""
        if match.real_cards:
            match.given_up = True
            self.keep(match)
            return
        game, computer = self.game(match), bot(level, match.seed)
        while game.to_move:
            game.play(computer(game.view(game.to_move)))
        match.moves = [str(line.move) for line in timeline_of(game).lines if line.move]
        match.sealed = {}
        self.note_end(match, game)
        self.keep(match)

    def type_in(self, players: list[Who], scores: list[int]) -> None:
        """A result with real cards. It replaces any typed earlier for one of the same players."""
        if len(set(players)) < len(players):
            raise TutorError("somebody is in that result twice")
        if len(players) not in range(2, self._rules.seats[-1] + 1):
            raise TutorError(f"give the scores of 2 to {self._rules.seats[-1]} players")
        tables = [match for match in self.current if match.real_cards]
        theirs = (m for m in tables if {*players} & {*m.people, *(each[0] for each in m.results)})
        match = next(theirs, None) or self._add(self.round, [], 0)
        match.real_cards = True
        match.results = [list(each) for each in results_of(players, scores, self._rules.best)]
        self.keep(match)

    def counted(self) -> list[tuple[Match, Result]]:
        """Each player's result in each game. One with real cards replaces one on a device."""
        found = {}
        for match in sorted(self.matches, key=lambda each: (each.round, each.real_cards)):
            for result in map(Result._make, match.results):
                known = isinstance(result.who, str) or result.who in self._pupils
                if known and result.who not in match.late:
                    found[match.round, result.who] = match, result
        return list(found.values())

    def standings(self) -> list[Standing]:
        return standings(result for _, result in self.counted())

    def name_of(self, who: Who) -> str:
        return who if isinstance(who, str) else self._pupils.name_of(who)

    def is_released(self, match: Match) -> bool:
        """A record shows every card, so it waits for each table that has the same deal."""
        waiting = (each for each in self.playing if not each.real_cards)
        played = bool(match.results) and not match.real_cards
        return played and all(each.seed != match.seed for each in waiting)

    def _is_told(self, seed: int) -> bool:
        return any(self.is_released(each) for each in self.matches if each.seed == seed)

    def _add(self, round_: int, seats: list[int], shared: int) -> Match:
        sharing = self._plan["one_deal"] and not self._is_told(shared)
        seed = shared if sharing else secrets.randbits(SEED_BITS)
        number = 1 + sum(match.round == round_ for match in self.matches)
        self.matches.append(match := Match(round_, number, seats, seed))
        self.keep(match)
        return match
