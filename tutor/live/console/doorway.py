"""The top of the console: how to join, and what holds for the whole room."""

from collections.abc import Callable

from tutor.drawing.room import invitation as drawing
from tutor.drawing.room.console import CUT_OFF
from tutor.flows.flow import Action, Frame
from tutor.live.codes import spaced
from tutor.live.console import client
from tutor.live.console.desk import Desk
from tutor.live.console.pane import Pane

_CLOSE = Action("close", "Close the room", once=True)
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
        self._doubting = False

    def invitation(self) -> drawing.Invitation:
        state, pupils = self.desk.state, self.desk.pupils
        addresses = [each or client.hub_service() for each in state["addresses"]]
        return drawing.Invitation(
            code=spaced(state["code"]),
            addresses=[each + state["code"] for each in addresses],
            bare=addresses[0] if addresses else "",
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
        damage = drawing.damage(state["damaged"], lost_activity=state["lost activity"])
        regions = {"door": drawing.invitation(self.invitation()), "sheet": damage}
        if self._doubting:
            actions = Action("end", "Yes, close the room", "next"), Action("stay", "Keep it open")
            return Frame(2, regions | {"sheet": drawing.STILL_BUSY}, actions)
        way = "Open it to devices on my network" if state["addresses"] else "Let pupils in"
        opening = [Action("network", way, "next", once=True)] * (not state["network"])
        switches = [
            Action(name, label, "switch", value="on" * state[name])
            for name, label in _SWITCHES.items()
        ]
        tools = [Action("project", "Project"), *switches] if self._project else []
        return Frame(3, regions, (*opening, *tools, _CLOSE))

    def _act(self, key: str, value: str, seat: int) -> None:
        desk = self.desk
        if not desk.state:
            return
        if key == "restart":
            desk.restart_server()
        elif key in ("network", "shut"):
            desk.call("switch", name="network", on=key == "network")
        elif key in _SWITCHES:
            desk.call("switch", name=key, on=bool(value))
        elif key == "project" and self._project:
            self._project()
        elif key in ("close", "end", "stay"):
            present = any(each["online"] and each["kind"] == "pupil" for each in desk.pupils)
            self._doubting = key == "close" and present and bool(desk.running)
            if key != "stay" and not self._doubting:
                self._close_room()
