"""Several people at one screen: whose table it shows, and whether their secrets may be seen."""

from tutor.drawing.controls import controls_of
from tutor.drawing.pieces import Look
from tutor.drawing.table import describe
from tutor.engine.position import View


class Cover:
    """Only `lift` shows secrets, and turning to another seat hides them again."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.lifted = False
        self.last_seen: View | None = None  # what the seat's person last decided on

    def lift(self) -> None:
        self.lifted = True

    def drop(self) -> None:
        self.lifted, self.last_seen = False, None

    def turn_to(self, seat: int) -> None:
        if seat != self.seat:
            self.seat = seat
            self.drop()

    def hides_something(self, view: View) -> bool:
        return not self.lifted and describe(view, Look(covered=True)) != describe(view)

    def news(self, view: View) -> str:
        """What the seat's person has yet to look at before the cover falls."""
        if not (self.lifted and self.last_seen):
            return ""
        return controls_of(view.game).secret_news(self.last_seen, view)
