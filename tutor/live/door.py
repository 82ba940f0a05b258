"""The ways in and out of a room on a device: the code, the name, waiting, and Not me."""

import re
from collections.abc import Callable

from tutor.drawing.room.heading import request_number
from tutor.drawing.room.page import waiting
from tutor.engine.names import same_name
from tutor.engine.setup import LONGEST_NAME
from tutor.flows.flow import Action, Flow, Frame
from tutor.live.codes import typed_code
from tutor.live.pupils import Pupil, number_of, pupil_name, unnumbered
from tutor.live.room import Room

_GATE = (Action("code", "Room code", "field"), Action("enter", "Continue", "next"))
_BACK = Action("back", "Go back")


class Gate(Flow):
    """Asks for the code. It knows nothing of any room."""

    def __init__(self, try_code: Callable[[str], object]) -> None:
        super().__init__()
        self._try_code, self._typed = try_code, ""

    def frame(self, seat: int = 0) -> Frame:
        words = waiting("Join a room", "Type the code that your teacher shows.")
        return Frame(0, {"waiting": words}, _GATE)

    def _act(self, key: str, value: str, seat: int) -> None:
        if key == "code":
            self._typed = value
        elif key == "enter" and typed_code(self._typed):
            self._try_code(self._typed)


class AskingName(Flow):
    """Asks for a name, on a device that has given the right code."""

    def __init__(self, room: Room, device: str) -> None:
        super().__init__()
        self._room, self._device = room, device
        self._typed = self._picked = ""
        self._name = ""  # as it was given, once Join is pressed
        self._asked = self._claimed()  # the taken name that this page has waited for
        self._filled_in = self._asked

    def frame(self, seat: int = 0) -> Frame:
        if claimed := self._claimed():
            text = (
                f"Somebody has joined as {claimed} already. If that was you, show your "
                "teacher this number, and wait here."
            )
            words = waiting("Is that you?", text, request_number(number_of(self._device)))
            return Frame(1, {"waiting": words}, (Action("new", "That was somebody else"), _BACK))
        if alike := self._alike():
            text = "If you have been here before, choose the name that you had."
            earlier = (Action(f"be:{each.id}", each.name, "decision") for each in alike)
            actions = (*earlier, Action("new", "I am new here"), _BACK)
            return Frame(2, {"waiting": waiting("Have you joined already?", text)}, actions)
        names = tuple((name, name) for name in self._room.settings.roster)
        pick = Action("pick", "Class list", "choice", True, self._picked, (("", "Choose…"), *names))
        text = "Choose your name from the class list, or type it." if names else ""
        if self._asked and (holder := self._room.pupils.called(self._asked)) and holder.device:
            text = "Your teacher has not let you in under that name. You can ask again."
        elif self._asked:
            text = "Nobody has that name now. If it is yours, press Join."
        return Frame(
            0,
            {"waiting": waiting(self._room.settings.title, text)},
            (
                *[pick][: len(names)],
                Action("name", "Your name", "field", value=self._filled_in),
                Action("join", "Join", "next"),
            ),
        )

    def _claimed(self) -> str:
        pupils = self._room.pupils
        return pupils[pupils.claims[self._device]].name if self._device in pupils.claims else ""

    def _alike(self) -> list[Pupil]:
        return self._room.pupils.alike(self._name) if self._name and not self._asked else []

    def _act(self, key: str, value: str, seat: int) -> None:
        room = self._room
        if key not in [each.key for each in self.frame().actions]:
            return
        if key == "pick" and value in ("", *room.settings.roster):
            self._picked = self._typed = self._filled_in = value
        elif key == "name":
            self._typed, self._name = value, ""
        elif key == "join":
            self._join(pupil_name(self._typed))
        elif key == "new":
            room.join(self._name or unnumbered(self._claimed()), self._device)
        elif key == "back":
            self._name = ""
            room.pupils.withdraw(self._device)
            room.redraw()
        elif key.startswith("be:"):
            room.ask_for(room.pupils[int(key.removeprefix("be:"))], self._device)
        if key != "name":
            self._asked = self._claimed()

    def _join(self, name: str) -> None:
        room, alike = self._room, self._room.pupils.alike(name)
        self._name = self._filled_in = name
        if not alike:
            room.join(name, self._device)
        elif len(alike) == 1 and same_name(name, [alike[0].name]):
            room.ask_for(alike[0], self._device)


class Leaving(Flow):
    """Asks first, as whoever leaves a place with work in it needs the teacher to get back in."""

    def __init__(self, room: Room, pupil: Pupil, stay: Callable[[], object]) -> None:
        super().__init__()
        self._room, self._pupil, self._stay = room, pupil, stay

    def frame(self, seat: int = 0) -> Frame:
        text = "You can then join under your own name."
        if self._room.settings.locked:
            text = "This room is locked, so a new name cannot join until your teacher unlocks it."
        if self._room.pupils.has_begun(self._pupil):
            text += (
                " What was done here is kept, and stays with this name. If it was you who did it, "
                "under the wrong name, stay and ask your teacher to rename you."
            )
        actions = Action("leave", "Leave this place", "next"), Action("stay", "Stay")
        words = waiting(f"Are you somebody other than {self._pupil.name}?", text)
        return Frame(0, {"waiting": words}, actions)

    def _act(self, key: str, value: str, seat: int) -> None:
        if key == "leave":
            self._room.leave(self._pupil)
        elif key == "stay":
            self._stay()


def as_player(listed: str) -> str:
    """A name from a class list, without the signs that a game's record cannot have in one."""
    return " ".join(re.sub("[,;:#()]", " ", listed).split())[:LONGEST_NAME].strip()
