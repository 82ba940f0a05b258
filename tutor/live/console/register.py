"""The console's list of pupils, where one is renamed, removed or moved to another device."""

from tutor.classroom.rosters import account
from tutor.classroom.rosters.roster import Roster
from tutor.drawing.markup import Markup
from tutor.drawing.room.console import Listed, class_list, pupil_list
from tutor.engine.words import count, listing
from tutor.flows.flow import Action, Frame
from tutor.live.console.desk import Desk
from tutor.live.console.pane import Pane

_MOST_ROWS = 8  # of a class list, that are named as left out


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


def offer_roster(desk: Desk, roster: Roster) -> Markup:
    """Let the pupils pick from it. Returns what was understood, and what was left out."""
    taken = desk.call("roster", names=[learner.name for learner in roster.learners])
    rows = account.left_out(roster)
    remarks = [f"Left out: {account.row_text(row)}: {row.why}." for row in rows[:_MOST_ROWS]]
    if more := len(rows[_MOST_ROWS:]):
        remarks.append(f"Left out too: {count(more, 'further row')}.")
    if taken["unusable"]:
        remarks.append(f"No player can be called {listing(taken['unusable'], 'or')}.")
    if taken["shared"]:
        remarks.append(f"Listed once, and numbered on joining: {listing(taken['shared'])}.")
    if remarks or account.is_a_guess(roster):
        remarks.append("Whoever is not on the list can type their name.")
    return class_list(account.reading(roster), taken["listed"], remarks)
