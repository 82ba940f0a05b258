"""Several people at one screen: whose table it shows, and whether their secrets may be seen."""

from tutor.drawing.controls import controls_of
from tutor.drawing.pieces import Look
from tutor.drawing.table import describe
from tutor.engine.position import View
from tutor.engine.timeline import Timeline


class Cover:
    """Only `lift` shows secrets, and turning to another seat hides them again."""

    def __init__(self, timeline: Timeline, seat: int) -> None:
        self._timeline, self.seat = timeline, seat
        self.lifted = False
        self.decided_at: int | None = None  # the line on which the seat's person last decided

    def lift(self) -> None:
        self.lifted = True

    def drop(self) -> None:
        self.lifted, self.decided_at = False, None

    def turn_to(self, seat: int) -> None:
        if seat != self.seat:
            self.seat = seat
            self.drop()

    def hides_something(self, view: View) -> bool:
        return not self.lifted and describe(view, Look(covered=True)) != describe(view)

    def news(self, view: View) -> str:
        """What the seat's person has yet to look at before the cover falls."""
        line, timeline = self.decided_at, self._timeline
        if not self.lifted or line is None or line > len(timeline.lines):
            return ""
        last_seen = timeline.view(self.seat, timeline.moment(line))
        return controls_of(view.game).secret_news(last_seen, view)
