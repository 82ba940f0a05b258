"""What a table is waiting for, and who is asked next."""

from enum import Enum, auto

from tutor.drawing.controls import controls_of
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.flows.table.playback import Playback
from tutor.flows.table.seating import Seating


class Next(Enum):
    EVENT = auto()  # something has happened that has not been shown yet
    ROUND = auto()
    COMPUTER = auto()
    AUTOMATIC = auto()  # a lone person's only move, which the table makes for them
    PERSON = auto()
    NOTHING = auto()


class Turns:
    """Asks one seat at a time, in the order that the rules give."""

    def __init__(self, playback: Playback, seating: Seating) -> None:
        self.playback, self.seating = playback, seating
        self.controls = controls_of(playback.game.name)

    @property
    def next(self) -> Next:
        if self.playback.behind:
            return Next.ROUND if self.playback.between_rounds else Next.EVENT
        turn = self.playback.moment.state.turn
        if turn is None:
            return Next.NOTHING
        if turn in self.seating.computers:
            return Next.COMPUTER
        return Next.AUTOMATIC if self.automatic(self.playback.view(turn)) else Next.PERSON

    @property
    def asked(self) -> list[int]:
        """The people who must decide now."""
        turn = self.playback.moment.state.turn
        return [turn] if turn is not None and self.next is Next.PERSON else []

    @property
    def still_in(self) -> list[int]:
        """The people who have not dropped out of the game."""
        views = map(self.playback.view, self.seating.people)
        return [view.seat for view in views if not self.controls.is_out(view)]

    def view(self, seat: int) -> View:
        """What a seat is shown. If it is asked, this has its moves."""
        return self.playback.view(seat)

    def check(self, seat: int, move: Move) -> None:
        """Raise IllegalMove unless a seat that is asked may answer so."""
        self.playback.timeline.check(move)

    def answer(self, seat: int, move: str) -> None:
        self.playback.play(move)

    def automatic(self, view: View) -> tuple[Move, str] | None:
        # Among several people, passing for one would tell the others what they hold.
        return self.controls.automatic(view) if len(self.seating.people) == 1 else None
