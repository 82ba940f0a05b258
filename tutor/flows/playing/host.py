"""Screens that open tables. They remember which game is on show, and each game remembers itself."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any
from uuid import uuid4

from tutor.course.learner.learner import Learner
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, timeline_of
from tutor.engine.totals import checked_games
from tutor.flows.door import Door
from tutor.flows.flow import Flow, Frame, once_shown
from tutor.flows.form import Form
from tutor.flows.memory import Remembered, Slot
from tutor.flows.playing.kept_table import KeptTable, own_files
from tutor.flows.playing.unfinished import (
    GAME,
    TABLE,
    Unfinished,
    forget_idle_games,
    played_on_from,
)
from tutor.flows.table.commands import Command
from tutor.flows.table.seating import Player, players_for
from tutor.flows.table.settings import Style
from tutor.records import dumps


def typed_deal(text: str) -> int:
    if not text.strip():
        raise TutorError("type the deal number first")
    if not (text.strip().isdecimal() and len(text.strip()) < 20):
        raise TutorError(f"the deal number must be a whole number such as 7, not {quoted(text)}")
    return int(text)


class TableHost(Form):
    """The table is its guest. Write `draw`, if it can be without one."""

    def __init__(self, door: Door, learner: Learner, style: Style) -> None:
        super().__init__(door, learner)
        self.style = style

    @property
    def kept_table(self) -> KeptTable | None:
        table = self.guest.flow if isinstance(self.guest, Remembered) else None
        return table if isinstance(table, KeptTable) else None

    def draw(self) -> Frame:
        return Frame()

    def make_table(self, record: str, files: Mapping[str, str]) -> KeptTable:
        leave = Command("new", "New game", self.guest_left)
        ways = [leave, leave._replace(at_end=True)]
        return KeptTable(self.door, self.learner, record, self.style, files=files, commands=ways)

    def sit(self, game: Game, *, resuming: bool = False) -> None:
        """Open a table for a game whose header names the seats.

        If the learner has played on from there before, that is offered, or with `resuming` shown.
        """
        kept = played_on_from(self.learner, game)
        if kept and (resuming or timeline_of(kept.game).lines == timeline_of(game).lines):
            self.resume(kept)
        else:
            self.begin(game)
            if kept:
                text = "You have an unfinished game on this deal."
                self.door.ask(text, "Resume", partial(self._take_up, kept))
        self.warn_about(game)

    def begin(self, game: Game, games: int = 1) -> None:
        """With several `games`, it is the first, and their scores are added up."""
        games = checked_games(game.name, games)
        once_shown(partial(forget_idle_games, self.learner))
        self.host(TABLE, uuid4().hex, dumps(game), own_files(game), games, back="")

    def resume(self, kept: Unfinished) -> None:
        self.host(TABLE, kept.saved.name, kept.text, {}, back="")

    def host(self, name: str, *arguments: object, back: str) -> None:
        super().host(name, *arguments, back=back)
        if self.kept_table:  # whoever reloads a game, or takes it up, may not have left it
            self.kept_table.table.hide_secrets()

    def warn_about(self, game: Game) -> None:
        if warnings := game.record.warnings:
            self.door.say(" ".join(warnings), tone="warn")

    def make_guest(self, name: str, *arguments: Any) -> Flow:
        if name != TABLE:
            return super().make_guest(name, *arguments)
        place, *made_of = arguments
        table = Remembered(partial(self._table_for, *made_of), self.slot(place))
        table.shows_way_back = True
        return table

    def slot(self, name: str) -> Slot:
        return self.learner.place(GAME, name)

    def recalled(self) -> None:
        if self.guest:  # it was opened before the memory was known
            super().guest_left()

    def _table_for(self, record: str, files: Mapping[str, str], games: int = 1) -> KeptTable:
        table = self.make_table(record, files)
        table.add_up(games)
        return table

    def _take_up(self, kept: Unfinished) -> None:
        self.resume(kept)
        self.door.say("Your unfinished game is back.", tone="good")


class OneGame(TableHost):
    """A table for one game, such as a file's, or for so many `games` that begin with it.

    The game itself is left as it is.
    """

    starts_by_chance = True

    def __init__(
        self,
        door: Door,
        learner: Learner,
        game: Game,
        style: Style,
        seating: Callable[[Game], Sequence[Player]] = players_for,
        *,
        resuming: bool = False,
        games: int = 1,
    ) -> None:
        super().__init__(door, learner, style)
        self._game, self._seating, self._games = game, seating, games
        if games == 1:
            self.sit(game, resuming=resuming)
        else:
            self.begin(game, games)
            self.warn_about(game)

    def make_table(self, record: str, files: Mapping[str, str]) -> KeptTable:
        begin = partial(self.begin, self._game, self._games)
        again = Command("again", "Play it again", begin, at_end=True)
        return KeptTable(
            self.door,
            self.learner,
            record,
            self.style,
            files=files,
            seating=self._seating,
            commands=[again] * bool(self._game.to_move),
            insists=True,
        )

    def recalled(self) -> None:
        super().recalled()
        self.warn_about(self._game)
