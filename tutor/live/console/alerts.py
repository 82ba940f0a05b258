"""What needs the teacher now, wherever the console is scrolled to and whatever it shows."""

from tutor.drawing.room import console as drawing
from tutor.flows.flow import Frame
from tutor.live.console.desk import Desk
from tutor.live.console.pane import EMPTY, Pane


class Alerts(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._projecting = False
        self._asked_for: set[str] = set()  # claims whose names may be shown even then

    def set_projecting(self, projecting: bool) -> None:
        self._projecting = projecting
        self._changed()

    def _draw(self) -> Frame:
        desk = self.desk
        if desk.is_cut_off:  # the doorway says so, unless something is projected in its place
            return Frame(0, {"alerts": drawing.CUT_OFF}) if self._projecting else EMPTY
        claims = [
            drawing.Claim(key, pupil["name"], pupil["online"], claim["number"])
            for key, claim in desk.state["claims"].items()
            if (pupil := desk.pupil(claim["pupil"]))
        ]
        named = not self._projecting or all(each.key in self._asked_for for each in claims)
        alerts = drawing.alerts(desk.state["trouble"], claims, desk.state["returning"], named=named)
        return Frame(0, {"alerts": alerts})

    def _act(self, key: str, value: str, seat: int) -> None:
        desk, (kind, _, claim) = self.desk, key.partition(":")
        if not desk.state:
            return
        if kind in ("admit", "refuse"):
            desk.call("answer claim", claim=claim, granted=kind == "admit")
        elif kind == "readmit":
            desk.call("readmit")
        elif kind == "who":
            self._asked_for = set(desk.state["claims"])
