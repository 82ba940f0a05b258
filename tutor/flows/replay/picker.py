"""The library, with a button that takes the position on show."""

from tutor.course.learner.learner import Learner
from tutor.drawing.html import message
from tutor.flows.door import Door
from tutor.flows.form import Form
from tutor.flows.frame import Frame
from tutor.flows.replay.library import Library


class PositionPicker(Form):
    shows_way_back = True

    def __init__(self, door: Door, learner: Learner, label: str) -> None:
        super().__init__(door, learner)
        self._label, self._library = label, Library(door, learner, with_finished=True)
        self.add_part("library", self._library)

    def draw(self) -> Frame:
        label = self._label
        text = f"Open or upload a game below, step to the moment that you want, then press {label}."
        buttons = (
            self.button("take", label, self._take, row="fields", classes="primary", once=True),
            self.button("cancel", "Cancel", self._leave, row="fields", once=True),
        )
        advice = Frame(regions={"banner": message("", text)}, actions=buttons)
        return Frame(parts={"advice": advice, "library": self.part("library")})

    def _take(self) -> None:
        self._leave(self._library.game)

    def _leave(self, *result: object) -> None:
        if self.way_back:
            self.way_back.go(*result)
