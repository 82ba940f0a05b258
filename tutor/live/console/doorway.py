"""The top of the console: how to join, and what holds for the whole room."""

from collections.abc import Callable
from urllib.parse import urlsplit

from tutor.drawing.room import invitation as drawing
from tutor.drawing.room.console import CUT_OFF
from tutor.flows.flow import Action, Frame
from tutor.live.codes import spaced
from tutor.live.console import client
from tutor.live.console.desk import Desk
from tutor.live.console.pane import Pane

_CLOSE = Action("close", "Close the room", once=True)
# The "next" button takes a lost focus, so a second Enter presses it.
_ANSWERS = Action("end", "Yes, close the room", once=True), Action("stay", "Keep it open", "next")
_SWITCHES = {"paused": "Pause all", "locked": "Lock"}


class Doorway(Pane):
    """`close_room` saves what the room holds and ends it, and `project` shows how to join."""

    def __init__(
        self,
        desk: Desk,
        close_room: Callable[[], object],
        project: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(desk)
        self._close_room, self._project = close_room, project
        self._doubted = ""  # the code of the room whose closing is in question

    def invitation(self) -> drawing.Invitation:
        state, pupils = self.desk.state, self.desk.pupils
        address = next((each or client.hub_service() for each in state["addresses"]), "")
        return drawing.Invitation(
            code=spaced(state["code"]),
            address=address,
            link=address and address + state["code"],
            is_open=state["network"],
            reached=state["reached"],
            hub=state["hub"],
            joined=sum(each["kind"] != "simulated" for each in pupils),
            simulated=sum(each["kind"] == "simulated" for each in pupils),
            waiting=len(state["claims"]),
        )

    def _draw(self) -> Frame:
        state = self.desk.state
        if self.desk.is_cut_off:
            again = Action("restart", "Start it again", "next", once=True)
            return Frame(1, {"door": CUT_OFF}, (again,))
        if self._doubted == state["code"]:
            running = self.desk.running.get("title", "")
            question = drawing.before_closing(running, has_results=bool(state["activities"]))
            return Frame(2, {"door": question}, _ANSWERS)  # beside its answers, and so in sight
        damage = drawing.damage(state["damaged"], lost_activity=state["lost activity"])
        regions = {"door": drawing.invitation(self.invitation()), "sheet": damage}
        way = "Open it to devices on my network" if state["addresses"] else "Let pupils in"
        opener = Action("network", way, "tool" if self.desk.running else "next", once=True)
        opening = [opener] * (not state["network"])
        switches = [
            Action(name, label, "switch", value="on" * state[name])
            for name, label in _SWITCHES.items()
        ]
        tools = [Action("project", "Project"), *switches] if self._project else []
        return Frame(3, regions, (*opening, *self._networks(), *tools, _CLOSE))

    def _networks(self) -> list[Action]:
        addresses = self.desk.state["addresses"]
        if len(addresses) < 2:
            return []
        names = self.desk.state["networks"]
        options = tuple((url, f"{names[url]} ({urlsplit(url).hostname})") for url in sorted(names))
        return [Action("address", "Network", "choice", value=addresses[0], options=options)]

    def _is_empty(self) -> bool:
        state = self.desk.state
        joined = any(each["kind"] == "pupil" for each in self.desk.pupils)
        return not (joined or state["listed"] or state["activities"])

    def _act(self, key: str, value: str, seat: int) -> None:
        desk = self.desk
        if not desk.state:
            return
        if key == "restart":
            desk.restart_server()
        elif key in ("network", "shut"):
            desk.call("switch", name="network", on=key == "network")
        elif key == "address" and value in desk.state["addresses"]:
            desk.call("address", address=value)
        elif key in _SWITCHES:
            desk.call("switch", name=key, on=bool(value))
        elif key == "project" and self._project:
            self._project()
        elif key == "close" and not self._is_empty():
            self._doubted = desk.state["code"]
        elif key in ("close", "end", "stay"):
            self._doubted = ""
            if key != "stay":
                self._close_room()
