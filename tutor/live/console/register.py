"""The console's list of pupils, where one is renamed, removed or moved to another device."""

from tutor.drawing.room.console import Listed, pupil_list
from tutor.flows.flow import Action, Frame
from tutor.live.console.desk import Desk
from tutor.live.console.pane import Pane


class RegisterPane(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._picked: int | None = None
        self._typed = ""

    def _draw(self) -> Frame:
        pupils, picked = self.desk.pupils, self.desk.pupil(self._picked)
        listed = [Listed(p["id"], p["name"], p["online"], p is picked) for p in pupils]
        regions = {"pupils": pupil_list(listed, self.desk.state["listed"])}
        if picked:
            actions = [
                Action("name", "Name", "field", value=picked["name"]),
                Action("rename", "Rename", "next"),
                Action("look", "Look at their screen"),
                Action("release", "Free the name for another device"),
                Action("remove", "Remove, and delete their answers", once=True),
            ]
        elif any(each["kind"] == "simulated" for each in pupils):
            actions = [Action("dismiss simulated", "Send the simulated pupils away")]
        else:
            actions = [Action("simulate", "Try it with simulated pupils", once=True)]
        return Frame(picked.get("id", 0), regions, tuple(actions))

    def _act(self, key: str, value: str, seat: int) -> None:
        desk, (kind, _, id_) = self.desk, key.partition(":")
        if kind == "pick" and id_.isdecimal():
            self._picked = None if self._picked == int(id_) else int(id_)
            self._typed = desk.pupil(self._picked).get("name", "")
        elif key not in [each.key for each in self.frame().actions]:
            return
        elif kind == "name":
            self._typed = value
        elif kind == "look":
            desk.watch(self._picked)
        elif kind in ("simulate", "dismiss simulated"):
            desk.call(kind)
        else:
            desk.call(kind, pupil=self._picked, **{"name": self._typed} if kind == "rename" else {})
            self._picked = None
