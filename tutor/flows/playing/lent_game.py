"""A table that plays on a program's own Game, which other code may read and play on too."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tutor.course.learner.learner import Learner
from tutor.engine.game import Game, timeline_of
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.flows.playing.host import TableHost
from tutor.flows.playing.kept_table import KeptTable
from tutor.flows.playing.unfinished import GAME, TABLE, game_in
from tutor.flows.table.seating import Player
from tutor.flows.table.settings import Style
from tutor.records import dumps


@dataclass
class Loan:
    """What outlasts the tables of one Game, for as long as the Game itself lasts."""

    owner: str | None = None  # the id of the first learner to move in it
    record: str = ""  # as it stood before they did
    places: dict[str, str] = field(default_factory=dict)  # by learner
    seen: dict[str, object] = field(default_factory=dict)  # the moment at which each left it


class LentGame(TableHost):
    """The Game is its first learner's. Any other plays on a copy of how it stood before that."""

    def __init__(
        self,
        door: Door,
        learner: Learner,
        game: Game,
        loan: Loan,
        style: Style,
        seating: Callable[[Game], Sequence[Player]],
    ) -> None:
        super().__init__(door, learner, style)
        self._loan, self._seating = loan, seating
        self._game = game if loan.owner in (None, learner.id) else None
        loan.record = loan.record if loan.owner else dumps(game)
        if place := loan.places.get(learner.id):
            if self._game and loan.seen.get(learner.id) is not timeline_of(game).now:
                self._catch_up(place, game)
            self.host(TABLE, place, loan.record, {}, back="")
        else:
            self.sit(self._game or game_in(loan.record))

    def make_guest(self, name: str, *arguments: Any) -> Flow:
        self._loan.places[self.learner.id] = arguments[0]
        return super().make_guest(name, *arguments)

    def make_table(self, record: str, files: Mapping[str, str]) -> KeptTable:
        record = dumps(self._game) if self._game else record
        return KeptTable(
            self.door, self.learner, record, self.style, game=self._game, seating=self._seating
        )

    def _catch_up(self, name: str, game: Game) -> None:
        """The Game has changed since it was kept, and is right. Help once given stays given."""
        place = self.learner.place(GAME, name)
        if memory := place.get():
            table = memory["parts"][TABLE] if "id" in memory else memory[TABLE]
            lasting = ["origins", *["style"] * (self.style == Style())]  # or the call asks anew
            table = {key: table.get(key, {}) for key in lasting}
            waiting = memory.get("begun", True) and game.to_move is not None
            game_now = {"record": dumps(game), "waiting": waiting}
            place.put({**memory, **game_now, "route": [], "parts": {TABLE: table}})

    def _changed(self) -> None:
        if self._game and (kept := self.kept_table):
            self._loan.seen[self.learner.id] = timeline_of(self._game).now
            self._loan.owner = self.learner.id if kept.begun else self._loan.owner
        super()._changed()
