"""Before a room is open: one button, and the way back to any room that was left open."""

from collections.abc import Callable
from functools import partial

from tutor.drawing.room.console import welcome
from tutor.flows.flow import Action, Frame
from tutor.flows.scheduler import OneJob
from tutor.live.codes import spaced
from tutor.live.console import client
from tutor.live.console.pane import DeskScreen, Pane
from tutor.live.wire import Data


class Entrance(Pane):
    """Until a button is pressed it starts no server, and so opens no port."""

    remembers = ("_starting",)

    def __init__(self, screen: DeskScreen, go_on: Callable[[], object]) -> None:
        """`go_on` is called once the server of a room that was left open is running again."""
        super().__init__(screen)
        self._go_on = go_on
        self._job = OneJob(self.door)
        self._starting = ""  # the key of the button that waits for the server
        self.rooms: list[Data] = []
        self._asleep = False

    def look_round(self, *, enter: bool) -> None:
        """With `enter`, go straight into the newest room, if its server is running."""
        rooms = self.desk.open_rooms()
        self.rooms = rooms or []
        self._asleep = rooms is None and bool(self.desk.sleeping_rooms())
        if enter and (classes := [room for room in self.rooms if not room["friends"]]):
            self.desk.enter(classes[-1]["code"])
        self._changed()

    def recalled(self) -> None:
        if self._starting:
            self._start(self._starting)

    def draw(self) -> Frame:
        free = not self._starting
        actions = [
            self.kept(Action("title", "Its name, if you like", "field", free)),
            self._starter(Action("open", "Open a room", "next", free, once=True)),
        ]
        if self._asleep:
            label = "Go on with the room that was left open"
            actions.append(self._starter(Action("wake", label, enabled=free)))
        for code, title in ((each["code"], each["title"]) for each in self.rooms):
            label = f"Go to {title} ({spaced(code)})"
            actions.append(self.button(f"enter:{code}", label, partial(self.desk.enter, code)))
        regions = {"welcome": welcome(starting=not free)}
        return Frame(free, regions, tuple(actions), classes="entrance")

    def close(self) -> None:
        self._job.cancel()
        super().close()

    def _starter(self, action: Action) -> Action:
        return self.bound(action, lambda _value: self._start(action.key))

    def _start(self, key: str) -> None:
        self._starting = key
        self._job.background(client.try_to_start, self._started)

    def _started(self, error: Exception | None) -> None:
        with self._one_change():
            key, self._starting = self._starting, ""
            if error:
                raise error
            if key == "open":
                self.desk.open(self.value("title"))
            else:
                self._go_on()
