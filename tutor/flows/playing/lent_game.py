"""A table that plays on a program's own Game, which other code may read and play on too."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from uuid import uuid4

from tutor.course.learner.learner import Learner
from tutor.course.learner.places import SavedPlace
from tutor.engine.game import Game, header_of, timeline_of
from tutor.flows.door import Door
from tutor.flows.flow import Memory
from tutor.flows.memory import Slot
from tutor.flows.playing.host import TableHost
from tutor.flows.playing.kept_table import KeptTable
from tutor.flows.playing.unfinished import GAME, TABLE, game_in, played_in, table_in
from tutor.flows.table.seating import Player
from tutor.flows.table.settings import Style
from tutor.records import dumps


class LoanSlot:
    """It follows no other table, as that would make moves in the program's Game.

    If another has played on in its place, it leaves the place to that, and becomes a new game.
    """

    def __init__(self, place: SavedPlace) -> None:
        self.place, self._held = place, place.get()
        self.new_id = ""  # until its table has taken it
        self.seen: tuple[object, str] = (None, "")  # the moment and the seats at its last table

    def get(self) -> Memory | None:
        return self._held

    def put(self, memory: Memory) -> None:
        stored = self.place.get()
        if stored and self._held and played_in(stored).moves != played_in(self._held).moves:
            self.new_id = uuid4().hex
            self.place = self.place._replace(name=self.new_id)
        self.place.put(memory)
        self._held = memory


@dataclass
class Loan:
    """What outlasts the tables of one Game, for as long as the Game itself lasts."""

    owner: str | None = None  # the id of the first learner to move in it
    record: str = ""  # as it stood before they did
    slots: dict[str, LoanSlot] = field(default_factory=dict)  # by learner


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
        if slot := loan.slots.get(learner.id):
            moment, seats = slot.seen
            if self._game and not (moment is timeline_of(game).now and seats == _seats(game)):
                _catch_up(slot, game)
            self.host(TABLE, slot.place.name, loan.record, {}, back="")
        else:
            self.sit(self._game or game_in(loan.record))

    def slot(self, name: str) -> Slot:
        slot = self._loan.slots.get(self.learner.id)
        if slot is None or slot.place.name != name:
            slot = self._loan.slots[self.learner.id] = LoanSlot(self.learner.place(GAME, name))
        return slot

    def make_table(self, record: str, files: Mapping[str, str]) -> KeptTable:
        return KeptTable(
            self.door,
            self.learner,
            dumps(self._game) if self._game else record,
            self.style,
            game=self._game,
            seating=self._seating,
            insists=True,
        )

    def _changed(self) -> None:
        if kept := self.kept_table:
            slot = self._loan.slots[self.learner.id]
            kept.id, slot.new_id = slot.new_id or kept.id, ""
            if self._game and not kept.table.runner.playback.changed_elsewhere:
                slot.seen = timeline_of(self._game).now, _seats(self._game)
                self._loan.owner = self.learner.id if kept.begun else self._loan.owner
        super()._changed()


def _seats(game: Game) -> str:
    return header_of(game).get("seats", "")


def _catch_up(slot: LoanSlot, game: Game) -> None:
    """The Game has changed since it was kept, and is right. Help once given stays given."""
    if memory := slot.get():
        table = {key: table_in(memory).get(key, {}) for key in ("origins", "style")}
        waiting = memory.get("begun", True) and game.to_move is not None
        game_now = {"record": dumps(game), "waiting": waiting}
        slot.put({**memory, **game_now, "route": [], "parts": {TABLE: table}})
