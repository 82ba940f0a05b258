"""The games that wait for a learner. Each has a place of its own, which a KeptTable fills."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from tutor.course.learner.learner import Learner
from tutor.course.learner.places import Saved
from tutor.engine.errors import TutorError
from tutor.engine.game import Game, header_of, timeline_of
from tutor.engine.record import Record
from tutor.engine.totals import Totals
from tutor.flows.flow import Memory
from tutor.flows.table.playback import Playback, Played
from tutor.records import read, write

GAME = "game"  # the kind of place
TABLE = "table"
_MOST_IDLE = 20  # places of games that are over or not begun, as a screen may still show one

_read = lru_cache(64)(read)


def game_in(record: str) -> Game:
    return Game(_read(record))


def table_in(memory: Memory) -> Memory:
    """The table's part of a game's memory. The first releases kept it at the top."""
    table: Memory = memory.get("parts", memory).get(TABLE, {})
    return table


def played_in(memory: Memory) -> Played:
    """Where the table has kept no moves, they are all in the record."""
    if "moves" in (table := table_in(memory)):
        return Played(table["given"], table["moves"])
    entries = _read(memory["record"]).entries
    return Played(len(entries), [each.line.move for each in entries if each.line.move])


@dataclass(frozen=True)
class Unfinished:
    """Reading its record, or playing its game, may raise a TutorError."""

    saved: Saved

    @property
    def text(self) -> str:
        return str(self.saved.memory["record"])

    @property
    def record(self) -> Record:
        """The game as it came to the table."""
        return _read(self.text)

    @property
    def played(self) -> Played:
        return played_in(self.saved.memory)

    @cached_property
    def game(self) -> Game:
        playback = Playback(game_in(self.text))
        playback.return_to(self.played)
        return playback.game

    @property
    def games(self) -> int:
        return int(self.saved.memory.get("games", 1))

    @property
    def totals(self) -> Totals | None:
        """Where several games are added up. Between two, `game` is the one that is over."""
        if self.games == 1:
            return None
        setup, earlier = self.record.setup, self.saved.memory["earlier"]
        totals = Totals(setup.game, setup.players, self.games).after(*earlier)
        return totals if self.game.to_move else totals.after(self.game.scores.values())


def unfinished_games(learner: Learner) -> list[Unfinished]:
    """The latest first."""
    return [Unfinished(each) for each in learner.places(GAME) if _waits(each.memory)]


def played_on_from(learner: Learner, game: Game) -> Unfinished | None:
    """The single game that is just like this one, or else the latest that once was."""
    timeline, found = timeline_of(game), []
    start = _read(write(Record(timeline.setup))).setup  # writing puts a position's facts in order
    for kept in (each for each in unfinished_games(learner) if each.games == 1):
        with suppress(TutorError):  # the set-up form tells of it
            if (kept.record.setup, kept.record.header) == (start, header_of(game)):
                lines = timeline_of(kept.game).lines
                if kept.played.moves and lines[: len(timeline.lines)] == timeline.lines:
                    found.append((lines != timeline.lines, kept))
    return min(found, key=lambda each: each[0])[1] if found else None


def forget_idle_games(learner: Learner) -> None:
    """Finished games are kept elsewhere."""
    idle = [each for each in learner.places(GAME) if not _waits(each.memory)]
    for saved in idle[_MOST_IDLE:]:
        learner.place(GAME, saved.name).put(None)


def _waits(memory: Memory) -> bool:
    return bool(memory.get("waiting", True))
