"""The console's list of pupils, where one is renamed, removed or moved to another device."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from functools import partial

from tutor.classroom.rosters import account
from tutor.classroom.rosters.encodings import ENCODINGS
from tutor.classroom.rosters.roster import Corrections, Roster, understand
from tutor.drawing.markup import Markup
from tutor.drawing.room.console import Listed, class_list, pupil_list
from tutor.engine.words import count, listing
from tutor.flows.flow import Action, Files, Frame
from tutor.live.console.desk import Desk
from tutor.live.console.pane import DeskScreen, Pane

_MOST_ROWS = 8  # of a class list, that are named as left out


class RegisterPane(Pane):
    remembers = ("_picked", "_doubtful")

    def __init__(self, screen: DeskScreen) -> None:
        super().__init__(screen)
        self._picked: int | None = None
        # A class list that another encoding would spell otherwise: its name, encoding and base64.
        self._doubtful: list[str] = []

    def draw(self) -> Frame:
        pupils, picked = self.desk.pupils, self.desk.pupil(self._picked)
        listed = [Listed(p["id"], p["name"], p["online"], p is picked) for p in pupils]
        regions = {"pupils": pupil_list(listed, self.desk.state["listed"])}
        actions = (*(self._for_one(picked["name"]) if picked else self._for_all()), *self._ending())
        return Frame(picked.get("id", 0), regions, actions, classes="pane")

    def clicked(self, target: str) -> None:
        pupil = int(target.removeprefix("pick:"))
        self._picked, self.values = None if self._picked == pupil else pupil, {}

    def _for_one(self, name: str) -> Iterator[Action]:
        def do(command: str, **arguments: str) -> None:
            self.desk.call(command, pupil=self._picked, **arguments)
            self._picked, self.values = None, {}

        yield (typed := self.kept(Action("name", "Name", "field", value=name)))
        yield self.button("rename", "Rename", partial(do, "rename", name=typed.value), "next")
        yield self.button("look", "Look at their screen", partial(self.desk.watch, self._picked))
        yield self.button("release", "Free the name for another device", partial(do, "release"))
        label = "Remove, and delete their answers"
        yield self.button("remove", label, partial(do, "remove"), once=True)

    def _for_all(self) -> Iterator[Action]:
        do, label = "simulate", "Try it with simulated pupils"
        if any(each["kind"] == "simulated" for each in self.desk.pupils):
            do, label = "dismiss simulated", "Send the simulated pupils away"
        yield self.button(do, label, partial(self.desk.call, do), once=True)

    def _ending(self) -> Iterator[Action]:
        action = partial(Action, row="ending", classes="left")
        upload = action("roster", "Upload a class list", "upload", value=".csv,.txt,.xlsx")
        yield self.bound(upload, self._uploaded)
        if self._doubtful:
            file, encoding, data = self._doubtful
            among = tuple(ENCODINGS.items())
            choice = action("encoding", "Its encoding", "choice", value=encoding, options=among)
            yield self.bound(choice, partial(self._read, file, b64decode(data)))
        yield self.bound(action("leave", "Another room"), lambda _value: self.desk.leave())

    def _uploaded(self, files: Files) -> None:
        self._read(*files[0], "")

    def _read(self, file: str, data: bytes, encoding: str) -> None:
        roster = understand(data, file, (), Corrections(encoding=encoding))
        self.door.say_html(offer_roster(self.desk, roster))
        doubtful = encoding or account.names_to_check(roster)
        kept = [file, account.encoding(roster), b64encode(data).decode()]
        self._doubtful = kept if doubtful else []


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
    guessed = account.names_to_check(roster) and not roster.corrections.encoding
    if remarks or guessed or account.is_a_guess(roster):
        remarks.append("Whoever is not on the list can type their name.")
    return class_list(account.reading(roster), taken["listed"], remarks)
