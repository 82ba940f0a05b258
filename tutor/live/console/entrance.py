"""Before a room is open: one button, and the way back to any room that was left open."""

from tutor.drawing.room.console import welcome
from tutor.flows.flow import Action, Flow, Frame
from tutor.flows.scheduler import OneJob, Scheduler
from tutor.live.codes import spaced
from tutor.live.console import client
from tutor.live.console.desk import Desk
from tutor.live.console.pane import EMPTY
from tutor.live.wire import Data


class Entrance(Flow):
    """Until a button is pressed it starts no server, and so opens no port."""

    def __init__(self, desk: Desk, scheduler: Scheduler) -> None:
        super().__init__()
        self._desk, self._job = desk, OneJob(scheduler)
        self._title, self._starting = "", False
        self._rooms: list[Data] = []
        self._asleep = self._inside = False
        desk.listen(self._desk_changed)

    def look_round(self, *, enter: bool) -> None:
        """With `enter`, go straight into the newest room, if its server is running."""
        rooms = self._desk.open_rooms()
        self._rooms = rooms or []
        self._asleep = rooms is None and self._desk.has_sleeping_rooms()
        if enter and (classes := [room for room in self._rooms if not room["friends"]]):
            self._desk.enter(classes[-1]["code"])
        self._changed()

    def frame(self, seat: int = 0) -> Frame:
        if self._desk.state:
            return EMPTY
        free = not self._starting
        back = [
            Action(f"enter:{each['code']}", f"Go to {each['title']} ({spaced(each['code'])})")
            for each in self._rooms
        ]
        actions = (
            Action("title", "Its name, if you like", "field", free, self._title),
            Action("open", "Open a room", "next", free, once=True),
            *[Action("wake", "Go on with the room that was left open", enabled=free)]
            * self._asleep,
            *back,
        )
        return Frame(1 + self._starting, {"welcome": welcome(starting=self._starting)}, actions)

    def _act(self, key: str, value: str, seat: int) -> None:
        if key not in [each.key for each in self.frame().actions if each.enabled]:
            return
        if key == "title":
            self._title = value
        elif key.startswith("enter:"):
            self._desk.enter(key.removeprefix("enter:"))
        else:
            self._starting = True
            self._job.background(_start, lambda error: self._started(key, error))

    def _started(self, key: str, error: Exception | None) -> None:
        self._starting = False
        self._changed()
        if error:
            raise error
        if key == "open":
            self._desk.open(self._title)
        else:
            self.look_round(enter=True)

    def _desk_changed(self) -> None:
        was_inside, self._inside = self._inside, bool(self._desk.state)
        if was_inside and not self._inside:
            self.look_round(enter=False)
        self._changed()


def _start() -> Exception | None:
    try:
        client.start()
    except Exception as error:
        return error
    return None
