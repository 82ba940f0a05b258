"""What a device shows until it has a place in a room: the code, the name, and waiting."""

import re
from collections.abc import Callable

from tutor.drawing.room.page import waiting
from tutor.engine.setup import LONGEST_NAME
from tutor.flows.flow import Action, Flow, Frame
from tutor.live.codes import typed_code
from tutor.live.pupils import pupil_name
from tutor.live.room import Room

_GATE = (Action("code", "Room code", "field"), Action("enter", "Continue", "next"))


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


class Door(Flow):
    """Asks for a name, on a device that has given the right code."""

    def __init__(self, room: Room, device: str) -> None:
        super().__init__()
        self._room, self._device = room, device
        self._typed = self._picked = ""
        self._has_asked = bool(self._claimed())  # for a name that is taken

    def frame(self, seat: int = 0) -> Frame:
        if claimed := self._claimed():
            text = (
                f"Somebody has joined as {claimed} already. If that was you, ask your teacher to "
                "let you back in, and wait here."
            )
            actions = (Action("namesake", "That was somebody else"), Action("back", "Go back"))
            return Frame(1, {"waiting": waiting("Is that you?", text)}, actions)
        names = tuple((name, name) for name in self._room.settings.roster)
        pick = Action("pick", "Class list", "choice", True, self._picked, (("", "Choose…"), *names))
        text = "Choose your name from the class list, or type it." if names else ""
        text = "Your teacher has not let you in under that name." if self._has_asked else text
        return Frame(
            0,
            {"waiting": waiting(self._room.settings.title, text)},
            (
                *[pick][: len(names)],
                Action("name", "Your name", "field", value=self._picked),
                Action("join", "Join", "next"),
            ),
        )

    def _claimed(self) -> str:
        pupils = self._room.pupils
        return pupils.name_of(pupils.claims[self._device]) if self._device in pupils.claims else ""

    def _act(self, key: str, value: str, seat: int) -> None:
        room, claimed = self._room, self._claimed()
        if claimed and key == "namesake":
            room.join(claimed, self._device, namesake=True)
        elif claimed and key == "back":
            room.pupils.withdraw(self._device)
            room.redraw()
        elif key == "pick" and value in ("", *room.settings.roster):
            self._picked = self._typed = value
        elif key == "name":
            self._typed = value
        elif key == "join" and not claimed:
            room.join(pupil_name(self._typed), self._device)
        self._has_asked = bool(self._claimed())


def as_player(listed: str) -> str:
    """A name from a class list, without the signs that a game's record cannot have in one."""
    return " ".join(re.sub("[,;:#()]", " ", listed).split())[:LONGEST_NAME].strip()
